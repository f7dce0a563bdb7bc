// Project files hold whatever their authors typed, so a value of an unexpected shape counts as unknown.
import { pick } from "../../../../model/mapping.ts";

export type Table = Record<string, unknown>;

export function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A list of texts, or the lines of one text without comments. */
export function asTexts(value: unknown): string[] | undefined {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? value : undefined;
  return asText(value)
    ?.split("\n")
    .map((line) => line.replace(/(?:^|\s)#.*/, "").trim())
    .filter(Boolean);
}

export function asList(value: unknown): unknown[] {
  return value === undefined ? [] : Array.isArray(value) ? value : [value];
}

/** The entries of a table whose values are texts. */
export function textEntries(value: unknown): [string, string][] {
  return Object.entries(pick(value)).filter((entry): entry is [string, string] => typeof entry[1] === "string");
}

/** A text cut at the first separator, both sides trimmed. */
export function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text.trim(), ""] : [text.slice(0, at).trim(), text.slice(at + separator.length).trim()];
}
