import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createIndex } from "pagefind";
import { SEARCH_PATH } from "../urls.ts";

/** Pagefind's ready-made interfaces, which the site does not use. */
const UNUSED = /^pagefind-.*(ui|highlight)\.(js|css)$/;

/** Indexes the parts of the built pages that carry `data-pagefind-body`. */
export async function writeFullTextIndex(folder: string): Promise<void> {
  // Each word of a query loads a chunk, and at the default size five words cost 135 kB. Pagefind has no option for it.
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE ??= "6000";
  const { index, errors } = await createIndex({ forceLanguage: "en" });
  if (!index) throw new Error(`Pagefind did not start: ${errors.join("; ")}`);
  try {
    const added = await index.addDirectory({ path: folder });
    const made = await index.getFiles();
    const faults = [...added.errors, ...made.errors];
    if (faults.length) throw new Error(`Pagefind failed: ${faults.join("; ")}`);
    for (const file of made.files.filter(({ path }) => !UNUSED.test(path))) {
      const path = join(folder, SEARCH_PATH, file.path);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, file.content);
    }
  } finally {
    // Pagefind's process serves every build of this one, and ends with it.
    await index.deleteIndex();
  }
}
