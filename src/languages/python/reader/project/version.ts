import { idParts } from "../../../../model/id.ts";
import type { Files } from "../../../../model/release.ts";
import { normalizePath } from "./declared.ts";
import { decodePython } from "./decode.ts";
import { readLiterals } from "./literals.ts";
import { asText } from "./values.ts";

const NAMES = ["__version__", "VERSION", "version"];
/** Where a package keeps the version that its `__init__` imports. */
const HOMES = ["__init__", "_version", "__version__", "version", "__about__", "_about"];

/** The version that a Python file assigns as a literal. */
export function versionInFile(files: Files, path: string | undefined, names = NAMES): string | undefined {
  const bytes = path === undefined ? undefined : files.get(normalizePath(path));
  if (!bytes) return undefined;
  const literals = readLiterals(decodePython(bytes).text);
  return names.map((name) => asText(literals.names.get(name))).find((value) => value && /^v?\d/.test(value));
}

/** The version that a module or package states, given its path without an ending. */
export function versionInModule(files: Files, path: string, name = "__version__"): string | undefined {
  const paths = [`${path}.py`, ...HOMES.map((home) => `${path}/${home}.py`)];
  return paths.map((file, index) => versionInFile(files, file, index < 2 ? [name] : [name, ...NAMES])).find(Boolean);
}

/** The value of setuptools' `attr: package.module.NAME`. */
export function versionInAttribute(files: Files, attribute: string, roots: readonly string[] = []): string | undefined {
  const parts = idParts(attribute.trim());
  const name = parts.pop();
  return [...roots, "", "src"].map((root) => versionInModule(files, normalizePath(root, ...parts), name)).find(Boolean);
}
