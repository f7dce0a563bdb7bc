// The deltas between two TypeScript types. Objects that answer to each other are compared field by field.
// Unlike a schema's walk, it keeps what is left of the type whole: a generic or a function
// cannot be judged branch by branch.

import type { End } from "../../../compare/assignable.ts";
import { type Delta, type DeltaPlace, deltaAt, side } from "../../../compare/delta.ts";
import { plainMemberDeltas } from "../../../compare/described.ts";
import { carriedOver, type Edge } from "../../../compare/edge.ts";
import { nestedPlaces, stepInto, walkFields } from "../../../compare/fields.ts";
import { opposite } from "../../../model/direction.ts";
import type { Member } from "../../../model/symbol.ts";
import { listOptions, type Type, typeKey, union } from "../../../model/type.ts";
import { relateTypeScript } from "./assignable.ts";
import { expanded, resolveSymbol } from "./expand.ts";
import { isOnlyTaken } from "./variance.ts";

interface Walk {
  edge: Edge;
  /** What has been found so far. */
  deltas: Delta[];
  /** The pairs of named types that enclose the one at hand. */
  open: string[];
}

const DEEPEST = 6;

export function typeScriptDeltas(place: DeltaPlace, before: Type, after: Type, edge: Edge): Delta[] {
  const old = carriedOver(before, edge);
  const key = typeKey(old);
  // Equal objects may still differ in their fields' docs.
  if (key === typeKey(after) && !key.includes("{")) return [];
  return compare(place, old, after, edge, []);
}

function compare(place: DeltaPlace, before: Type, after: Type, edge: Edge, open: string[]): Delta[] {
  const deltas: Delta[] = [];
  const rest = aligned(place, before, after, { edge, deltas, open });
  if (typeKey(rest) === typeKey(after)) return deltas;
  const { oldFitsNew, newFitsOld } = relateTypeScript(rest, after, edge);
  if (oldFitsNew !== "yes" || newFitsOld !== "yes") deltas.push(deltaAt(place, "type", side(rest), side(after)));
  return deltas;
}

/** The old type with each object that has a match compared, and replaced by it. What still differs is left. */
function aligned(place: DeltaPlace, before: Type, after: Type, walk: Walk): Type {
  const { edge } = walk;
  if (before.kind === "union" || after.kind === "union") return alignedOptions(place, before, after, walk);
  if (before.kind === "list" && after.kind === "list") {
    return { ...before, item: aligned(stepInto(within(place), "[]"), before.item, after.item, walk) };
  }
  if (before.kind === "map" && after.kind === "map") {
    return { ...before, value: aligned(stepInto(within(place), "{}"), before.value, after.value, walk) };
  }
  if (before.kind === "function" && after.kind === "function") {
    const passed = { ...place, direction: opposite(place.direction) };
    const parameters = before.parameters?.map((one, at) => aligned(passed, one, after.parameters?.[at] ?? one, walk));
    return { ...before, parameters, returns: aligned(place, before.returns, after.returns, walk) };
  }
  const isOwn = resolveSymbol(before, "before", edge) !== undefined;
  if (
    before.kind === "reference" &&
    after.kind === "reference" &&
    before.id === after.id &&
    (isOwn || !expanded(before, "before", edge))
  ) {
    const symbol = resolveSymbol(after, "after", edge);
    const placeAt = (at: number): DeltaPlace =>
      symbol && isOnlyTaken(symbol, at, edge) ? { ...place, direction: opposite(place.direction) } : place;
    const given = before.arguments?.map((one, at) => aligned(placeAt(at), one, after.arguments?.[at] ?? one, walk));
    return given ? { ...before, arguments: given } : before;
  }
  const [key, newKey] = [typeKey(before), typeKey(after)];
  if (key === newKey && before.kind !== "object") return before;
  const [olds, news] = [collectFields(before, "before", edge), collectFields(after, "after", edge)];
  const isInline = before.kind === "object" && after.kind === "object";
  if (!olds || !news || (!isInline && (likeness(olds, news) < 0.5 || walk.open.length > DEEPEST))) return before;
  const pair = `${key} ${newKey}`;
  if (walk.open.includes(pair)) return after;
  // What the old type itself has changed is reported there.
  const stays = edge.after.symbols.has(resolveSymbol(before, "before", edge)?.id ?? "") && key !== newKey;
  const current = stays ? collectFields(before, "after", edge) : undefined;
  const textIn = (fields: Member[], { name }: Member): string =>
    typeKey({ kind: "object", members: fields.filter((one) => one.name === name) });
  const isNews = (field: Member): boolean => !current || textIn(current, field) !== textIn(news, field);
  const [had, has] = [olds.filter(isNews), news.filter(isNews)];
  const open = isInline ? walk.open : [...walk.open, pair];
  const deltas = walkFields(had, has, {
    at: nestedPlaces(within(place), had, has),
    changed: (at, was, member) => [
      ...(was.type && member.type ? compare(at, was.type, member.type, edge, open) : []),
      ...plainMemberDeltas(at, was, member),
    ],
  });
  walk.deltas.push(...deltas);
  return after;
}

function alignedOptions(place: DeltaPlace, before: Type, after: Type, walk: Walk): Type {
  const had = new Set(listOptions(before).map(typeKey));
  const unchanged = new Map(listOptions(after).map((option) => [typeKey(option), option]));
  const free = new Set(listOptions(after).filter((option) => !had.has(typeKey(option))));
  const score = (old: Type, next: Type): number => {
    const [olds, news] = [collectFields(old, "before", walk.edge), collectFields(next, "after", walk.edge)];
    return olds && news ? likeness(olds, news) : Number(old.kind === next.kind && old.kind !== "literal") / 10;
  };
  return union(
    listOptions(before).map((old) => {
      const [best] = [...free].filter((next) => score(old, next) > 0).sort((a, b) => score(old, b) - score(old, a));
      const next = unchanged.get(typeKey(old)) ?? best;
      if (!next) return old;
      free.delete(next);
      return aligned(place, old, next, walk);
    }),
  );
}

function within(place: DeltaPlace): DeltaPlace {
  const { member, parameter, nested } = place;
  return nested
    ? place
    : { ...place, nested: { holder: member || parameter ? { member, parameter } : undefined, path: [] } };
}

/** The fields of an object that users know by its shape: one that is inline, plain data, or not exported. */
function collectFields(type: Type, end: End, edge: Edge): Member[] | undefined {
  const symbol = resolveSymbol(type, end, edge);
  if (symbol && !symbol.unexported && (symbol.kind !== "object" || symbol.twin)) return undefined;
  const shape = expanded(type, end, edge) ?? type;
  return shape.kind === "object" ? shape.members : undefined;
}

/** The share of the smaller object's names that the other has too. Objects with different tags have none. */
function likeness(olds: Member[], news: Member[]): number {
  const pairs = olds.flatMap((old) =>
    news.filter(({ name }) => name === old.name).map((next) => [old.type, next.type]),
  );
  const tagged = pairs.some(([a, b]) => a?.kind === "literal" && b?.kind === "literal" && a.value !== b.value);
  return tagged ? 0 : pairs.length / Math.max(1, Math.min(olds.length, news.length));
}
