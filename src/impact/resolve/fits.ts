// Whether a value is of a type. What is inside a literal is judged where it stands, so this looks at its outside only.
// A language's `relate` cannot serve. It says `no` where some value of one type does not fit the other, which would flag
// a line that never passes that value; this says `no` only where none fits. And it takes types, where a line has
// literals, instances of the user's own classes, and doubts.
import { type Answer, all, some } from "../../compare/answer.ts";
import { isBuiltIn } from "../../model/built-ins.ts";
import { isPrimitive, type Literal, type Type, typeKey } from "../../model/type.ts";
import { type Api, collectLineage, findMatch } from "../api.ts";
import { type Branch, buildItem, listBranches } from "../branches.ts";
import type { Of } from "../form.ts";
import type { Context, Meaning } from "./meaning.ts";
import { resolveInstances } from "./values.ts";

/** `api` is the release that the type is of. It is `no` where any of the things that the value surely can be does not fit. */
export function fits(context: Context, values: Meaning[], type: Type | undefined, api: Api): Answer {
  const branches = listBranches(api, type);
  if (branches.some((one) => isPrimitive(one.type, "any") || isPrimitive(one.type, "unknown"))) return "yes";
  if (!values.length) return "unknown";
  return all(
    values.map((value) => {
      const answer = meaningFits(context, value, branches, api);
      return value.doubted && answer === "no" ? "unknown" : answer;
    }),
  );
}

function meaningFits(context: Context, value: Meaning, branches: Branch[], api: Api, depth = 0): Answer {
  const any = (test: (branch: Branch) => Answer): Answer =>
    some(branches.map((one) => (one.type.kind === "opaque" ? "unknown" : test(one))));
  if (value.kind === "value") return typeFits(context, value.type, branches, api, 0);
  if (value.kind === "instance" && depth < 8) {
    const bases = value.definition.bases.flatMap((base) => resolveInstances(context, context.meaningsOf(base)));
    const isOwn = bases.some((base) => meaningFits(context, base, branches, api, depth + 1) === "yes");
    return isOwn ? "yes" : any(({ type }) => (isPlain(type) ? "no" : "unknown"));
  }
  if (value.kind !== "written") return "unknown";
  const { expression } = value;
  switch (expression.kind) {
    case "literal":
      return any((branch) => literalFits(expression.value, branch, api));
    case "list":
      return any((branch) => (buildItem(branch) ? "yes" : isForeign(branch) ? "unknown" : "no"));
    case "record":
      return any((branch) => recordFits(expression, branch, api));
    case "function":
    case "class":
      return any(({ type }) => (isPlain(type) || type.kind === "list" || type.kind === "map" ? "no" : "unknown"));
  }
}

function isPlain(type: Type): boolean {
  return type.kind === "primitive" || type.kind === "literal" || isBuiltIn(type, "undefined");
}

/** A type from another package may be an alias of anything. */
function isForeign({ type, symbol, fields }: Branch): boolean {
  return type.kind === "reference" && !symbol && !fields && !isPlain(type);
}

function literalFits(value: Literal | null | undefined, branch: Branch, { usage }: Api): Answer {
  const { type, symbol } = branch;
  if (value === undefined) return isBuiltIn(type, "undefined") || isBuiltIn(type, "void") ? "yes" : "no";
  if (value === null) return isPrimitive(type, "null") ? "yes" : "no";
  if (type.kind === "literal") return type.value === value ? "yes" : "no";
  const special = usage.builtIns?.literalFits?.(value, type);
  if (special) return special;
  if (type.kind === "primitive")
    return type.name === typeof value || (type.name === "integer" && Number.isInteger(value)) ? "yes" : "no";
  if (symbol?.kind === "enum") return enumValueOf(branch, value) ? "yes" : "no";
  return isForeign(branch) || symbol?.kind === "interface" || isBuiltIn(type, "&") ? "unknown" : "no";
}

export function enumValueOf({ fields }: Branch, value: Literal): string | undefined {
  const texts = [JSON.stringify(value), `'${value}'`];
  return fields?.find((one) => one.kind === "enum-value" && texts.includes(one.value?.text ?? ""))?.name;
}

function recordFits(record: Of<"record">, branch: Branch, { usage }: Api): Answer {
  const { type, symbol, fields } = branch;
  if (type.kind === "map") return "yes";
  if (!fields) return isForeign(branch) ? "unknown" : "no";
  if (usage.recordsAreDictionaries && symbol?.kind !== "object") return symbol?.kind === "interface" ? "unknown" : "no";
  // A tag tells the options of a union apart.
  const clashes = record.fields.some(({ name, value }) => {
    const tag = fields.find((one) => one.name === name)?.type;
    return !symbol?.twin && tag?.kind === "literal" && value.kind === "literal" && value.value !== tag.value;
  });
  return clashes || symbol?.kind === "enum" ? "no" : "yes";
}

/** A declared type says what a value may be, so it is `no` only where nothing of that type fits. */
function typeFits(context: Context, type: Type, slots: Branch[], api: Api, depth: number): Answer {
  const answers = listBranches(context.before, type).map((value) =>
    some(slots.map((slot) => branchFits(context, value, slot, api, depth))),
  );
  return answers.every((one) => one === answers[0]) ? (answers[0] ?? "unknown") : "unknown";
}

function branchFits(context: Context, value: Branch, slot: Branch, api: Api, depth: number): Answer {
  const [own, wanted] = [value.type, slot.type];
  if (isPrimitive(wanted, "any") || isPrimitive(wanted, "unknown") || typeKey(own) === typeKey(wanted)) return "yes";
  if (isPrimitive(own, "any") || isPrimitive(own, "unknown") || own.kind === "opaque" || wanted.kind === "opaque")
    return "unknown";
  if (own.kind === "literal") return literalFits(own.value, slot, api);
  if (isPrimitive(own, "null")) return "no";
  if (own.kind === "primitive") {
    if (own.name === "integer" && isPrimitive(wanted, "number")) return "yes";
    const sample = own.name === "string" ? "" : own.name === "boolean" ? true : 0;
    if (wanted.kind === "literal") return typeof wanted.value === typeof sample ? "unknown" : "no";
    if (slot.symbol?.kind === "enum") return "unknown";
    return wanted.kind === "primitive" ? "no" : literalFits(sample, slot, api);
  }
  const [item, wantedItem] = [buildItem(value), buildItem(slot)];
  if (item && wantedItem && depth < 4) return typeFits(context, item, listBranches(api, wantedItem), api, depth + 1);
  const symbol = value.symbol && (findMatch(value.symbol, api) ?? value.symbol);
  if (!symbol && own.kind === "reference" && wanted.kind === "reference" && own.id === wanted.id) return "yes";
  if (!symbol) return isPlain(wanted) && !isForeign(value) ? "no" : "unknown";
  const lineage = collectLineage(symbol, api);
  if (lineage.has(slot.symbol?.id ?? (wanted.kind === "reference" ? wanted.id : wanted.kind))) return "yes";
  const isKnown = [...lineage].every((id) => api.symbols.has(id)) && symbol.kind !== "enum";
  const byName =
    api.usage.nominal &&
    slot.symbol &&
    slot.symbol.kind !== "interface" &&
    !(symbol.kind === "object" && slot.symbol.kind === "object" && !symbol.twin);
  return isKnown && (isPlain(wanted) || byName) ? "no" : "unknown";
}
