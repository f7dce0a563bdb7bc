import { idParts, lastPart, parentPath } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import { findAuxiliary } from "./auxiliary.ts";
import { type Export, listExports } from "./exports.ts";
import { collectLineage } from "./lineage.ts";
import { type Program, resolveAttribute } from "./resolve.ts";
import { type ClassDefinition, isPrivate, type Module, type Target } from "./scope.ts";

/** One way for a user to reach a symbol. */
export interface Path {
  path: string;
  namespace: string;
  /** The warning that using this path gives. */
  deprecated?: string;
  /** It is in a module that only keeps old imports working, so any other path goes before it. */
  isFormer?: boolean;
}

export interface Surface {
  /** Each public module under each path to it, with what it exports. */
  namespaces: Map<string, { module: Module; exports: Export[] }>;
  /** The public paths of each symbol; the first is its id. */
  paths: Map<Exclude<Target, Module>, [Path, ...Path[]]>;
}

export function buildSurface(program: Program): Surface {
  const surface: Surface = { namespaces: new Map(), paths: new Map() };
  const lastResorts: Surface["paths"] = new Map();
  const externals = new Map<string, Exclude<Target, Module>>();

  function mount(id: string, module: Module, outer: Module[]): void {
    const exports = listExports(program, module);
    // A function or class with its module's name hides the module, which only `from … import` can still reach.
    const parent = program.modules.get(parentPath(id));
    const holder = parent && resolveAttribute(program, parent, lastPart(id));
    const isShadowed = !module.isPackage && (holder?.kind === "class" || holder?.kind === "function");
    if (!isShadowed) surface.namespaces.set(id, { module, exports });
    for (const { name, target, standing, binding } of exports) {
      if (standing === "unlisted") continue;
      const path = `${id}.${name}`;
      if (target.kind === "module") {
        const isMeant =
          isPrivate(target.name) || binding?.name !== lastPart(target.name) || module.listed?.names.has(name);
        const isNew = !program.modules.has(path) && target !== module && !outer.includes(target) && outer.length < 3;
        if (standing === "public" && isMeant && isNew) mount(path, target, [...outer, module]);
        continue;
      }
      const key = `${name} ${target.name}`;
      if (target.kind === "external" && !externals.has(key)) externals.set(key, target);
      add(
        standing === "implied" || isShadowed ? lastResorts : surface.paths,
        (target.kind === "external" && externals.get(key)) || target,
        {
          path,
          namespace: isShadowed ? parentPath(id) : id,
          deprecated: binding?.lazy?.deprecated,
          isFormer: standing === "former",
        },
      );
    }
  }

  function addNested(outer: ClassDefinition, paths: Path[], around: ClassDefinition[]): void {
    const { classes } = collectLineage(program, outer);
    const names = new Set<string>();
    for (const { scope } of classes)
      for (const [name, bindings] of scope) if (bindings[0]?.kind === "class") names.add(name);
    for (const name of names) {
      const [inner] = classes.flatMap((ancestor) => ancestor.scope.get(name) ?? []);
      if (inner?.kind !== "class" || isPrivate(name) || around.includes(inner)) continue;
      // A public ancestor shows its own nested classes.
      if (inner.owner !== outer && inner.owner && surface.paths.has(inner.owner)) continue;
      const nested = paths.map((each) => ({ ...each, path: `${each.path}.${name}` }));
      for (const path of nested) add(surface.paths, inner, path);
      addNested(inner, nested, [...around, inner]);
    }
  }

  /** `Line = OrderLine` in the body of `Order` reads as a nested class does. */
  function addClassAliases(outer: ClassDefinition, [{ path, namespace }]: [Path, ...Path[]]): void {
    for (const [name, [binding]] of outer.scope) {
      if (binding?.kind !== "variable" || !/^[A-Z].*[a-z]/.test(name)) continue;
      const target = resolveAttribute(program, outer, name);
      if (target?.kind === "class") surface.paths.get(target)?.push({ path: `${path}.${name}`, namespace });
    }
  }

  const isAuxiliary = findAuxiliary(program);
  for (const module of program.modules.values()) {
    if (!isPrivate(module.name) && !isAuxiliary(module)) mount(module.name, module, []);
  }
  for (const [target, paths] of lastResorts) if (!surface.paths.has(target)) surface.paths.set(target, paths);
  for (const [target, paths] of surface.paths) paths.sort((a, b) => comparePaths(target, a, b));
  // Last, so that a nested class's id follows from that of the class around it.
  for (const [target, paths] of [...surface.paths]) if (target.kind === "class") addNested(target, paths, [target]);
  for (const [target, paths] of [...surface.paths]) if (target.kind === "class") addClassAliases(target, paths);
  return surface;
}

function add(paths: Surface["paths"], target: Exclude<Target, Module>, path: Path): void {
  const known = paths.get(target);
  if (known) known.push(path);
  else paths.set(target, [path]);
}

function comparePaths(target: Exclude<Target, Module>, a: Path, b: Path): number {
  const home = target.kind === "external" ? "" : `${target.module.name}.`;
  const rank = ({ path, namespace, deprecated, isFormer }: Path): number[] => [
    Number(deprecated !== undefined || Boolean(isFormer)),
    idParts(path).length,
    Number(lastPart(path) !== lastPart(target.name)),
    Number(!home.startsWith(`${namespace}.`)),
  ];
  const [left, right] = [rank(a), rank(b)];
  return left.map((part, index) => part - (right[index] ?? 0)).find(Boolean) ?? byText(a.path, b.path);
}
