import { computeDigest } from "../../src/content/store/manifest.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { editionOf } from "./python.ts";

/** Reads and stores Python releases, each given as path → text. */
export async function storeReleases(content, name, releases, keepTexts = true) {
  await updatePackage(content, { name, language: "python" }, async (draft) => {
    for (const [version, tree] of Object.entries(releases)) {
      const { snapshot, files, manifest } = await editionOf(tree);
      draft.put({ version, form: "wheel", digest: computeDigest(manifest) }, snapshot, files, { keepTexts });
    }
  });
  return openPackage(content, name);
}
