import type { Identity, Reader } from "../../../content/language.ts";
import { firstPart } from "../../../model/id.ts";
import { distinct } from "../../../model/order.ts";
import type { Files } from "../../../model/release.ts";
import type { PythonMemory } from "./index.ts";
import { readProject } from "./project/index.ts";

/** A project's own files, a package at any depth, or a module at the top. A script in `tools/` makes no project. */
const SIGNS = /^(pyproject\.toml|setup\.cfg|PKG-INFO|(src\/)?[^/]+\.pyi?|[^/]+\.dist-info\/.*)$|\/__init__\.pyi?$/;

export function createReader(): Reader {
  const memory: PythonMemory = {};
  return {
    // A namespace package has no sign, so any files may be one.
    claim: (files) => ([...files.keys()].some((path) => SIGNS.test(path)) ? "certain" : "possible"),
    identify,
    read: async (files, origin, loadDependency) =>
      (await import("./index.ts")).readPython(files, { origin, memory, loadDependency }),
  };
}

/** Reads no code but the project's own files. Where they state no name, it is that of the one thing to import. */
function identify(files: Files, origin: string): Identity {
  const { name, version, modules } = readProject(files, origin);
  const importable = modules.filter(({ source, stub, binary }) => source ?? stub ?? binary);
  const outermost = importable.filter(
    (module) => !module.name.startsWith("_") && !importable.some((other) => module.name.startsWith(`${other.name}.`)),
  );
  const packages = outermost.filter(({ isPackage }) => isPackage);
  const names = distinct((packages.length > 0 ? packages : outermost).map((module) => module.name));
  const tops = distinct(names.map(firstPart));
  return { name: name ?? (names.length === 1 ? names[0] : tops.length === 1 ? tops[0] : undefined), version };
}
