// Every path by which a user can reach something.

import { idParts, lastPart } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import { moduleId, REQUIRED, STAR } from "../../semantics/module-path.ts";
import { parseComment } from "../comments.ts";
import { findOwner } from "../dependencies.ts";
import type { EntryPoint } from "../manifest.ts";
import type { Program } from "./program.ts";
import { collectNames, exported, type Target } from "./resolve.ts";
import type { Entity, Table } from "./scope.ts";

export interface Path {
  id: string;
  namespace: string;
  typeOnly?: boolean;
}

export interface Surface {
  /** The best path first. */
  paths: Map<Entity, Path[]>;
  /** Re-exports from other packages. */
  foreign: [Path, Target][];
  /** Paths that work, but are marked `@internal`. */
  internal: Path[];
  /** The modules and namespaces by path. */
  namespaces: Map<string, Entity | undefined>;
  /** A file that could not be read → the paths that it might define. */
  unread: Map<string, string[]>;
}

/** Modules that all export each other have more paths than anyone writes. */
const MOST_PATHS = 32;

export function buildSurface(program: Program, name: string, entryPoints: EntryPoint[]): Surface {
  const surface: Surface = { paths: new Map(), foreign: [], internal: [], namespaces: new Map(), unread: new Map() };
  const pending: { table: Table; at: Path; within: Table[] }[] = [];
  const visits = new Map<Table, number>();
  const lose = (file: string, id: string): unknown =>
    surface.unread.set(file, [...(surface.unread.get(file) ?? []), id]);

  function addPath(target: Target, at: Path, within?: Table[]): void {
    const { entity } = target;
    const path = { ...at, typeOnly: at.typeOnly || target.typeOnly };
    if (!entity) return void (target.unread ? lose(target.unread, path.id) : surface.foreign.push([path, target]));
    // A dependency's globals are not this package's.
    if (at.id.startsWith("globalThis.") && entity.declarations.every(({ scope }) => findOwner(scope.source.path)))
      return;
    if (isInternal(entity)) return void surface.internal.push(path);
    const isSymbol = entity.declarations.some(({ node }) => node.type !== "TSModuleDeclaration");
    if (isSymbol) surface.paths.set(entity, [...(surface.paths.get(entity) ?? []), path]);
    const { table } = entity;
    if (!table || !within || (visits.get(table) ?? 0) > MOST_PATHS) return;
    // A module may export itself, as `z` or `default`. That is followed once.
    if (within.filter((outer) => outer === table).length > (within.at(-1) === table ? 1 : 0)) return;
    visits.set(table, (visits.get(table) ?? 0) + 1);
    if (!isSymbol) surface.namespaces.set(path.id, entity);
    pending.push({ table, at: isSymbol ? path : { ...path, namespace: path.id }, within: [...within, table] });
  }

  function open(id: string, table: Table | undefined, required = table): void {
    if (!table) return;
    surface.namespaces.set(id, undefined);
    pending.push({ table, at: { id, namespace: id }, within: [table] });
    const whole = exported(program, table, "default");
    if (table.assigned && whole) addPath(whole, { id: `${id}.default`, namespace: id });
    if (required?.assigned && whole?.entity) addPath(whole, { id: `${id}.${REQUIRED}`, namespace: id });
  }

  for (const { subpath, file, required } of entryPoints) {
    if (!file || program.ambient.has(name + subpath)) continue;
    open(moduleId(name + subpath), program.moduleAt(file).table, program.moduleAt(required ?? file).table);
  }
  for (const [specifier, module] of program.ambient) open(moduleId(specifier), module.table);
  if (program.globals.exports.size) open("globalThis", program.globals);

  for (const { table, at, within } of pending) {
    const { names, packages, unread } = collectNames(program, table);
    for (const file of unread) lose(file, `${at.id}.*`);
    for (const star of packages) {
      if (!star.entity) addPath({ ...star, path: [] }, { ...at, id: `${at.id}.${STAR}${moduleId(star.from ?? "")}` });
    }
    for (const key of names) {
      const target = exported(program, table, key);
      if (target) addPath(target, { ...at, id: `${at.id}.${moduleId(key)}` }, within);
    }
  }
  const root = `${moduleId(name)}.`;
  for (const [entity, paths] of surface.paths)
    paths.sort(
      (a, b) => rank(a, entity, root) - rank(b, entity, root) || a.id.length - b.id.length || byText(a.id, b.id),
    );
  return surface;
}

/** A name before `default`, the main entry before a subpath, few dots before many, no `_`, and the declared name. */
function rank({ id }: Path, { name }: Entity, root: string): number {
  const parts = idParts(id);
  const last = lastPart(id);
  const unnamed = parts.includes(REQUIRED) ? 2 : Number(parts.includes("default"));
  return (
    unnamed * 1e4 +
    (id.startsWith(root) ? 0 : 1e3) +
    parts.length * 4 +
    (last.startsWith("_") ? 2 : 0) +
    Number(last !== name)
  );
}

function isInternal({ declarations }: Entity): boolean {
  return (
    declarations.length > 0 &&
    declarations.every(({ comment }) => comment?.includes("@internal") && parseComment(comment).internal)
  );
}
