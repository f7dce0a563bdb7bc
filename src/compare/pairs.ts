/** Pairs old things with new ones, the most alike first. Two whose likeness is 0 are never a pair. */
export function pairBest<T>(before: T[], after: T[], likeness: (old: T, next: T) => number): Map<T, T> {
  const scored = before.flatMap((old) => after.map((next) => ({ old, next, score: likeness(old, next) })));
  const pairs = new Map<T, T>();
  const free = new Set(after);
  for (const { old, next, score } of scored.sort((a, b) => b.score - a.score))
    if (score > 0 && !pairs.has(old) && free.delete(next)) pairs.set(old, next);
  return pairs;
}
