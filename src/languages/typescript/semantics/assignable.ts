// Assignability as TypeScript's strict mode has it: by shape, whatever a type is called.

import { listAncestors } from "../../../compare/ancestors.ts";
import { type Answer, all, every, type Relation, some } from "../../../compare/answer.ts";
import { cachedTypeKey, fits, fitsSome, type Inquiry, relateBy, reversed } from "../../../compare/assignable.ts";
import type { Edge } from "../../../compare/edge.ts";
import { perObject } from "../../../model/memoized.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { isPrimitive, primitive, type Type, union } from "../../../model/type.ts";
import { builtIn, CALL, isBuiltIn, isUnread, substitution } from "./built-in-types.ts";
import { buildEnumUnion, expanded, resolveSymbol } from "./expand.ts";
import { isOnlyTaken } from "./variance.ts";

type Of<K extends Type["kind"]> = Extract<Type, { kind: K }>;

const MOST_METHODS = 20;
const COVARIANT =
  /^(Promise(Like)?|(Readonly)?(Set|Map)|(Async)?(Iterable|Iterator|IterableIterator|Generator)|tuple)$/;
/** Built-in objects that are no kind of each other, nor of anything that a package declares. */
const DISTINCT = /^(Promise|Date|RegExp|URL|Map|Set|Uint8Array|ArrayBuffer|Error|tuple)$/;
const PLAIN = /^(undefined|void|symbol|bigint)$/;
const PARENTS = new Map(
  Object.entries({ Promise: "PromiseLike", Set: "ReadonlySet", Map: "ReadonlyMap", Buffer: "Uint8Array" }),
);

const relate = relateBy({
  isUnread,
  namesFit,
  shapesFit,
  unalias,
  // A pair that is met within itself holds if the rest does. Generic types can unfold for ever, hence the limits.
  recursion: { assumed: "yes", deepest: 8, mostPairs: 120 },
});

/** Every class that inherits a member asks the same question of it, and so does each rule. */
const relationsOf = perObject((_: Edge) => new Map<string, Relation>());

export function relateTypeScript(before: Type, after: Type, edge: Edge): Relation {
  // Each is assignable to the other, but nothing can be done with an `unknown` before it is checked.
  if (isPrimitive(before, "any") && isPrimitive(after, "unknown")) return { oldFitsNew: "yes", newFitsOld: "no" };
  const key = `${cachedTypeKey(before)} ${cachedTypeKey(after)}`;
  const relation = relationsOf(edge).get(key) ?? relate(before, after, edge);
  relationsOf(edge).set(key, relation);
  return relation;
}

function unalias(type: Type, { end, edge }: Inquiry): Type | undefined {
  return resolveSymbol(type, end, edge)?.kind === "alias" ? expanded(type, end, edge) : undefined;
}

function namesFit(value: Type, slot: Type, inquiry: Inquiry): Answer | undefined {
  const { edge, end } = inquiry;
  const inner = (a: Type, b: Type): Answer => fits(a, b, inquiry);
  if (isPrimitive(value, "any")) return "unknown";
  if (value.kind === "reference" && slot.kind === "reference" && value.id === slot.id && value.id !== "&")
    return argumentsFit(value, slot, inquiry);
  if (value.kind === "variable" && value.bound && slot.kind === "union")
    return some([inner(value.bound, slot), fitsSome(value, slot.options, inner)]);
  const ours = resolveSymbol(value, end, edge);
  if (ours?.kind !== "enum" || unalias(slot, reversed(inquiry))) return undefined;
  const theirs = resolveSymbol(slot, reversed(inquiry).end, edge);
  return inner(buildEnumUnion(ours), theirs?.kind === "enum" && ours.unexported ? buildEnumUnion(theirs) : slot);
}

