import { TYPESCRIPT_DIALECTS } from "../../dialects/index.ts";
import type { Files } from "../../model/release.ts";
import { readTypeScript } from "../../readers/typescript/index.ts";
import { readEntryPoints, readPackageFields } from "../../readers/typescript/manifest.ts";
import { readNpmProject } from "../../readers/typescript/project.ts";
import type { Reader } from "../read.ts";
import { PYTHON } from "./python.ts";
import { SCHEMA } from "./schema.ts";

export const TYPESCRIPT: Reader = {
  claims,
  language: () => "typescript",
  identify(files, origin) {
    const { name, version } = readNpmProject(files, origin);
    return { name, version };
  },
  read: (files, origin) => readTypeScript(files, { origin, dialects: TYPESCRIPT_DIALECTS }),
};

/** Python projects and folders of schemas often have a package.json for their tools, which offers no code. */
function claims(files: Files, origin: string): boolean {
  if (files.has("pyproject.toml") || files.has("PKG-INFO") || files.has("setup.py")) return false;
  const entryPoints = readEntryPoints(files, readPackageFields(files));
  if (entryPoints.some(({ file }) => file)) return true;
  if (!files.has("package.json")) return false;
  const hasCode = files.has("index.js") || entryPoints.some(({ target }) => files.has(target.replace(/^\.\//, "")));
  return hasCode || !(PYTHON.claims(files, origin) || SCHEMA.claims(files, origin));
}
