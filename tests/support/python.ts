import { createReaders, readRelease } from "../../src/content/ingest/read.ts";
import { buildManifest } from "../../src/content/store/manifest.ts";
import { sentenceText } from "../../src/model/sentence.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";

const readers = createReaders();

/** One end of a comparison, from path → text, or from the text of `shop/__init__.py` alone. */
export async function editionOf(tree, version = null) {
  const texts = typeof tree === "string" ? { "shop/__init__.py": tree } : tree;
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  const { snapshot } = await readRelease({ files, warnings: [] }, "shop", () => {}, readers);
  return { version, snapshot, files, manifest: buildManifest(files) };
}

export async function compared(before, after) {
  return compareReleases("shop", await editionOf(before), await editionOf(after));
}

export function changesOf(comparison) {
  return comparison.entries.flatMap(({ items }) => items.flatMap(({ changes }) => changes));
}

/** Each entry as "severity: title". */
export async function notesOf(before, after) {
  return (await compared(before, after)).entries.map(({ severity, title }) => `${severity}: ${sentenceText(title)}`);
}
