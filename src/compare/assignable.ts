// Whether a value of one type may stand where another is asked for. The walk knows unions, aliases, recursion,
// literals, lists, maps and functions; a language adds its own rules, and what no rule settles is unknown.

import { perObject } from "../model/memoized.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import { isPrimitive, listOptions, type Type, typeKey } from "../model/type.ts";
import { type Answer, all, every, type Relation, some } from "./answer.ts";
import { listFits, mapFits } from "./containers.ts";
import { carriedOver, type Edge } from "./edge.ts";
import { symbolAt } from "./paths.ts";

export type End = "before" | "after";

/** Gives nothing for a pair that it leaves to the walk. */
type Rule = (value: Type, slot: Type, inquiry: Inquiry) => Answer | undefined;

export interface TypeRules {
  /** Whether a type could not be read. A side that is unknown gives no change. */
  isUnread?(type: Type): boolean;
  /** Judges a pair as it is written, before aliases and the slot's union are opened. The value is no union. */
  namesFit?: Rule;
  /** Judges a pair of which neither is a union or an alias. */
  shapesFit?: Rule;
  /** What an alias stands for, where that takes more than a look-up. */
  unalias?(type: Type, inquiry: Inquiry): Type | undefined;
  /** The answer for a pair of the package's types that is met within itself, and how many may be open and met. */
  recursion?: { assumed: Answer; deepest: number; mostPairs: number };
}

/** One question's state. All ids are in the new release's terms. */
export interface Inquiry {
  rules: TypeRules;
  edge: Edge;
  /** The release of the value. The slot is from the other. */
  end: End;
  /** Pairs that are settled, or open and so assumed. */
  answers: Map<string, Answer>;
  /** How many pairs are open. */
  depth: number;
}

const RECURSION = { assumed: "unknown", deepest: 24, mostPairs: Number.POSITIVE_INFINITY } as const;

export const cachedTypeKey = perObject(typeKey);

/** A language's `relate`, from its rules. */
export function relateBy(rules: TypeRules): (before: Type, after: Type, edge: Edge) => Relation {
  return (before, after, edge) => {
    const old = carriedOver(before, edge);
    const start = (end: End): Inquiry => ({ rules, edge, end, answers: new Map(), depth: 0 });
    return { oldFitsNew: fits(old, after, start("before")), newFitsOld: fits(after, old, start("after")) };
  };
}

export function reversed(inquiry: Inquiry): Inquiry {
  return { ...inquiry, end: inquiry.end === "before" ? "after" : "before" };
}

export function fits(value: Type, slot: Type, inquiry: Inquiry): Answer {
  if (isPrimitive(value, "never") || isPrimitive(slot, "any") || isPrimitive(slot, "unknown")) return "yes";
  const { rules, edge, end, answers, depth } = inquiry;
  if (rules.isUnread?.(value) || rules.isUnread?.(slot)) return "yes";
  const [valueKey, slotKey] = [cachedTypeKey(value), cachedTypeKey(slot)];
  if (valueKey === slotKey || listOptions(slot).some((option) => cachedTypeKey(option) === valueKey)) return "yes";
  const isOwn = (type: Type): boolean =>
    type.kind === "reference" && Boolean(symbolAt(edge.after, type.id) ?? symbolAt(edge.before, type.id));
  if (!isOwn(value) && !isOwn(slot)) return openedFits(value, slot, inquiry);
  const { assumed, deepest, mostPairs } = rules.recursion ?? RECURSION;
  const key = `${end} ${valueKey} ${slotKey}`;
  const known = answers.get(key);
  if (known) return known;
  if (answers.size > mostPairs || depth > deepest) return "unknown";
  answers.set(key, assumed);
  const answer = openedFits(value, slot, { ...inquiry, depth: depth + 1 });
  answers.set(key, answer);
  return answer;
}

