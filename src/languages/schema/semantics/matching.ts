// Which branch of a new union is which of the old. Their order counts for nothing.

import type { Edge } from "../../../compare/edge.ts";
import { groupBy } from "../../../model/order.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { type Type, typeKey } from "../../../model/type.ts";
import { type Branch, listBranches, sortOf } from "./branches.ts";

export function matchBranches(before: Branch[], after: Branch[], edge: Edge): Map<Branch, Branch> {
  const pairs = new Map<Branch, Branch>();
  const candidates = groupBy(after, ({ type }) => sortOf(type));
  for (const [sort, olds] of groupBy(before, ({ type }) => sortOf(type))) {
    const news = candidates.get(sort) ?? [];
    const isOnly = olds.length === 1 && news.length === 1;
    const scored = olds.flatMap((old) =>
      news.map((next) => ({ old, next, score: isOnly ? 1 : likeness(old, next, edge) })),
    );
    const taken = new Set<Branch>();
    for (const { old, next, score } of scored.sort((a, b) => b.score - a.score)) {
      if (score <= 0 || pairs.has(old) || taken.has(next)) continue;
      pairs.set(old, next);
      taken.add(next);
    }
  }
  return pairs;
}

function likeness(old: Branch, next: Branch, edge: Edge): number {
  const sameName = old.written.kind === "reference" && keyOf(old.written) === keyOf(next.written);
  const equal = keyOf(old.type) === keyOf(next.type);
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

const keys = new WeakMap<Type, string>();

function keyOf(type: Type): string {
  const key = keys.get(type) ?? typeKey(type);
  keys.set(type, key);
  return key;
}
