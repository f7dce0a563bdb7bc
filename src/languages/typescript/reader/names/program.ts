// The files that the entry points reach, each parsed once.

import { posix } from "node:path";
import { isJavaScript } from "../../semantics/module-path.ts";
import { findOwner, type Installation } from "../dependencies.ts";
import { createDeclarer, GENERATED } from "../javascript/declarations.ts";
import { ownImport, typesAt } from "../manifest.ts";
import type { Parse, Source } from "../syntax.ts";
import { bind, type Defer, type Entity, emptyTable, isModule, type Link, type Scope, type Table } from "./scope.ts";

export interface Program {
  sources: Source[];
  globals: Table;
  /** The `declare module "name"` blocks that belong to no file of the package. */
  ambient: Map<string, Entity>;
  /** The JavaScript files that may export more than was seen. */
  dynamic: Set<string>;
  /** Relative imports that lead nowhere → the file that has them. */
  missing: Map<string, string>;
  /** The steps that are being followed. Re-exports may form a loop, which ends at one of these. */
  following: Set<Link | Table | Entity>;
  moduleAt(file: string): Entity;
  /** The file that a specifier leads to. Nothing for a package that is not loaded. */
  fileFor(specifier: string, importer: Source): string | undefined;
  /** Nothing for a package that is not loaded. */
  moduleFor(specifier: string, importer: Source): Entity | undefined;
}

export function buildProgram(
  files: Installation,
  fields: Record<string, unknown>,
  roots: string[],
  parse: Parse,
): Program {
  const modules = new Map<string, Entity>();
  const resolved = new Map<string, string | undefined>();
  const blocks: Parameters<Defer>[] = [];
  const defer: Defer = (...block) => void blocks.push(block);
  const pending: Parameters<Program["moduleFor"]>[] = [];
  const foreignAmbient = new Map<string, Entity>();
  const declare = createDeclarer(files, parse);
  let isFollowing = false;
  const program: Program = {
    sources: [],
    globals: emptyTable(),
    ambient: new Map(),
    missing: new Map(),
    following: new Set(),
    dynamic: new Set(),
    moduleAt,
    fileFor,
    moduleFor(specifier, importer) {
      const file = fileFor(specifier, importer);
      const ambient = findOwner(file) ? undefined : (program.ambient.get(specifier) ?? foreignAmbient.get(specifier));
      return ambient ?? (file === undefined ? undefined : moduleAt(file));
    },
  };

  function fileFor(specifier: string, importer: Source): string | undefined {
    // The checker names a module that is out of sight by its whole path.
    if (specifier.startsWith("/")) return typesAt(files, specifier.slice(1));
    if (specifier.startsWith(GENERATED)) return specifier;
    const relative = /^\.\.?(\/|$)/.test(specifier);
    const key = relative ? `./${posix.join(posix.dirname(importer.path), specifier)}` : specifier;
    if (!resolved.has(key)) {
      const found = relative
        ? typesAt(files, key)
        : (ownImport(files, fields, specifier) ?? files.resolve(specifier, isJavaScript(importer.path)));
      const isAsset = /\.(json|s?css|svg|png)$/.test(key);
      if (relative && !found && !isAsset && !findOwner(importer.path)) program.missing.set(key.slice(2), importer.path);
      resolved.set(key, found ?? (relative && !isAsset ? key.slice(2) : undefined));
    }
    return resolved.get(key);
  }

  function moduleAt(file: string): Entity {
    const known = modules.get(file);
    if (known) return known;
    const table = emptyTable();
    const module: Entity = { name: "", declarations: [], table };
    modules.set(file, module);
    const declared = isJavaScript(file) || file.startsWith(GENERATED) ? declare(file) : undefined;
    const bytes = declared ? undefined : files.get(file);
    const source = declared?.source ?? (bytes && parse(file, bytes));
    if (declared?.isOpen) program.dynamic.add(file);
    if (!source || source.error || declared?.isOpen) table.unread = file;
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

  /** What the package adds to a dependency is part of that module, and is also shown as its own. */
  function tablesFor(name: string, { source }: Scope): Table[] {
    const file = isModule(source) ? fileFor(name, source) : undefined;
    const isForeign = findOwner(source.path) !== undefined;
    const ambient = isForeign ? foreignAmbient : program.ambient;
    const isShown = !file || (findOwner(file) && !isForeign);
    if (isShown && !ambient.has(name)) ambient.set(name, { name: "", declarations: [], table: emptyTable() });
    return [file ? moduleAt(file) : undefined, isShown ? ambient.get(name) : undefined].flatMap(
      (one) => one?.table ?? [],
    );
  }

  for (const root of roots) moduleAt(root);
  for (const [{ id, body }, parent] of blocks) {
    for (const table of id.type === "Literal" ? tablesFor(id.value, parent) : [program.globals])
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