function shapesFit(value: Type, slot: Type, inquiry: Inquiry): Answer | undefined {
  const { edge, end } = inquiry;
  const inner = (a: Type, b: Type): Answer => fits(a, b, inquiry);
  const [ours, theirs] = [resolveSymbol(value, end, edge), resolveSymbol(slot, reversed(inquiry).end, edge)];
  const [valueShape, slotShape] = [expanded(value, end, edge), expanded(slot, reversed(inquiry).end, edge)];
  if (value.kind === "variable" || slot.kind === "variable") return variableFits(value, slot, inquiry);
  if (isPrimitive(value, "unknown")) return slot.kind === "opaque" ? "unknown" : "no";
  if (slot.kind === "reference" && slot.id === "&") return every(slot.arguments ?? [], (part) => inner(value, part));
  if (value.kind === "reference" && value.id === "&" && !valueShape) {
    const answer = some((value.arguments ?? []).map((part) => inner(part, slot)));
    // Overloads are tried one by one, and other parts may do together what none does alone.
    const areOverloads = slot.kind === "function" && value.arguments?.every(({ kind }) => kind === "function");
    return answer === "no" && !isPlain(slot) && !areOverloads ? "unknown" : answer;
  }
  if (value.kind === "opaque" || slot.kind === "opaque") return opaqueFits(value, slot, inquiry);
  // A const object with a type of its name reads as an enum too, and that one does take its plain values.
  if (theirs?.kind === "enum") return inner(value, buildEnumUnion(theirs)) === "no" ? "no" : "unknown";
  if (isBuiltIn(slot, "object")) return isPlain(value) ? "no" : "yes";
  if (
    ours &&
    slot.kind === "reference" &&
    listAncestors(edge.after.symbols.get(ours.id) ?? ours, edge.after).has(slot.id) &&
    !slot.arguments
  ) {
    return "yes";
  }
  if (valueShape?.kind === "object" && slotShape?.kind === "object" && [ours, theirs].every(isLarge)) {
    return lacksAny(valueShape, slotShape) && !hasUnseenBase(ours, inquiry) ? "no" : "unknown";
  }
  if (valueShape || slotShape) {
    const answer = inner(valueShape ?? value, slotShape ?? slot);
    // Private members make a class unlike any other, and we keep none.
    if (answer === "yes")
      return (theirs?.kind === "class" && !theirs.unexported) || hasUnseenBase(theirs, inquiry) ? "unknown" : "yes";
    return !isPlain(slot) && hasUnseenBase(ours, inquiry) ? "unknown" : answer;
  }
  return unnamedFits(value, slot, inquiry);
}

function unnamedFits(value: Type, slot: Type, inquiry: Inquiry): Answer | undefined {
  const inner = (a: Type, b: Type): Answer => fits(a, b, inquiry);
  if ([value, slot].every(({ kind }) => kind === "literal" || kind === "primitive" || kind === "list"))
    return undefined;
  if (isBuiltIn(value, "undefined") && isBuiltIn(slot, "void")) return "yes";
  const isNothing = isPrimitive(value, "null") || isBuiltIn(value, "undefined") || isBuiltIn(value, "void");
  if (slot.kind === "object" && slot.members.length === 0) return isNothing ? "no" : "yes";
  if (value.kind === "function" && slot.kind === "function") return functionFits(value, slot, inquiry);
  if (value.kind === "function" && isBuiltIn(slot, "Function")) return "yes";
  if (value.kind === "object" && slot.kind === "object") return objectFits(value, slot, inquiry);
  if (value.kind === "map" && slot.kind === "map") return inner(value.value, slot.value);
  if (value.kind === "object" && slot.kind === "map")
    return every(value.members, ({ type }) => inner(type ?? primitive("any"), slot.value));
  if (value.kind === "map" && slot.kind === "object")
    return slot.members.some(({ required }) => required) ? "no" : "unknown";
  const call = value.kind === "object" ? value.members.find(({ name }) => name === CALL)?.type : undefined;
  if (call && slot.kind === "function") return inner(call, slot);
  if (value.kind === "reference" && value.id === "tuple" && slot.kind === "list")
    return inner(union(value.arguments ?? []), slot.item);
  if (value.kind === "list" && slot.kind === "reference" && /^(Iterable|ArrayLike)$/.test(slot.id)) {
    return inner(value.item, slot.arguments?.[0] ?? primitive("any"));
  }
  const parent = value.kind === "reference" ? PARENTS.get(value.id) : undefined;
  if (value.kind === "reference" && parent && isBuiltIn(slot, parent)) return inner({ ...value, id: parent }, slot);
  const isUnseen = (type: Type): boolean =>
    type.kind === "reference" &&
    !PLAIN.test(type.id) &&
    !DISTINCT.test(type.id) &&
    !/^(object|this|Function)$/.test(type.id);
  if (isNothing && slot.kind === "reference" && !slot.id.includes(".") && !slot.arguments) return "no";
  const byMembers = slot.kind === "object" && (value.kind === "reference" || value.kind === "list") && !isPlain(value);
  const isSelf = (isBuiltIn(value, "this") && !isPlain(slot)) || (isBuiltIn(slot, "this") && !isPlain(value));
  return isUnseen(value) || isUnseen(slot) || isSelf || (byMembers && !isBuiltIn(value, "Promise")) ? "unknown" : "no";
}

