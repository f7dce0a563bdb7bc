import { type Answer, all, type Relation, some } from "../../../compare/answer.ts";
import { isPlainClass, listFits, mapFits } from "../../../compare/containers.ts";
import { carriedOver, type Edge } from "../../../compare/edge.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import {
  isPrimitive,
  type Literal,
  listOptions,
  type Primitive,
  primitive,
  type Type,
  typeKey,
} from "../../../model/type.ts";

/** The release that a type belongs to, with all ids in the new release's terms. */
type Scope = (id: string) => Pick<ApiSymbol, "kind" | "type" | "bases" | "twin" | "unexported"> | undefined;

type Reference = Extract<Type, { kind: "reference" }>;

/** Recursive aliases end here, as unknown. */
const DEEPEST = 24;

export function relateNominally(before: Type, after: Type, edge: Edge): Relation {
  const old = carriedOver(before, edge);
  const [oldScope, newScope] = [scopeOf(edge.before, edge), scopeOf(edge.after, edge)];
  return { oldFitsNew: fits(old, oldScope, after, newScope, 0), newFitsOld: fits(after, newScope, old, oldScope, 0) };
}

function scopeOf(own: Snapshot, edge: Edge): Scope {
  return (id) => {
    // After an upgrade, users' values are made from the new classes, so the new hierarchy is the one that counts.
    const symbol =
      own.symbols.get(id)?.kind === "alias"
        ? own.symbols.get(id)
        : (edge.after.symbols.get(id) ?? edge.before.symbols.get(id));
    if (!symbol) return undefined;
    const carry = (type: Type): Type => carriedOver(type, edge);
    return { ...symbol, type: symbol.type && carry(symbol.type), bases: symbol.bases?.map(carry) };
  };
}

function fits(value: Type, from: Scope, slot: Type, to: Scope, depth: number): Answer {
  if (typeKey(value) === typeKey(slot) || isPrimitive(value, "never")) return "yes";
  if (isPrimitive(slot, "any") || isPrimitive(slot, "unknown")) return "yes";
  if (depth > DEEPEST) return "unknown";
  const inner = (a: Type, b: Type): Answer => fits(a, from, b, to, depth + 1);

  if (value.kind === "union") return all(value.options.map((option) => inner(option, slot)));
  if (listOptions(slot).some((option) => typeKey(option) === typeKey(value))) return "yes";
  const [valueAlias, slotAlias] = [aliased(value, from), aliased(slot, to)];
  if (valueAlias) return inner(valueAlias, slot);
  if (slotAlias) return inner(value, slotAlias);
  if (slot.kind === "union") {
    const cases: Type[] = isPrimitive(value, "boolean")
      ? [true, false].map((flag) => ({ kind: "literal", value: flag }))
      : [];
    return some([
      ...slot.options.map((option) => inner(value, option)),
      ...(cases.length ? [all(cases.map((one) => inner(one, slot)))] : []),
    ]);
  }
  if (value.kind === "variable" || slot.kind === "variable") {
    return some([inner(boundOf(value), boundOf(slot)), "unknown"]);
  }
  if (isPrimitive(value, "any")) return "unknown";
  if (isPrimitive(value, "null") || isPrimitive(slot, "null"))
    return slot.kind === "opaque" || value.kind === "opaque" ? "unknown" : "no";
  if (value.kind === "opaque" || slot.kind === "opaque") return "unknown";
  if (value.kind === "reference") return referenceFits(value, from, slot, to, inner);
  if (slot.kind === "reference") return isStructural(slot, to, value) ? "unknown" : "no";

  switch (value.kind) {
    case "primitive":
      if (slot.kind === "list")
        return iterates(value.name, slot)
          ? inner(primitive(value.name === "bytes" ? "integer" : "string"), slot.item)
          : "no";
      return answer(slot.kind === "primitive" && primitiveFits(value.name, slot.name));
    case "literal":
      return slot.kind === "literal" ? "no" : inner(primitive(primitiveOf(value.value)), slot);
    case "list":
      return slot.kind === "list" && listFits(value.container, slot.container) ? inner(value.item, slot.item) : "no";
    case "map":
      if (slot.kind === "list" && listFits("collection", slot.container)) return inner(value.key, slot.item);
      if (slot.kind === "object") return "unknown";
      if (slot.kind !== "map" || !mapFits(value.container, slot.container)) return "no";
      return all([inner(value.key, slot.key), inner(value.value, slot.value)]);
    case "object":
      return slot.kind === "object" || slot.kind === "map" ? "unknown" : "no";
    case "function": {
      if (slot.kind !== "function") return "no";
      const result = inner(value.returns, slot.returns);
      if (!slot.parameters) return result;
      if (!value.parameters) return all([result, "unknown"]);
      if (value.parameters.length !== slot.parameters.length) return "no";
      const given = slot.parameters;
      return all([
        result,
        ...value.parameters.map((taken, index) => fits(given[index] ?? taken, to, taken, from, depth + 1)),
      ]);
    }
  }
}

