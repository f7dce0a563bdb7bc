import { buildManifest } from "../../src/content/store/manifest.ts";
import { readTypeScript } from "../../src/languages/typescript/reader/index.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { filesFrom } from "./npm.ts";

/** A package named `shop`, from path → text, or from the text of `index.d.ts` alone. */
export function packageOf(tree) {
  return { "package.json": '{ "name": "shop" }', ...(typeof tree === "string" ? { "index.d.ts": tree } : tree) };
}

export function read(tree) {
  return readTypeScript(filesFrom(packageOf(tree)), "shop");
}

export async function comparedTypeScript(before, after) {
  const edition = async (tree) => ({
    version: null,
    snapshot: (await read(tree)).snapshot,
    manifest: buildManifest(filesFrom(packageOf(tree))),
  });
  return compareReleases("shop", await edition(before), await edition(after));
}