function openedFits(value: Type, slot: Type, inquiry: Inquiry): Answer {
  const { namesFit, shapesFit, unalias = lookUpAlias } = inquiry.rules;
  const inner = (a: Type, b: Type): Answer => fits(a, b, inquiry);
  if (value.kind === "union") return every(value.options, (option) => inner(option, slot));
  const byName = namesFit?.(value, slot, inquiry);
  if (byName) return byName;
  const valueAlias = unalias(value, inquiry);
  if (valueAlias) return inner(valueAlias, slot);
  const slotAlias = unalias(slot, reversed(inquiry));
  if (slotAlias) return inner(value, slotAlias);
  if (slot.kind === "union") return fitsSome(value, slot.options, inner);
  return shapesFit?.(value, slot, inquiry) ?? commonShapesFit(value, slot, inquiry);
}

function lookUpAlias(type: Type, inquiry: Inquiry): Type | undefined {
  const symbol = type.kind === "reference" && !type.arguments ? declarationOf(type.id, inquiry) : undefined;
  return symbol?.kind === "alias" && symbol.type ? carriedOver(symbol.type, inquiry.edge) : undefined;
}

/** An alias is that of the value's release. But after an upgrade, users' values are made from the new classes. */
export function declarationOf(id: string, { edge, end }: Inquiry): ApiSymbol | undefined {
  const own = edge[end].symbols.get(id);
  return own?.kind === "alias" ? own : (edge.after.symbols.get(id) ?? edge.before.symbols.get(id));
}

/** Whether a value fits one of the slots, or each of its cases does: a boolean is `true` or `false`. */
export function fitsSome(value: Type, slots: Type[], ask: (value: Type, slot: Type) => Answer): Answer {
  const direct = some(slots.map((slot) => ask(value, slot)));
  if (direct === "yes" || !isPrimitive(value, "boolean")) return direct;
  return some([direct, every([true, false], (flag) => fitsSome({ kind: "literal", value: flag }, slots, ask))]);
}

/** Whether the value is a literal or a primitive that the slot holds. */
export function scalarFits(value: Type, slot: Type): Answer {
  if (slot.kind === "literal")
    return value.kind === "literal" && value.value === slot.value && value.digits === slot.digits ? "yes" : "no";
  const literal = value.kind === "literal" ? value.value : undefined;
  const name = value.kind === "primitive" ? value.name : Number.isInteger(literal) ? "integer" : typeof literal;
  const isNumber = name === "integer" && isPrimitive(slot, "number");
  return isNumber || (slot.kind === "primitive" && slot.name === name) ? "yes" : "no";
}

function commonShapesFit(value: Type, slot: Type, inquiry: Inquiry): Answer {
  const kinds = [value.kind, slot.kind];
  if (isPrimitive(value, "any") || kinds.includes("opaque") || kinds.includes("variable")) return "unknown";
  if (isPrimitive(value, "null") || isPrimitive(slot, "null")) return "no";
  if (kinds.includes("reference")) return "unknown";
  if (value.kind === "list" && slot.kind === "list")
    return listFits(value.container, slot.container) ? fits(value.item, slot.item, inquiry) : "no";
  if (value.kind === "map" && slot.kind === "map") {
    if (!mapFits(value.container, slot.container)) return "no";
    return all([fits(value.key, slot.key, inquiry), fits(value.value, slot.value, inquiry)]);
  }
  if (kinds.every((kind) => kind === "object" || kind === "map")) return "unknown";
  if (value.kind !== "function" || slot.kind !== "function") return scalarFits(value, slot);
  const [taken, passed] = [value.parameters, slot.parameters];
  const result = fits(value.returns, slot.returns, inquiry);
  if (!passed) return result;
  if (!taken) return all([result, "unknown"]);
  if (taken.length !== passed.length) return "no";
  return all([result, ...taken.map((one, index) => fits(passed[index] ?? one, one, reversed(inquiry)))]);
}
