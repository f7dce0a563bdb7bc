/** JSON with sorted keys, so that equal data gives equal bytes however it was put together. */
export function canonicalJson(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  const record = value as Record<string, unknown>;
  let fields = "";
  for (const key of Object.keys(record).sort()) {
    if (record[key] !== undefined) fields += `${fields && ","}${JSON.stringify(key)}:${canonicalJson(record[key])}`;
  }
  return `{${fields}}`;
}
