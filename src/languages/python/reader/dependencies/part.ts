// Reads some names of a dependency, and of its files only those that the names lead through.
import type { Parser } from "web-tree-sitter";
import type { LoadedDependency } from "../../../../content/language.ts";
import { idParts, isWithin, parentPath, relativePath } from "../../../../model/id.ts";
import { withinLimits } from "../../../../model/limits.ts";
import type { ApiSymbol } from "../../../../model/symbol.ts";
import { listExports } from "../names/exports.ts";
import { collectLineage } from "../names/lineage.ts";
import { buildProgram } from "../names/program.ts";
import { fullName, type Program, resolve } from "../names/resolve.ts";
import type { Module, Target } from "../names/scope.ts";
import { projectFiles, wheelFiles } from "../project/layout.ts";
import { collectModules } from "../project/modules.ts";
import { createContext, publicIdOf } from "../symbols/context.ts";
import { buildSymbols } from "../symbols/symbol.ts";
import { readOutlines, readSyntax, type Syntax } from "../syntax/outlines.ts";

/** A symbol, with the full names of the classes above it in the same dependency. */
export type ForeignSymbol = ApiSymbol & { ancestors: string[] };

/** By full name. A name that ends in `.*` stands for all that a star import gets. What is not found is left out. */
export function readPart(
  { name, files }: LoadedDependency,
  wanted: string[],
  parser: Parser,
): Map<string, ForeignSymbol> {
  const isWheel = [...files.keys()].some((path) => /^[^/]+\.dist-info\//.test(path));
  const modules = new Map(
    collectModules((isWheel ? wheelFiles : projectFiles)(files, { name })).map((one) => [one.name, one]),
  );
  const loaded = new Set<string>();
  const load = (path: string): void => {
    const parts = idParts(path);
    const prefixes = parts.map((_, index) => parts.slice(0, index + 1).join("."));
    for (const prefix of prefixes) if (modules.has(prefix)) loaded.add(prefix);
  };
  wanted.forEach(load);
  let syntax: Syntax | undefined;
  return withinLimits(name, (leftOut) => {
    for (;;) {
      const part = [...loaded].flatMap((each) => modules.get(each) ?? []);
      const paths = part.flatMap(({ source, stub }) => [source ?? [], stub ?? []].flat());
      syntax = readSyntax(parser, new Map(paths.map((path) => [path, files.get(path) ?? new Uint8Array()])), syntax);
      const program = buildProgram(part, readOutlines(syntax, leftOut));
      const targets = new Map(wanted.flatMap((path) => findTargets(program, path, load)));
      for (const target of targets.values()) {
        if (target.kind === "external") load(target.name);
        if (target.kind === "class") collectLineage(program, target).outside.forEach(load);
      }
      if (loaded.size === part.length) return readTargets(program, targets, parser);
    }
  });
}

function findTargets(program: Program, path: string, load: (path: string) => void): [string, Target][] {
  let module: Module | undefined;
  for (let outer = parentPath(path); outer && !module; outer = parentPath(outer)) module = program.modules.get(outer);
  if (!module) return [];
  const name = relativePath(path, module.name);
  if (name === "*" || !module.scope.has(name)) {
    for (const each of program.modules.values()) if (isWithin(each.name, module.name)) each.starSources.forEach(load);
  }
  if (name !== "*") return [[path, resolve(program, { module }, name)]];
  // What the module imports from its own distribution counts once that is loaded.
  if (module.isPackage)
    for (const [binding] of module.scope.values()) if (binding?.kind === "import") load(binding.from);
  const exports = listExports(program, module).filter(({ standing }) => standing === "public");
  return exports.map((one) => [`${parentPath(path)}.${one.name}`, one.target]);
}

function readTargets(program: Program, targets: Map<string, Target>, parser: Parser): Map<string, ForeignSymbol> {
  const context = createContext(program, parser);
  return new Map(
    [...targets].flatMap(([path, target]): [string, ForeignSymbol][] => {
      if (target.kind === "module" || target.kind === "external" || target.kind === "unknown") return [];
      const [symbol] = buildSymbols(context, target, [{ path, namespace: parentPath(path) }]);
      const classes = target.kind === "class" ? collectLineage(program, target).classes : [];
      const ancestors = classes.flatMap((one) => [fullName(one), publicIdOf(context, one) ?? fullName(one)]);
      return symbol ? [[path, { ...symbol, ancestors }]] : [];
    }),
  );
}
