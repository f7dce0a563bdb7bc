// What each file and namespace declares, imports and exports. Nothing is resolved yet.
import type { Node, Statement, TSGlobalDeclaration, TSModuleDeclaration } from "oxc-parser";
import { boundNames, dottedName, isDeclarationFile, keyName, type Source } from "../syntax.ts";

/** Everything that is declared under one name: a value, a type and a namespace may all be. */
export interface Entity {
  name: string;
  declarations: Declaration[];
  /** What it holds as a namespace or a module. */
  table?: Table;
}

export interface Declaration {
  node: Node;
  scope: Scope;
  comment?: string;
  /** A variable that can be assigned. */
  mutable?: boolean;
}

/** A name that stands for another: `path` in the module `from`, or without one in `scope`. */
export interface Link {
  scope: Scope;
  from?: string;
  path: string[];
  typeOnly?: boolean;
}

/** The names of a module or namespace, which all its blocks share. */
export interface Table {
  locals: Map<string, Entity>;
  imports: Map<string, Link>;
  exports: Map<string, Link>;
  stars: Link[];
  /** `export =` */
  assigned?: Link;
  /** The file that would have filled it, had it parsed. */
  unread?: string;
}

export interface Scope {
  table: Table;
  source: Source;
  parent?: Scope;
}

/** Takes a `declare global` or `declare module "name"` block. */
export type Defer = (block: TSModuleDeclaration | TSGlobalDeclaration, scope: Scope) => void;

export function emptyTable(): Table {
  return { locals: new Map(), imports: new Map(), exports: new Map(), stars: [] };
}

export function isModule({ statements }: Source): boolean {
  return statements.some(
    (statement) =>
      /^(Import|Export|TSExportAssignment)/.test(statement.type) ||
      (statement.type === "TSImportEqualsDeclaration" &&
        statement.moduleReference.type === "TSExternalModuleReference"),
  );
}

export function bind(statements: Statement[], scope: Scope, defer: Defer, ambient = false): void {
  const { table, source } = scope;
  const declared = ambient || isDeclarationFile(source.path);
  // Declarations are all exported, marked or not, until a statement lists the exports.
  const exportsAll = declared && !statements.some(listsExports);

  function entityNamed(name: string, exported: boolean): Entity {
    const entity = table.locals.get(name) ?? { name, declarations: [] };
    table.locals.set(name, entity);
    if (exported) table.exports.set(name, { scope, path: [name] });
    return entity;
  }

  function declare(node: Node, exported: boolean, comment: string | undefined): void {
    if (node.type === "VariableDeclaration") {
      for (const one of node.declarations) {
        const declaration = { node: one, scope, comment, mutable: node.kind !== "const" };
        for (const name of boundNames(one.id)) entityNamed(name, exported).declarations.push(declaration);
      }
    } else if (node.type === "TSModuleDeclaration") {
      const [first, ...inner] = node.kind === "global" ? [] : dottedName(node.id);
      if (first === undefined) return void defer(node, scope);
      let entity = entityNamed(first, exported);
      let within = enter(entity, scope);
      for (const name of inner) {
        entity = within.table.locals.get(name) ?? { name, declarations: [] };
        within.table.locals.set(name, entity);
        within.table.exports.set(name, { scope: within, path: [name] });
        within = enter(entity, within);
      }
      entity.declarations.push({ node, scope, comment });
      bind(node.body?.body ?? [], within, defer, declared || node.declare);
    } else if (node.type === "TSImportEqualsDeclaration") {
      const target = node.moduleReference;
      const from = target.type === "TSExternalModuleReference" ? target.expression.value : undefined;
      table.imports.set(node.id.name, { scope, from, path: dottedName(target), typeOnly: node.importKind === "type" });
      if (exported) table.exports.set(node.id.name, { scope, path: [node.id.name] });
    } else if ("id" in node && node.id?.type === "Identifier" && node.type !== "TSNamespaceExportDeclaration") {
      entityNamed(node.id.name, exported).declarations.push({ node, scope, comment });
    }
  }

  function linkTo(node: Node, comment: string | undefined): Link {
    const isDeclaration = /Declar/.test(node.type);
    const path = dottedName(isDeclaration && "id" in node ? node.id : node);
    if (isDeclaration || !path.length) {
      entityNamed(path[0] ?? "default", false).declarations.push({ node, scope, comment });
    }
    return { scope, path: path.length ? path : ["default"] };
  }

  for (const statement of statements) {
    const comment = source.comments.get(statement.start);
    const from = "source" in statement ? statement.source?.value : undefined;
    if (statement.type === "ImportDeclaration") {
      if (statement.specifiers.length === 0) table.imports.set(`"${from}"`, { scope, from, path: [] });
      for (const one of statement.specifiers) {
        const named = one.type === "ImportSpecifier";
        const path = named ? [keyName(one.imported)] : one.type === "ImportDefaultSpecifier" ? ["default"] : [];
        const typeOnly = statement.importKind === "type" || (named && one.importKind === "type");
        table.imports.set(one.local.name, { scope, from, path, typeOnly });
      }
    } else if (statement.type === "ExportNamedDeclaration") {
      if (statement.declaration) declare(statement.declaration, true, comment);
      for (const { local, exported, exportKind } of statement.specifiers) {
        const typeOnly = statement.exportKind === "type" || exportKind === "type";
        table.exports.set(keyName(exported), { scope, from, path: [keyName(local)], typeOnly });
      }
    } else if (statement.type === "ExportAllDeclaration") {
      const link = { scope, from, path: [], typeOnly: statement.exportKind === "type" };
      if (statement.exported) table.exports.set(keyName(statement.exported), link);
      else table.stars.push(link);
    } else if (statement.type === "ExportDefaultDeclaration") {
      table.exports.set("default", linkTo(statement.declaration, comment));
    } else if (statement.type === "TSExportAssignment") {
      table.assigned = linkTo(statement.expression, comment);
    } else declare(statement, exportsAll && statement.type !== "TSImportEqualsDeclaration", comment);
  }
}

function enter(entity: Entity, parent: Scope): Scope {
  entity.table ??= emptyTable();
  return { table: entity.table, source: parent.source, parent };
}

function listsExports(statement: Statement): boolean {
  if (statement.type === "ExportNamedDeclaration") return !statement.declaration;
  if (statement.type === "ExportDefaultDeclaration") return !/Declar/.test(statement.declaration.type);
  return statement.type === "ExportAllDeclaration" || statement.type === "TSExportAssignment";
}
