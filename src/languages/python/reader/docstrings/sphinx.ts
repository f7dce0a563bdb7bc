import { endOfFence } from "../../../../model/prose.ts";
import { computeMargin, endOfIndented, hanging } from "./lines.ts";
import { type Found, type ListKind, type Part, splitAtColon } from "./parts.ts";

const FIELDS: [RegExp, ListKind | "deprecated" | "dropped", string][] = [
  [/^(?:param|parameter|arg|argument|key|keyword|kwarg)$/, "parameters", "Parameters"],
  [/^[ic]?var$/, "attributes", "Attributes"],
  [/^returns?$/, "returns", "Returns"],
  [/^(?:raises?|except|exception)$/, "list", "Raises"],
  [/^yields?$/, "list", "Yields"],
  [/^deprecated$/, "deprecated", ""],
  // Types are read from the code.
  [/^(?:type|rtype|vartype|ytype|paramtype|kwtype|meta)$/, "dropped", ""],
];
/** Generators hang a description under the end of `:param `, and any further indentation is the text's own. */
const GENERATED_HANG = ":param ".length;

/** Reads a field such as `:param TYPE name: text`. */
export function sphinxField(lines: readonly string[], start: number, isMarkdown: boolean): Found | undefined {
  const line = lines[start] ?? "";
  const tag = /^:([a-z]+)(?: |:(?!`))/.exec(line)?.[1];
  const [, kind, title = ""] = (tag && FIELDS.find(([tags]) => tags.test(tag))) || [];
  if (!tag || !kind) return undefined;
  const tail = line.slice(tag.length + 1);
  const [head, first] = splitAtColon(tail) ?? /^([^:]*):(.*)/.exec(tail)?.slice(1) ?? [];
  if (head === undefined || first === undefined) return undefined;

  // Text that goes on at the margin, with no blank line between, still belongs to the field.
  let unindented = start + 1;
  while (
    kind !== "dropped" &&
    /^[^ :.>]/.test(lines[unindented] ?? "") &&
    !lines[unindented]?.endsWith(":") &&
    endOfFence(lines, unindented) === unindented
  )
    unindented++;
  const end = endOfIndented(lines, unindented);
  const rest = lines.slice(start + 1, end);
  const margin = computeMargin(rest);
  const text = hanging(
    first.trim(),
    rest,
    isMarkdown && margin <= GENERATED_HANG + 8 ? Math.min(margin, GENERATED_HANG) : margin,
  );
  if (kind === "dropped") return { parts: [], end };
  const name = kind === "list" ? head.trim() : kind === "returns" ? "" : (head.trim().split(" ").at(-1) ?? "");
  const part: Part = kind === "deprecated" ? { kind, lines: text } : { kind, title, items: [{ name, lines: text }] };
  return { parts: [part], end };
}
