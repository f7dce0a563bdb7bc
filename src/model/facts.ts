// The model leaves out facts that do not hold. These make that short to write.

export function withoutUndefined<T extends object>(facts: T): T {
  const kept = {} as T;
  for (const key in facts) if (facts[key] !== undefined) kept[key] = facts[key];
  return kept;
}

export function flag(condition: unknown): true | undefined {
  return condition ? true : undefined;
}

export function nonEmpty<T>(items: T[] | undefined): T[] | undefined {
  return items?.length ? items : undefined;
}

/** Whether two pieces of plain data are equal. It is quick where they share parts. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isSameData(item, b[index]));
  }
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>];
  for (const key in left) if (!isSameData(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return !Array.isArray(b);
}
