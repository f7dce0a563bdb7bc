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
