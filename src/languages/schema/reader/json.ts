// Parsed documents are whatever their authors wrote, so every value is checked where it is used.
import { stringify } from "lossless-json";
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
  return /^(string|number|bigint)$/.test(typeof value) ? String(value).trim() || undefined : undefined;
}

export function textsAt(value: unknown): string[] {
  return listAt(value).flatMap((item) => (typeof item === "object" ? [] : String(item)));
}

/** JSON with sorted keys, so that equal values have equal texts. */
export function jsonText(value: unknown): string {
  const sorted = (_: string, inner: unknown): unknown =>
    isMapping(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => byText(a, b))) : inner;
  return stringify(value, sorted) ?? "null";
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

/** Keywords whose values are data, and those whose keys are names that the author chose. */
export const DATA = new Set(["example", "examples", "default", "enum", "const"]);
export const HOLDS_NAMES = /^(properties|\$defs|definitions|schemas|responses)$/;

/** Each mapping of a document, but none within data. */
export function visitMappings(node: unknown, visit: (node: Json, holdsNames: boolean) => void, key = ""): void {
  if (typeof node !== "object" || node === null) return;
  const holdsNames = HOLDS_NAMES.test(key);
  if (isMapping(node)) visit(node, holdsNames);
  for (const [name, inner] of Object.entries(node))
    if (holdsNames || !DATA.has(name)) visitMappings(inner, visit, holdsNames ? "" : name);
}
