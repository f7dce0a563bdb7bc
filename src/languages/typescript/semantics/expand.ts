// What a named TypeScript type stands for.

import type { End } from "../../../compare/assignable.ts";
import { carriedOver, type Edge } from "../../../compare/edge.ts";
import { symbolAt } from "../../../compare/paths.ts";
import { perObject } from "../../../model/memoized.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { primitive, type Type, typeKey, union } from "../../../model/type.ts";
import { CALL, objectType, substitution, utilityMembers } from "./built-in-types.ts";

/** The symbol that a type names, whose id is in the new release's terms. */
export function resolveSymbol(type: Type, end: End, edge: Edge): ApiSymbol | undefined {
  if (type.kind !== "reference") return undefined;
  return symbolAt(edge[end], type.id) ?? symbolAt(edge[end === "after" ? "before" : "after"], type.id);
}

const expansionsOf = perObject((_: Edge) => new Map<string, Type | undefined>());

/** One step from a name toward its shape. Nothing for a type that has no name, or that cannot be seen into. */
export function expanded(type: Type, end: End, edge: Edge, depth = 0): Type | undefined {
  if (type.kind !== "reference" || depth > 8) return undefined;
  const known = expansionsOf(edge);
  const key = `${end} ${typeKey(type)}`;
  if (!known.has(key)) known.set(key, expandType(type, end, edge, depth));
  return known.get(key);
}

function expandType(type: Extract<Type, { kind: "reference" }>, end: End, edge: Edge, depth: number): Type | undefined {
  const given = type.arguments ?? [];
  const symbol = resolveSymbol(type, end, edge);
  if (!symbol) {
    const fully = (part: Type): Type => {
      let [shape, steps] = [part, depth];
      for (let next: Type | undefined = part; next; next = expanded(shape, end, edge, ++steps)) shape = next;
      return shape;
    };
    if (!/^(&|Partial|Required|Readonly|Pick|Omit|Record)$/.test(type.id)) return undefined;
    const shapes = given.map(fully);
    const [first] = shapes;
    if (type.id === "&") {
      const members = shapes.flatMap((shape): Member[] =>
        shape.kind === "object" ? shape.members : [{ name: CALL, kind: "field", type: shape, required: true }],
      );
      const byName = new Map(
        members.toSorted((a, b) => Number(a.required ?? 0) - Number(b.required ?? 0)).map((one) => [one.name, one]),
      );
      return shapes.some(({ kind }) => kind === "object") && shapes.every(isObject)
        ? { kind: "object", members: [...byName.values()] }
        : undefined;
    }
    const members = utilityMembers(
      type.id,
      first?.kind === "object" ? first.members : undefined,
      type.id === "Record" ? [first ?? type, ...given.slice(1)] : shapes,
    );
    return members && { kind: "object", members };
  }
  const shape = expandSymbol(symbol);
  const own = shape && (edge.before.symbols.get(symbol.id) === symbol ? carriedOver(shape, edge) : shape);
  return own && substitution(symbol.generics, given)(own);
}

function isObject(type: Type): boolean {
  const isOverloaded = type.kind === "reference" && type.id === "&" && type.arguments?.every(isObject);
  return isOverloaded || type.kind === "object" || type.kind === "function";
}

/** What a symbol is as a type, with its own type parameters left in. */
export function expandSymbol({ kind, type, members = [] }: ApiSymbol): Type | undefined {
  if (kind === "alias") return type;
  if (kind === "constant" || kind === "function" || kind === "enum") return undefined;
  return objectType(members.filter((one) => !one.static && !one.protected));
}

/** The values of an enum, as a union. */
export function buildEnumUnion({ members = [] }: ApiSymbol): Type {
  return union(
    members.map(
      ({ value }): Type =>
        value && !value.computed ? { kind: "literal", value: JSON.parse(value.text) } : primitive("number"),
    ),
  );
}
