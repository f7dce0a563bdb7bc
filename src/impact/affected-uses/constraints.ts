// Whether a value that the user wrote meets the one constraint that a change is about.
import { type Answer, all } from "../../compare/answer.ts";
import { type Constraints, meets } from "../../model/constraints.ts";
import { holderOf, splitAddress } from "../address.ts";
import { type Branch, listBranches, newTypeAt } from "../branches.ts";
import type { Expression, Of } from "../form.ts";
import { fits } from "../resolve/fits.ts";
import { type AffectedUseTest, NOT } from "./affected-use.ts";

export const constrains: AffectedUseTest = (use, { subject, after }, context) => {
  if (use.kind !== "supply" || after === undefined) return "no";
  // Only the subject tells a constraint on a list from one on its items.
  const depth = splitAddress(use.address).length - splitAddress(holderOf(use.address)).length;
  if (/(\[\]|\{\})*$/.exec(subject)?.[0].length !== depth * 2) return "no";
  const [, keyword = "", text = ""] = /^(.*?): ([\s\S]*)$/.exec(after) ?? [];
  const branch = listBranches(context.after, newTypeAt(context, use.address)).find(
    ({ type }) => fits(context, use.values, type, context.after) !== "no",
  );
  // A value of the wrong type has its own change.
  if (!branch) return "no";
  const answers = use.values.map((value) =>
    value.kind === "written" ? writtenMeets(value.expression, keyword, text, branch) : "unknown",
  );
  return NOT[all(answers)];
};

function answer(holds: boolean | undefined): Answer {
  return holds === undefined ? "unknown" : holds ? "yes" : "no";
}

function writtenMeets(value: Expression, keyword: string, text: string, { type, fields = [] }: Branch): Answer {
  if (value.kind === "literal" && (value.value ?? null) === null) return "yes";
  const [, end, unit] = /^(min|max)(Items|Properties)$/.exec(keyword) ?? [];
  if (end) {
    const size =
      unit === "Items" ? value.kind === "list" && value.items.length : value.kind === "record" && value.fields.length;
    return answer(size === false || (end === "min" ? size >= Number(text) : size <= Number(text)));
  }
  if (keyword === "other fields")
    return answer(
      value.kind !== "record" || value.fields.every((field) => fields.some(({ name }) => name === field.name)),
    );
  if (keyword === "uniqueItems" || keyword === "merge type")
    return value.kind === "list" ? uniqueness(value, text) : keyword === "uniqueItems" ? "yes" : "unknown";
  const own = parseConstraint(keyword, text, type.constraints);
  if (!own) return "unknown";
  return value.kind === "literal" && value.value !== null && value.value !== undefined
    ? answer(meets(value.value, own))
    : "yes";
}

function parseConstraint(
  keyword: string,
  text: string,
  { exclusiveMinimum, exclusiveMaximum, minimum, maximum }: Constraints = {},
): Constraints | undefined {
  if (keyword === "pattern") return { patterns: [text] };
  if (keyword === "format") return { format: text };
  if (keyword === "minimum") return { minimum, exclusiveMinimum };
  if (keyword === "maximum") return { maximum, exclusiveMaximum };
  return /^(m..Length|multipleOf)$/.test(keyword) ? { [keyword]: Number(text) } : undefined;
}

/** A list that is now a set, or a map by some keys, must hold no item twice. */
function uniqueness({ items }: Of<"list">, merge: string): Answer {
  if (merge === "atomic") return "unknown";
  const keys = /^map by (.*)/.exec(merge)?.[1]?.split(", ");
  const texts = items.map((item) => formatValue(item, keys));
  return answer(new Set(texts).size === texts.length);
}

function formatValue(value: Expression, keys?: string[]): string {
  if (value.kind === "literal") return JSON.stringify(value.value);
  if (value.kind === "list") return `[${value.items.map((item) => formatValue(item))}]`;
  if (value.kind !== "record") return `line ${value.line}`;
  const fields = value.fields.filter(({ name }) => keys?.includes(name) ?? true);
  return `{${fields.map((field) => `${field.name}:${formatValue(field.value)}`).sort()}}`;
}
