import type { Identity, Reader } from "../../../content/ingest/read.ts";
import { distinct } from "../../../model/order.ts";
import type { Files } from "../../../model/release.ts";
import { PYTHON_DIALECTS } from "../dialects/index.ts";
import { type PythonMemory, readPython } from "./index.ts";
import { readProject } from "./project/index.ts";

/** A project's own files, a package at any depth, or a module at the top. A script in `tools/` makes no project. */
const SIGNS = /^(pyproject\.toml|setup\.cfg|PKG-INFO|(src\/)?[^/]+\.pyi?|[^/]+\.dist-info\/.*)$|\/__init__\.pyi?$/;

/** Releases are read one after another, each much like the last. */
const memory: PythonMemory = {};

export const PYTHON: Reader = {
  claims: (files) => [...files.keys()].some((path) => SIGNS.test(path)),
  language: () => "python",
  identify,
  read: (files, origin) => readPython(files, { origin, dialects: PYTHON_DIALECTS, memory }),
};

/** Reads no code but the project's own files. Where they state no name, it is that of the one thing to import. */
function identify(files: Files, origin: string): Identity {
  const { name, version, modules } = readProject(files, origin);
  const importable = modules.filter(({ source, stub, binary }) => source ?? stub ?? binary);
  const outermost = importable.filter(
    (module) => !module.name.startsWith("_") && !importable.some((other) => module.name.startsWith(`${other.name}.`)),
  );
  const packages = outermost.filter(({ isPackage }) => isPackage);
  const names = distinct((packages.length > 0 ? packages : outermost).map((module) => module.name));
  const tops = distinct(names.map((dotted) => dotted.split(".")[0]));
  return { name: name ?? (names.length === 1 ? names[0] : tops.length === 1 ? tops[0] : undefined), version };
}
