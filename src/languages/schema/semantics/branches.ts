// A schema's type as the flat list of what a value may be, with names and unions seen through.

import { DEEPEST } from "../../../model/limits.ts";
import { perObject } from "../../../model/memoized.ts";
import { shapeOf } from "../../../model/nested.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { Member } from "../../../model/symbol.ts";
import { constrained, isPrimitive, literalText, primitive, type Type, typeKey } from "../../../model/type.ts";

export interface Branch {
  /** No union, and in a structural language no reference. */
  type: Type;
  /** As the schema writes it, by name if it has one. */
  written: Type;
}

type ListType = Extract<Type, { kind: "list" }>;
export type ObjectType = Extract<Type, { kind: "object" }>;

/** One of each JSON type, which together hold every value. */
export const EVERYTHING: Type[] = [
  ...(["string", "number", "boolean", "null"] as const).map(primitive),
  { kind: "list", item: primitive("unknown") },
  { kind: "object", members: [] },
];

export function resolved(type: Type, snapshot: Snapshot): Type {
  let shape = type;
  for (let steps = 0; shape.kind === "reference" && isStructural(snapshot); steps++) {
    const symbol = snapshot.symbols.get(shape.id);
    // References that only name each other say nothing of a value.
    if (!symbol || steps > 50) return primitive("unknown");
    shape = shapeOf(symbol) ?? primitive("unknown");
  }
  return shape.kind === "object" && shape.base ? withBase(snapshot)(shape.members)(shape) : shape;
}

/** An object with its base's fields. It is the same one each time, since walks know where they have been by that. */
const withBase = perObject((snapshot: Snapshot) =>
  perObject((_: Member[]) => {
    let whole: Type | undefined;
    return ({ base, ...own }: ObjectType): Type => {
      const inherited = whole ? undefined : base && resolved(base, snapshot);
      whole ??= { ...own, members: [...(inherited?.kind === "object" ? inherited.members : []), ...own.members] };
      return whole;
    };
  }),
);

/** The types of the items that two lists have at each place, and last those of the rest. */
export function pairItems(a: ListType, b: ListType): [Type, Type][] {
  const length = Math.max(a.prefix?.length ?? 0, b.prefix?.length ?? 0) + 1;
  return Array.from({ length }, (_, at) => [a.prefix?.[at] ?? a.item, b.prefix?.[at] ?? b.item]);
}

/** Unions that each name the next two double with each step. Past this many, one is compared by its name. */
const MOST_UNIONS = 5000;

export function listBranches(written: Type, snapshot: Snapshot): Branch[] {
  return branchesIn(snapshot)(written);
}

/** Matching two unions asks for the branches of each field once for every pair. */
const branchesIn = perObject((snapshot: Snapshot) =>
  perObject((written: Type) => flatten(written, snapshot, [], { unions: 0 })),
);

function flatten(written: Type, snapshot: Snapshot, open: Type[], met: { unions: number }): Branch[] {
  const type = resolved(written, snapshot);
  if (isPrimitive(type, "never") || open.includes(type.kind === "union" ? type : written)) return [];
  const isPastLimit = type.kind === "union" && (open.length > DEEPEST.chain || ++met.unions > MOST_UNIONS);
  if (isPastLimit) return [{ type: { kind: "opaque", text: typeKey(written) }, written }];
  const { untyped, validations, other } = type.constraints ?? {};
  const general = { ...(validations && { validations }), ...(other && { other }) };
  const own =
    type.kind === "union"
      ? type.options
          .flatMap((option) => flatten(option, snapshot, [...open, type], met))
          .map((branch) =>
            isPrimitive(branch.type, "null") ? branch : { ...branch, type: constrained(branch.type, general) },
          )
      : [{ type, written }];
  const others = untyped ? EVERYTHING.filter((one) => !own.some((branch) => sortOf(branch.type) === sortOf(one))) : [];
  return [...own, ...others.map((one) => ({ type: constrained(one, general), written: one }))];
}

/** Branches of one sort can be the same branch, edited. */
export function sortOf(type: Type): string {
  if (type.kind === "primitive") return type.name;
  if (type.kind === "literal") return `=${literalText(type)}`;
  return type.kind === "opaque" ? `?${type.text}` : type.kind === "reference" ? `#${type.id}` : type.kind;
}

export function isExclusive(type: Type, snapshot: Snapshot, seen = new Set<Type>()): boolean {
  const shape = resolved(type, snapshot);
  if (shape.kind !== "union" || seen.has(shape) || seen.size > DEEPEST.chain) return false;
  seen.add(shape);
  return Boolean(shape.constraints?.exclusive) || shape.options.some((one) => isExclusive(one, snapshot, seen));
}

/** What the keys that an object does not declare may hold. Kubernetes drops them. */
export function restOf({ rest }: ObjectType, { language }: Snapshot): Type {
  return rest ?? primitive(language === "crd" ? "never" : "unknown");
}

/** Whether users only send and receive data, so that a type's shape counts and its name does not. */
function isStructural({ language }: Snapshot): boolean {
  return language === "jsonschema" || language === "openapi" || language === "crd";
}
