// From a name to what it stands for, through imports and re-exports.

import type { Node } from "oxc-parser";
import { checkChain } from "../../../../model/limits.ts";
import { dottedName } from "../syntax.ts";
import type { Program } from "./program.ts";
import type { Entity, Link, Scope, Table } from "./scope.ts";

/** One of the package's entities, or a name from elsewhere: a module's specifier, or none for a global, and a path. */
export type Target =
  | { entity: Entity; typeOnly?: boolean }
  | { entity?: undefined; from?: string; importer?: string; path: string[]; unread?: string; typeOnly?: boolean };

export type Meaning = "type" | "value" | "any";

const TYPES = /^(Class|TSInterface|TSTypeAlias|TSEnum)Declaration$/;
const TYPES_ALONE = /^(TSInterface|TSTypeAlias|TSModule)Declaration$/;

export function hasValue({ declarations }: Entity): boolean {
  return declarations.some(({ node }) => !TYPES_ALONE.test(node.type));
}

function guarded<T>({ following }: Program, step: Link | Table | Entity, compute: () => T | undefined): T | undefined {
  if (following.has(step)) return undefined;
  following.add(step);
  try {
    return compute();
  } finally {
    following.delete(step);
  }
}

export function follow(program: Program, link: Link, meaning: Meaning = "any"): Target {
  const { from, path, scope } = link;
  // A link takes up to three steps: a module's table, its export, and the name that this stands for.
  checkChain(program.following.size / 3, "aliases or re-exports", scope.source.path);
  const target = guarded(program, link, () => {
    const [first = "", ...rest] = path;
    if (from === undefined) {
      const start = lookUp(program, scope, first, rest.length ? "namespace" : meaning);
      return rest.reduce((outer, name) => inside(program, outer, name), start);
    }
    const entity = program.moduleFor(from, scope.source);
    if (!entity) return { from, path, importer: scope.source.path };
    const assigned = entity.table?.assigned;
    if (assigned && !path.length) return follow(program, assigned);
    return path.reduce<Target>((outer, name) => inside(program, outer, name), { entity });
  }) ?? { path };
  return link.typeOnly ? { ...target, typeOnly: true } : target;
}

/** The link that a type's name, a `typeof` or an `import()` type makes. */
export function resolveLink(name: Node, scope: Scope): Link {
  return name.type === "TSImportType"
    ? { scope, from: name.source.value, path: dottedName(name.qualifier) }
    : { scope, path: dottedName(name) };
}

function lookUp(program: Program, start: Scope, name: string, meaning: Meaning | "namespace"): Target {
  const tables: Table[] = [];
  for (let scope: Scope | undefined = start; scope; scope = scope.parent) tables.push(scope.table);
  for (const table of [...tables, program.globals]) {
    const [entity, link] = [table.locals.get(name), table.imports.get(name)];
    if (entity && means(entity, meaning)) return { entity: forwarded(program, entity) ?? entity };
    if (link) return follow(program, link);
  }
  return { path: [name] };
}

function means(entity: Entity, meaning: Meaning | "namespace"): boolean {
  if (meaning === "type") return entity.declarations.some(({ node }) => TYPES.test(node.type));
  return meaning === "any" || entity.table !== undefined || hasValue(entity);
}

/** What is not found keeps its name, which may be that of a property or an enum's member. */
function inside(program: Program, outer: Target, name: string): Target {
  if (!outer.entity) return { ...outer, path: [...outer.path, name] };
  const { table } = outer.entity;
  const found = table && exported(program, table, name);
  if (found) return outer.typeOnly ? { ...found, typeOnly: true } : found;
  return { path: [outer.entity.name, name].filter(Boolean), unread: table?.unread };
}

export function exported(program: Program, table: Table, name: string): Target | undefined {
  const link = table.exports.get(name);
  if (link) return follow(program, link);
  if (table.assigned) {
    const whole = follow(program, table.assigned);
    if (name === "default") return whole;
    const inner = whole.entity?.table;
    return inner && guarded(program, table, () => exported(program, inner, name));
  }
  if (name === "default") return undefined;
  return guarded(program, table, () => {
    for (const star of table.stars) {
      const inner = follow(program, star).entity?.table;
      const found = inner && exported(program, inner, name);
      if (found) return star.typeOnly ? { ...found, typeOnly: true } : found;
    }
    const unread = table.stars.map((star) => follow(program, star).entity?.table?.unread).find(Boolean);
    return unread ? { path: [name], unread } : undefined;
  });
}

/** The names that a module exports, the packages that it re-exports whole, and the unread files that may add more. */
export function collectNames(
  program: Program,
  start: Table,
): { names: Set<string>; packages: Target[]; unread: string[] } {
  const found = { names: new Set<string>(), packages: [] as Target[], unread: [] as string[] };
  const tables = new Set([start]);
  for (const table of tables) {
    if (table.unread) found.unread.push(table.unread);
    for (const name of table.exports.keys()) if (name !== "default" || table === start) found.names.add(name);
    for (const link of [...table.stars, ...(table.assigned ? [table.assigned] : [])]) {
      const target = follow(program, link);
      if (target.entity?.table) tables.add(target.entity.table);
      else if (!target.entity && target.from && link !== table.assigned) found.packages.push(target);
    }
  }
  return found;
}

/** What `const X: typeof Y` is another name for: a function, a namespace, or with `type X = Y` beside it a class. */
export function findOriginal(program: Program, entity: Entity): Entity | undefined {
  const variable = entity.declarations.find(({ node }) => node.type === "VariableDeclarator");
  if (variable?.node.type !== "VariableDeclarator") return undefined;
  const query = variable.node.id.typeAnnotation?.typeAnnotation;
  const name = query ? query.type === "TSTypeQuery" && !query.typeArguments && query.exprName : variable.node.init;
  const original =
    name && guarded(program, entity, () => follow(program, resolveLink(name, variable.scope), "value").entity);
  if (!original || original === entity) return undefined;
  const others = entity.declarations.filter((one) => one !== variable);
  const namesIt = others.every(({ node, scope }) => {
    const type = node.type === "TSTypeAliasDeclaration" ? node.typeAnnotation : undefined;
    const link = type && resolveLink(type.type === "TSTypeReference" ? type.typeName : type, scope);
    return link && follow(program, link, "type").entity === original;
  });
  return namesIt && others.length > 0 === means(original, "type") ? original : undefined;
}

/** A deprecated name stays a symbol of its own, so that the notice is seen. */
function forwarded(program: Program, entity: Entity): Entity | undefined {
  const deprecated = entity.declarations.some(({ comment }) => comment?.includes("@deprecated"));
  const original = deprecated ? undefined : findOriginal(program, entity);
  // An object of the same type as another is not that other.
  const isLookalike = [entity, original].every((one) =>
    one?.declarations.every(({ node }) => node.type === "VariableDeclarator" && node.id.typeAnnotation),
  );
  return isLookalike ? undefined : original;
}
