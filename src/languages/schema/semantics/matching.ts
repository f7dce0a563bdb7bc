// Which branch of a new union is which of the old. Their order counts for nothing.

import { cachedTypeKey } from "../../../compare/assignable.ts";
import type { Edge } from "../../../compare/edge.ts";
import { pairBest } from "../../../compare/pairs.ts";
import { groupBy } from "../../../model/order.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { Type } from "../../../model/type.ts";
import { type Branch, listBranches, sortOf } from "./branches.ts";

export function matchBranches(before: Branch[], after: Branch[], edge: Edge): Map<Branch, Branch> {
  const candidates = groupBy(after, ({ type }) => sortOf(type));
  return new Map(
    [...groupBy(before, ({ type }) => sortOf(type))].flatMap(([sort, olds]) => {
      const news = candidates.get(sort) ?? [];
      const isOnly = olds.length === 1 && news.length === 1;
      return [...pairBest(olds, news, (old, next) => (isOnly ? 1 : likeness(old, next, edge)))];
    }),
  );
}

function likeness(old: Branch, next: Branch, edge: Edge): number {
  const sameName = old.written.kind === "reference" && cachedTypeKey(old.written) === cachedTypeKey(next.written);
  const equal = cachedTypeKey(old.type) === cachedTypeKey(next.type);
  if (equal || sameName) return 100 * Number(equal) + 50 * Number(sameName);
  if (old.type.kind !== "object" || next.type.kind !== "object") {
    if (old.type.kind !== "list" || next.type.kind !== "list") return 0.1;
    const [items, newItems] = [listBranches(old.type.item, edge.before), listBranches(next.type.item, edge.after)];
    const same = items.flatMap((a) =>
      newItems.filter((b) => sortOf(a.type) === sortOf(b.type)).map((b) => [a, b] as const),
    );
    return Math.max(0.01, ...same.map(([a, b]) => (a.type.kind === "object" ? likeness(a, b, edge) : 0.1)));
  }
  const [tags, newTags] = [collectTags(old.type, edge.before), collectTags(next.type, edge.after)];
  const shared = [...tags].filter(([name]) => newTags.has(name));
  if (shared.some(([name, value]) => newTags.get(name) !== value)) return 0;
  const marks = (type: typeof old.type): string[] =>
    type.members.flatMap(({ name, required }) => [name, ...(required ? [`${name}!`] : [])]);
  const [had, has] = [marks(old.type), new Set(marks(next.type))];
  const common = had.filter((mark) => has.has(mark)).length;
  return shared.length * 10 + (had.length + has.size === 0 ? 0.1 : common / (had.length + has.size - common));
}

/** The fields that can hold one value only, which is how unions tell their branches apart. */
function collectTags({ members }: Extract<Type, { kind: "object" }>, snapshot: Snapshot): Map<string, unknown> {
  return new Map(
    members.flatMap(({ name, type }) => {
      const [only, other] = type ? listBranches(type, snapshot) : [];
      return only?.type.kind === "literal" && !other ? [[name, only.type.value] as const] : [];
    }),
  );
}
