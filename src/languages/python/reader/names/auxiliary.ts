// Modules that a release ships and that are no API of its own: bundled libraries, tests and build scripts.
import { isWithin, lastPart, parentPath } from "../../../../model/id.ts";
import type { Program } from "./resolve.ts";
import { absoluteName, isPrivate, type Module } from "./scope.ts";

const VENDOR_FOLDER = /^(vendor(ed|s)?|extern(als?)?|third_?party|bundled|packages|deps|libs)$/;
const SAYS_VENDORED = /\b(vendor(ed|ing)|bundled|third.party)\b/i;
const BUILD_TOOL = /^(setuptools|distutils|numpy\.distutils|Cython\.(Build|Distutils))\b/;

/** Gives a test of whether a module is such a one, or inside one. A name alone never decides. */
export function findAuxiliary(program: Program): (module: Module) => boolean {
  const modules = [...program.modules.values()];
  const inside = (outer: Module): Module[] => modules.filter(({ name }) => name.startsWith(`${outer.name}.`));
  const roots = modules.filter((module) => {
    if (!program.modules.get(parentPath(module.name))?.file) return false;
    const name = lastPart(module.name);
    if (!module.isPackage) return isTestModule(module) || isBuildScript(module);
    if (VENDOR_FOLDER.test(name)) return isVendorFolder(program, module, inside(module));
    const children = /^(test|testsuite|unittests?)$/.test(name)
      ? inside(module).filter(({ isPackage }) => !isPackage)
      : [];
    return children.filter(isTestModule).length * 2 > children.length;
  });
  return (module) => roots.some((root) => isWithin(module.name, root.name));
}

/** Someone else's code does not import the package that bundles it, and the folder around it offers nothing itself. */
function isVendorFolder(program: Program, folder: Module, inner: Module[]): boolean {
  const isOwn = (from: string): boolean =>
    program.modules.has(from) && !isWithin(from, folder.name) && from !== parentPath(folder.name);
  const usesPackage = inner.some((module) => listImports(module).some(isOwn));
  if (SAYS_VENDORED.test(folder.docs ?? "") && !usesPackage) return true;
  if (
    inner.some(({ scope }) => ["__version__", "__author__"].some((name) => scope.get(name)?.[0]?.kind === "variable"))
  )
    return true;
  const offersNothing = [...folder.scope].every(
    ([name, [binding]]) => isPrivate(name) || (binding?.kind === "import" && !isWithin(binding.from, folder.name)),
  );
  return offersNothing && !usesPackage && !/^(packages|deps|libs|externals?|vendors)$/.test(lastPart(folder.name));
}

function isTestModule({ name, scope }: Module): boolean {
  const isTest = (own: string): boolean => /^test(_|[A-Z])/.test(own);
  return (
    /^test_|_tests?$/.test(lastPart(name)) &&
    [...scope].some(([own, [binding]]) =>
      binding?.kind === "class" ? [...binding.scope.keys()].some(isTest) : binding?.kind === "function" && isTest(own),
    )
  );
}

function isBuildScript(module: Module): boolean {
  const name = lastPart(module.name);
  const imports = listImports(module);
  if (/^setup(_package)?$/.test(name)) {
    return (
      imports.some((from) => BUILD_TOOL.test(from)) ||
      ["configuration", "get_extensions"].some((own) => module.scope.has(own))
    );
  }
  return /^build_|_build$/.test(name) && imports.includes("cffi");
}

function listImports(module: Module): string[] {
  return module.statements.flatMap(({ statement }) =>
    statement.kind === "import" ? absoluteName(statement.module, module) : [],
  );
}