function referenceFits(
  value: Reference,
  from: Scope,
  slot: Type,
  to: Scope,
  inner: (a: Type, b: Type) => Answer,
): Answer {
  if (slot.kind === "reference" && slot.id === value.id) {
    const [given, wanted] = [value.arguments, slot.arguments];
    if (!wanted) return "yes";
    if (!given) return wanted.every((argument) => isPrimitive(argument, "any")) ? "yes" : "unknown";
    const covariant = isPlainClass(value.id);
    if (given.length !== wanted.length) return covariant ? "no" : "unknown";
    const each = all(given.map((argument, index) => inner(argument, wanted[index] ?? argument)));
    // A generic class may be contravariant, which we cannot see.
    return covariant || each === "yes" ? each : "unknown";
  }
  if (value.id === "tuple" && slot.kind === "list") {
    return listFits("tuple", slot.container)
      ? all((value.arguments ?? []).map((item) => inner(item, slot.item)))
      : "no";
  }
  const symbol = from(value.id);
  if (!symbol) {
    const slotIsDistinct =
      slot.kind === "primitive" || slot.kind === "literal" || slot.kind === "list" || slot.kind === "map";
    const otherFamily =
      slot.kind === "reference" && isPlainClass(slot.id) && slot.id.split(".")[0] !== value.id.split(".")[0];
    return isPlainClass(value.id) && (slotIsDistinct || otherFamily) ? "no" : "unknown";
  }
  // A class may serve as a callable or a container through its methods alone.
  const byMethods = slot.kind !== "primitive" && slot.kind !== "literal" && slot.kind !== "reference" && !symbol.twin;
  const open =
    symbol.unexported ||
    symbol.kind === "alias" ||
    symbol.kind === "constant" ||
    byMethods ||
    (slot.kind === "reference" && isStructural(slot, to, value));
  const slotIsOurs = slot.kind === "reference" && to(slot.id) !== undefined;
  // A base from outside cannot be a kind of one of the package's own classes.
  const bases = (symbol.bases ?? []).filter((base) => !slotIsOurs || (base.kind === "reference" && from(base.id)));
  return some([...bases.map((base) => inner(base, slot)), open ? "unknown" : "no"]);
}

/** Whether a value might fit a named type without descending from it. */
function isStructural(slot: Reference, scope: Scope, value: Type): boolean {
  const symbol = scope(slot.id);
  if (!symbol) return !isPlainClass(slot.id);
  if (symbol.unexported && value.kind === "reference") return true;
  if (symbol.kind === "object")
    return (
      value.kind !== "primitive" &&
      value.kind !== "literal" &&
      value.kind !== "list" &&
      (!symbol.twin || symbol.twin.role === "dict")
    );
  return symbol.kind === "interface" || symbol.kind === "alias" || symbol.kind === "constant";
}

function aliased(type: Type, scope: Scope): Type | undefined {
  const symbol = type.kind === "reference" && !type.arguments ? scope(type.id) : undefined;
  return symbol?.kind === "alias" ? symbol.type : undefined;
}

function boundOf(type: Type): Type {
  return type.kind === "variable" ? (type.bound ?? primitive("any")) : type;
}

function iterates(name: Primitive, slot: Extract<Type, { kind: "list" }>): boolean {
  // A string is a sequence of strings, but an API that asks for a sequence does not mean to take one.
  return (name === "string" || name === "bytes") && slot.container === "iterable";
}

function primitiveFits(value: Primitive, slot: Primitive): boolean {
  return value === "integer" && slot === "number";
}

function primitiveOf(value: Literal): Primitive {
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  return typeof value === "string" ? "string" : "boolean";
}

function answer(yes: boolean): Answer {
  return yes ? "yes" : "no";
}
