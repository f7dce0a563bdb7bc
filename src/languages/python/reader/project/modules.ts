import { byText } from "../../../../model/order.ts";

export interface Module {
  /** Dotted. */
  name: string;
  /** A namespace package (PEP 420) is one that has none of the three files. */
  isPackage: boolean;
  /** The path of its `.py` file. */
  source?: string;
  /** The path of its `.pyi` file. */
  stub?: string;
  /** The path of its `.so` or `.pyd` file. */
  binary?: string;
}

/** A file that Python could import. */
export interface ModuleFile {
  path: string;
  /** The parts of the module's dotted name. */
  parts: string[];
  isPackage: boolean;
  role: "source" | "stub" | "binary";
}

const FILE_NAME = /^([^.]+)\.(?:(py)|(pyi)|(?:[\w-]+\.)?(?:so|pyd))$/;
const IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

/** The module that a file is, where `installed` is its path on Python's search path. */
export function moduleFile(path: string, installed: string): ModuleFile | undefined {
  const parts = installed.replace(/^([^/]+)-stubs\//, "$1/").split("/");
  const [, stem, source, stub] = FILE_NAME.exec(parts.pop() ?? "") ?? [];
  if (!stem || isTest(parts, stem)) return undefined;
  if (stem !== "__init__") parts.push(stem);
  if (parts.length === 0 || !parts.every((part) => IDENTIFIER.test(part))) return undefined;
  return { path, parts, isPackage: stem === "__init__", role: source ? "source" : stub ? "stub" : "binary" };
}

/** `pkg.testing`, `pkg.test` and a module `pkg/tests.py` are API in well-known libraries, so those stay. */
function isTest(folders: readonly string[], stem: string): boolean {
  if (stem === "conftest" || folders.includes("tests", 1) || folders.includes("__pycache__")) return true;
  return folders.includes("test", 1) && /^test_|_test$/.test(stem);
}

/** Joins the files of each module and adds the namespace packages above them. Sorted by name. */
export function collectModules(files: readonly ModuleFile[]): Module[] {
  const modules = new Map<string, Module>();
  // As in Python, a package hides a module of its name.
  const ordered = files.toSorted((a, b) => Number(b.isPackage) - Number(a.isPackage) || byText(a.path, b.path));
  for (const { path, parts, isPackage, role } of ordered) {
    const name = parts.join(".");
    const module = modules.get(name) ?? { name, isPackage };
    if (module.isPackage === isPackage) module[role] ??= path;
    modules.set(name, module);
  }
  for (const { parts } of files) {
    for (let length = 1; length < parts.length; length++) {
      const name = parts.slice(0, length).join(".");
      if (!modules.has(name)) modules.set(name, { name, isPackage: true });
    }
  }
  return [...modules.values()].sort((a, b) => byText(a.name, b.name));
}
