import { readSchema } from "../../src/languages/schema/reader/index.ts";
import { sentenceText } from "../../src/model/sentence.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";

/** Reads file name → text or document, or one document alone. */
export function schemaOf(source) {
  const isTree = Object.keys(source).some((key) => /\.(json|ya?ml)$/.test(key));
  const bytes = (data) => Buffer.from(typeof data === "string" || Buffer.isBuffer(data) ? data : JSON.stringify(data));
  const entries = Object.entries(isTree ? source : { "shop.json": source });
  return readSchema(new Map(entries.map(([path, data]) => [path, bytes(data)])), "shop");
}

export function comparedSchemas(before, after) {
  const edition = (source) => ({ version: null, snapshot: schemaOf(source).snapshot, manifest: new Map() });
  return compareReleases("shop", edition(before), edition(after));
}

/** Each entry as "severity: title". */
export function schemaNotes(before, after) {
  return comparedSchemas(before, after).entries.map(({ severity, title }) => `${severity}: ${sentenceText(title)}`);
}
