// The uses that a change of type affects.
import { type Answer, all } from "../../compare/answer.ts";
import { isBuiltIn } from "../../model/built-ins.ts";
import { isPrimitive, listOptions, type Type } from "../../model/type.ts";
import { collectLineage, findMatch } from "../api.ts";
import { type Branch, buildEntry, listBranches, newAt, newTypeAt } from "../branches.ts";
import type { Of } from "../form.ts";
import { isReceiver } from "../resolve/attributes.ts";
import { fits } from "../resolve/fits.ts";
import { type Context, isNull, writtenAs } from "../resolve/meaning.ts";
import { countMismatches, spelled } from "../uses/values.ts";
import { type AffectedUseTest, is, NOT, when } from "./affected-use.ts";

/** What is given no longer fits. A value that did not fit before is beyond what the types tell. */
export const misfits: AffectedUseTest = (use, _, context) => {
  if (use.kind !== "supply") return "no";
  const isLeftOut = (value: (typeof use.values)[number]): boolean =>
    isNull(value) && (!use.type || writtenAs("literal", value)?.value === undefined);
  const values = use.values.filter(
    (value) => !isLeftOut(value) && fits(context, [value], use.type, context.before) !== "no",
  );
  if (!values.length && use.values.length) return "no";
  const type = newTypeAt(context, use.address);
  const records = values.flatMap((value) => writtenAs("record", value) ?? []);
  const keys = records.map((record) => keysFit(context, record, use.type, type));
  return NOT[all([fits(context, values, type, context.after), ...keys])];
};

/** Whether a literal has the keys of the new type. Where it is still the same object, its fields have their own changes. */
function keysFit(context: Context, record: Of<"record">, before: Type | undefined, after: Type | undefined): Answer {
  const { fields, open } = spelled(context, record);
  const branches = listBranches(context.after, after);
  const objects = branches.filter((one) => one.fields ?? buildEntry(one));
  const isSame = ({ symbol }: Branch, next: Branch): boolean =>
    symbol?.twin
      ? symbol.twin.family === next.symbol?.twin?.family
      : (symbol && findMatch(symbol, context.after)) === next.symbol;
  const olds = listBranches(context.before, before).filter(
    (one) => one.fields && (open || countMismatches(fields, one) === 0),
  );
  if (
    !objects.length ||
    objects.some((next) => countMismatches(fields, next) === 0 || olds.some((old) => isSame(old, next)))
  )
    return "yes";
  const isHidden = branches.some(
    ({ type, symbol }) =>
      type.kind === "opaque" || (type.kind === "reference" && !symbol && !isBuiltIn(type, "undefined")),
  );
  return open || isHidden ? "unknown" : "no";
}

/** What is read may be something new. Seldom is it known what the code then does with it. */
export const surprises: AffectedUseTest = (use, { rule, target }, context) => {
  const now = newAt(context, use.address);
  const isRead = use.kind === "read" && !use.member?.signatures;
  const isValue =
    use.kind === "name" && use.role !== "import" && use.role !== "annotation" && now[0]?.kind === "constant";
  const role = "role" in use ? use.role : undefined;
  if (!(isRead || isValue || is(use, "call", "receive")) || role === "discarded") return "no";
  if (target?.parameter !== undefined && !target.field) return "no";
  if (rule === "made-optional") return when(role !== "checked", "unknown");
  const types = now.flatMap(
    (one) => (use.kind === "call" && one.signatures?.map(({ returns }) => returns)) || [one.type],
  );
  const isNullable = types.some(
    (type) => type && listOptions(type).some((one) => isPrimitive(one, "null") || isBuiltIn(one, "undefined")),
  );
  if ((role === "checked" && rule === "type-widened" && isNullable) || (types.length > 0 && types.every(isReceiver)))
    return "no";
  const next = "next" in use ? use.next : undefined;
  return next === undefined ? "unknown" : NOT[has(context, types, next)];
};

/** Whether every value of the new types has a member. */
function has({ after }: Context, types: (Type | undefined)[], name: string): Answer {
  const answers = types
    .flatMap((type) => listBranches(after, type))
    .map(({ symbol, fields }): Answer => {
      if (fields?.some((field) => field.name === name)) return "yes";
      const isWhole = symbol && !symbol.unknown && !symbol.twin && !name.startsWith("_") && symbol.kind !== "enum";
      const isOpen =
        /^(then|catch|finally|toString)$/.test(name) ||
        fields?.some((field) => /^(__getattr__|\[key)/.test(field.name));
      return isWhole && !isOpen && [...collectLineage(symbol, after)].every((id) => after.symbols.has(id))
        ? "no"
        : "unknown";
    });
  return answers.every((answer) => answer === answers[0]) ? (answers[0] ?? "unknown") : "unknown";
}

export const retypes: AffectedUseTest = (use, change, context) =>
  (use.kind === "supply" ? misfits : surprises)(use, change, context);

/** A dictionary still runs where only the input class is declared, but no longer type-checks. */
export const swapsSibling: AffectedUseTest = (use, change, context) => {
  if (use.kind !== "supply" || !use.values.some((value) => writtenAs("record", value)))
    return misfits(use, change, context);
  const roles = listBranches(context.after, newTypeAt(context, use.address)).flatMap(
    ({ symbol }) => symbol?.twin?.role ?? [],
  );
  return when(roles.length > 0 && !roles.includes("dict"));
};
