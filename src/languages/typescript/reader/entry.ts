import type { Reader } from "../../../content/ingest/read.ts";
import type { Files } from "../../../model/release.ts";
import { TYPESCRIPT_DIALECTS } from "../../python/dialects/index.ts";
import { PYTHON } from "../../python/reader/entry.ts";
import { SCHEMA } from "../../schema/reader/entry.ts";
import { readTypeScript } from "./index.ts";
import { readEntryPoints, readPackageFields } from "./manifest.ts";
import { readNpmProject } from "./project.ts";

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
