// Parsed documents are whatever their authors wrote, so every value is checked where it is used.
import { isMapping } from "../../../model/mapping.ts";
import { byText } from "../../../model/order.ts";

export type Json = Record<string, unknown>;

export function objectAt(value: unknown): Json {
  return isMapping(value) ? value : {};
}

export function listAt(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The entries of a mapping whose values are mappings. */
export function objectsIn(value: unknown): [string, Json][] {
  return Object.entries(objectAt(value)).filter((entry): entry is [string, Json] => isMapping(entry[1]));
}

/** Text with something in it. YAML makes a number of an unquoted `2` where the author meant text. */
export function textAt(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || undefined : undefined;
}

export function textsAt(value: unknown): string[] {
  return listAt(value).flatMap((item) => (typeof item === "object" ? [] : String(item)));
}

/** JSON with sorted keys, so that equal values have equal texts. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    isMapping(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => byText(a, b))) : inner,
  );
}

/** Without the facts that do not hold, as the model asks: undefined, and empty lists. */
export function compact<T extends object>(value: T): T {
  const kept = {} as T;
  for (const key in value) {
    const fact = value[key];
    if (fact !== undefined && !(Array.isArray(fact) && fact.length === 0)) kept[key] = fact;
  }
  return kept;
}

export function flag(value: unknown): true | undefined {
  return value === true || undefined;
}
