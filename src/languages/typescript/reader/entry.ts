import type { Claim, Reader } from "../../../content/language.ts";
import { once } from "../../../model/memoized.ts";
import type { Files } from "../../../model/release.ts";
import { readEntryPoints, readPackageFields } from "./manifest.ts";
import { readNpmProject } from "./project.ts";

export function createReader(): Reader {
  const loadChecker = once(async () => (await import("./checker.ts")).loadChecker());
  return {
    claim,
    identify(files, origin) {
      const { name, version } = readNpmProject(files, origin);
      return { name, version };
    },
    read: async (files, origin, loadDependency) =>
      (await import("./index.ts")).readTypeScript(files, origin, { loadDependency, loadChecker }),
  };
}

/** Python projects and folders of schemas often have a package.json for their tools, which names no code. */
function claim(files: Files): Claim | undefined {
  if (files.has("pyproject.toml") || files.has("PKG-INFO") || files.has("setup.py")) return undefined;
  const entryPoints = readEntryPoints(files, readPackageFields(files));
  if (entryPoints.some(({ file }) => file)) return "certain";
  if (!files.has("package.json")) return undefined;
  const hasCode = files.has("index.js") || entryPoints.some(({ target }) => files.has(target.replace(/^\.\//, "")));
  return hasCode ? "certain" : "likely";
}