function objectFits(value: Of<"object">, slot: Of<"object">, inquiry: Inquiry): Answer {
  const given = new Map(value.members.map((member) => [member.name, member]));
  if (lacksAny(value, slot)) return "no";
  // A type whose members are all optional still asks for one of them.
  if (given.size > 0 && !slot.members.some(({ name }) => given.has(name) || name.startsWith("[key:"))) return "no";
  return every(slot.members, ({ name, type, required }) => {
    const held = given.get(name)?.type;
    return held && type ? fits(held, required ? type : union([type, builtIn("undefined")]), inquiry) : "yes";
  });
}

function lacksAny(value: Of<"object">, slot: Of<"object">): boolean {
  const given = new Set(value.members.filter(({ required }) => required).map(({ name }) => name));
  return slot.members.some(({ name, required }) => required && !given.has(name));
}

/** Two such types name each other in method after method, so only their members' names are compared. */
function isLarge(symbol: ApiSymbol | undefined): boolean {
  return symbol?.kind !== "object" && (symbol?.members?.length ?? 0) > MOST_METHODS;
}

function hasUnseenBase(symbol: ApiSymbol | undefined, { edge, end }: Inquiry): boolean {
  return Boolean(
    symbol && [...listAncestors(symbol, edge.after).keys()].some((id) => !resolveSymbol(builtIn(id), end, edge)),
  );
}

function functionFits(value: Of<"function">, slot: Of<"function">, inquiry: Inquiry): Answer {
  const argumentAt = ({ parameters = [], labels = [] }: Of<"function">, index: number): Type | undefined => {
    const rest = labels.findIndex((label) => label.startsWith("..."));
    if (rest < 0 || index < rest) return parameters[index];
    const list = parameters[rest];
    return list?.kind === "list" ? list.item : list && { kind: "opaque", text: "...%0", parts: [list] };
  };
  const count = Math.max(value.parameters?.length ?? 0, slot.parameters?.length ?? 0);
  const positions = Array.from({ length: count }, (_, index): Answer => {
    const [taken, passed] = [argumentAt(value, index), argumentAt(slot, index)];
    const isNeeded = /^[^.?]+$/.test(value.labels?.[index] ?? "");
    if (!taken || !passed) return isNeeded ? "no" : "yes";
    // A callback that was written against `any` may have done anything with it.
    if (inquiry.end === "before" && isPrimitive(taken, "any") && !isPrimitive(passed, "any"))
      return hasHoles(passed, inquiry) ? "no" : "unknown";
    const mayLack = isNeeded && slot.labels?.[index]?.endsWith("?");
    return fits(mayLack ? union([passed, builtIn("undefined")]) : passed, taken, reversed(inquiry));
  });
  return all([...positions, isBuiltIn(slot.returns, "void") ? "yes" : fits(value.returns, slot.returns, inquiry)]);
}

