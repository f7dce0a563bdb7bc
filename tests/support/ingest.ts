import { join } from "node:path";
import { ingest } from "../../src/content/ingest/index.ts";
import { merge } from "../../src/content/ingest/merge/index.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { scratch } from "./scratch.ts";

/** A working folder with the given files, and a content folder in it. Its patches are of `shop`. */
export function workspace(tree = {}) {
  const folder = scratch(tree);
  const content = join(folder, "content");
  async function reported(work) {
    const [errors, lines] = [[], []];
    const fail = (error) => errors.push(`${error.message} ${error.hint}`);
    const packages = await work({ content, keepTexts: true, log: (line) => lines.push(line), fail });
    const outcomes = packages.flatMap(({ releases }) => releases.map((each) => `${each.outcome} ${each.version}`));
    return { outcomes, errors, lines };
  }
  return {
    folder,
    content,
    releases: (name = "shop") => openPackage(content, name)?.releases,
    symbols: (version) => [...openPackage(content, "shop").snapshot(version).symbols.keys()],
    run(sources, { name, pre = false, ...options } = {}) {
      const requests = sources.map((source) => ({ source, name: source.endsWith(".patch") ? "shop" : name, pre }));
      return reported((settings) => ingest(requests, { ...settings, folder, replace: false, ...options }));
    },
    merge: (parts, options = {}) =>
      reported(async (settings) => (await merge(parts, { ...settings, ...options })).packages),
  };
}

/** A patch that adds a function to the end of `shop/__init__.py`, whose last function is `last`. */
export function patchAdding(name: string, last: string, line = 1) {
  const lines = [` def ${last}(item):`, "     pass", `+def ${name}(item):`, "+    pass"];
  return `--- a/shop/__init__.py\n+++ b/shop/__init__.py\n@@ -${line},2 +${line},4 @@\n${lines.join("\n")}\n`;
}
