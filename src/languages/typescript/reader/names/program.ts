// The files that the entry points reach, each parsed once.
import { posix } from "node:path";
import type { Files } from "../../../../model/release.ts";
import { ownImport, typesAt } from "../manifest.ts";
import type { Parse, Source } from "../syntax.ts";
import { bind, type Defer, type Entity, emptyTable, isModule, type Link, type Scope, type Table } from "./scope.ts";

export interface Program {
  sources: Source[];
  globals: Table;
  /** The `declare module "name"` blocks that belong to no file of the package. */
  ambient: Map<string, Entity>;
  /** Relative imports that lead nowhere → the file that has them. */
  missing: Map<string, string>;
  /** The steps that are being followed. Re-exports may form a loop, which ends at one of these. */
  following: Set<Link | Table | Entity>;
  moduleAt(file: string): Entity;
  /** Nothing for another package. */
  moduleFor(specifier: string, importer: Source): Entity | undefined;
}

export function buildProgram(files: Files, fields: Record<string, unknown>, roots: string[], parse: Parse): Program {
  const modules = new Map<string, Entity>();
  const resolved = new Map<string, string | undefined>();
  const blocks: Parameters<Defer>[] = [];
  const defer: Defer = (...block) => void blocks.push(block);
  const pending: Parameters<Program["moduleFor"]>[] = [];
  let isFollowing = false;
  const program: Program = {
    sources: [],
    globals: emptyTable(),
    ambient: new Map(),
    missing: new Map(),
    following: new Set(),
    moduleAt,
    moduleFor(specifier, importer) {
      const file = fileFor(specifier, importer);
      return program.ambient.get(specifier) ?? (file === undefined ? undefined : moduleAt(file));
    },
  };

  function fileFor(specifier: string, importer: Source): string | undefined {
    const relative = /^\.\.?(\/|$)/.test(specifier);
    const key = relative ? `./${posix.join(posix.dirname(importer.path), specifier)}` : specifier;
    if (!resolved.has(key)) {
      const found = relative ? typesAt(files, key) : ownImport(files, fields, specifier);
      const isAsset = /\.(json|s?css|svg|png)$/.test(key);
      if (relative && !found && !isAsset) program.missing.set(key.slice(2), importer.path);
      resolved.set(key, found ?? (relative && !isAsset ? key.slice(2) : undefined));
    }
    return resolved.get(key);
  }

  function moduleAt(file: string): Entity {
    const known = modules.get(file);
    if (known) return known;
    const [table, bytes] = [emptyTable(), files.get(file)];
    const module: Entity = { name: "", declarations: [], table };
    modules.set(file, module);
    const source = bytes && parse(file, bytes);
    if (!source || source.error) table.unread = file;
    if (!source) return module;
    program.sources.push(source);
    const own = isModule(source) ? table : program.globals;
    bind(source.statements, { table: own, source }, defer, own === program.globals);
    const links = [...own.imports.values(), ...own.exports.values(), ...own.stars];
    for (const { from, scope } of links.reverse()) if (from !== undefined) pending.push([from, scope.source]);
    for (const path of source.references.toReversed()) pending.push([`./${path}`, source]);
    // Imports may lead through thousands of files, so the outermost call follows them all.
    if (isFollowing) return module;
    isFollowing = true;
    for (let next = pending.pop(); next; next = pending.pop()) program.moduleFor(...next);
    isFollowing = false;
    return module;
  }

  function tableFor(name: string, { source }: Scope): Table {
    const file = isModule(source) ? fileFor(name, source) : undefined;
    const module = file ? moduleAt(file) : (program.ambient.get(name) ?? { name: "", declarations: [] });
    if (!file) program.ambient.set(name, module);
    module.table ??= emptyTable();
    return module.table;
  }

  for (const root of roots) moduleAt(root);
  for (const [{ id, body }, parent] of blocks) {
    const table = id.type === "Literal" ? tableFor(id.value, parent) : program.globals;
    bind(body?.body ?? [], { table, source: parent.source, parent }, defer, true);
  }
  // An empty global interface only makes sure that a type of the platform has a name.
  for (const [name, { declarations }] of program.globals.locals) {
    const isEmpty =
      declarations.length > 0 &&
      declarations.every(
        ({ node }) => node.type === "TSInterfaceDeclaration" && !node.body.body.length && !node.extends.length,
      );
    if (isEmpty) for (const names of [program.globals.locals, program.globals.exports]) names.delete(name);
  }
  return program;
}
