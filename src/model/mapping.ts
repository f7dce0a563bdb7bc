/** Whether a value from JSON, YAML or TOML has keys and values. */
export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The mapping at a path of keys, or an empty one. */
export function pick(value: unknown, ...keys: string[]): Record<string, unknown> {
  const found = keys.reduce(
    (outer, key) => (isMapping(outer) && Object.hasOwn(outer, key) ? outer[key] : undefined),
    value,
  );
  return isMapping(found) ? found : {};
}
