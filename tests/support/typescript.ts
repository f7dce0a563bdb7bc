import { compareReleases } from "../../src/changelog/comparison.ts";
import { TYPESCRIPT_DIALECTS } from "../../src/dialects/index.ts";
import { readTypeScript } from "../../src/readers/typescript/index.ts";
import { buildManifest } from "../../src/store/manifest.ts";
import { filesFrom } from "./npm.ts";

/** A package named `shop`, from path → text, or from the text of `index.d.ts` alone. */
export function packageOf(tree) {
  return { "package.json": '{ "name": "shop" }', ...(typeof tree === "string" ? { "index.d.ts": tree } : tree) };
}

export function read(tree) {
  return readTypeScript(filesFrom(packageOf(tree)), { origin: "shop", dialects: TYPESCRIPT_DIALECTS });
}

export async function comparedTypeScript(before, after) {
  const edition = async (tree) => ({
    version: null,
    snapshot: (await read(tree)).snapshot,
    manifest: buildManifest(filesFrom(packageOf(tree))),
  });
  return compareReleases("shop", await edition(before), await edition(after));
}