/** Whether it, or one of its fields, must be checked before it is used. */
function hasHoles(type: Type, { edge }: Inquiry): boolean {
  const shape = expanded(type, "after", edge) ?? type;
  return isPrimitive(shape, "unknown") || (shape.kind === "object" && shape.members.some(({ required }) => !required));
}

/** Two uses of one generic type, whose own changes are reported where it is declared. */
function argumentsFit(value: Of<"reference">, slot: Of<"reference">, inquiry: Inquiry): Answer {
  const { edge } = inquiry;
  const symbol = resolveSymbol(value, "after", edge);
  const { generics, kind } = symbol ?? {};
  const [given = [], wanted = []] = [value.arguments, slot.arguments];
  if (value.id === "tuple" && given.length !== wanted.length) {
    return [...given, ...wanted].some(({ kind }) => kind === "opaque") ? "unknown" : "no";
  }
  const pairs = (given.length > wanted.length ? given : wanted).map((_, index): [Type, Type] => {
    const fallback = generics?.[index]?.default ?? primitive("any");
    return [
      given[index] ?? substitution(generics, given)(fallback),
      wanted[index] ?? substitution(generics, wanted)(fallback),
    ];
  });
  if (COVARIANT.test(value.id)) return every(pairs, ([a, b]) => fits(a, b, inquiry));
  // The compiler lets the parameters of methods vary either way, which leaves most classes covariant.
  if (symbol && (kind === "class" || kind === "interface")) {
    return all(
      pairs.map(([a, b], index) =>
        isOnlyTaken(symbol, index, edge) ? fits(b, a, reversed(inquiry)) : fits(a, b, inquiry),
      ),
    );
  }
  if (pairs.every(([a, b]) => isSame(a, b, inquiry))) return "yes";
  const [valueShape, slotShape] = [expanded(value, "after", edge), expanded(slot, "after", edge)];
  return valueShape && slotShape ? fits(valueShape, slotShape, inquiry) : "unknown";
}

/** A call's type parameter becomes whatever is passed, within its bound. A type's becomes its default. */
function variableFits(value: Type, slot: Type, inquiry: Inquiry): Answer {
  const boundOf = (type: Type): Type | undefined =>
    type.kind !== "variable" ? type : (type.bound ?? (type.slot?.startsWith("0.") ? undefined : primitive("unknown")));
  const [from, to] = [boundOf(value), boundOf(slot)];
  return from && to && value.kind !== slot.kind && fits(from, to, inquiry) === "yes" ? "yes" : "unknown";
}

function opaqueFits(value: Type, slot: Type, inquiry: Inquiry): Answer {
  if (value.kind !== "opaque") return "unknown";
  if (slot.kind === "opaque") {
    const [ours = [], theirs = []] = [value.parts, slot.parts];
    // Under one condition, each branch must fit its like. Only plain ones are surely reached as they stand.
    if (value.text === slot.text && value.text.includes(" extends ") && ours.length === 4) {
      const [check, bound, ...branches] = ours.map((part, at): [Type, Type] => [part, theirs[at] ?? part]);
      const isSameTest = [check, bound].every((pair) => pair && isSame(...pair, inquiry));
      const clashes = ([a, b]: [Type, Type]): boolean =>
        isPlain(a) && isPlain(b) && !isPrimitive(b, "never") && fits(a, b, inquiry) === "no";
      if (isSameTest && branches.some(clashes)) return "no";
    }
    return value.text === slot.text && ours.every((part, at) => isSame(part, theirs[at] ?? part, inquiry))
      ? "yes"
      : "unknown";
  }
  if (/^(value|this) is /.test(value.text)) return fits(primitive("boolean"), slot, inquiry);
  return value.text.startsWith("`") && isPrimitive(slot, "string") ? "yes" : "unknown";
}

function isSame(a: Type, b: Type, inquiry: Inquiry): boolean {
  return fits(a, b, inquiry) === "yes" && fits(b, a, reversed(inquiry)) === "yes";
}

function isPlain(type: Type): boolean {
  return type.kind === "primitive" || type.kind === "literal" || (type.kind === "reference" && PLAIN.test(type.id));
}
