import type { Node } from "web-tree-sitter";
import {
  fieldOf,
  readAssignments,
  readCommentDocs,
  readDocstring,
  readImports,
  readParameters,
  readTypeParameters,
  readTypeStatement,
} from "./definitions.ts";
import { readExpression, type Source } from "./expression.ts";
import { readKeywordUse } from "./keyword-use.ts";
import { type ClassStatement, type Expression, type FunctionStatement, itemsOf, type Statement } from "./outline.ts";
import { childrenOf, textOf } from "./parser.ts";

/** Where a block stands, which decides how much of it is kept. `setup` is a body whose assignments matter. */
export type StatementPlace =
  { kind: "module" | "setup" | "getter" | "function" } | { kind: "class"; setup: Set<string> };

const CONSTRUCTORS = ["__init__", "__post_init__", "__attrs_post_init__"];
export const KEPT_CALL =
  /^(?:(?:\w+\.)*warn|__all__\.\w+|(?:super\([^)]*\)|[\w.]+)\.__init__)\s*\(|^[\w.]+\(\s*(?:\w+=)?globals\(\)/;
export const WARNS = /\bwarn\(/;
const MOST_BRANCHES = 50;
const MAYBE: Expression = { kind: "other", text: "" };

export function readModuleBody(root: Node, source: Source): Statement[] {
  return readBlock(root, source, { kind: "module" });
}

function readBlock(block: Node | null | undefined, source: Source, place: StatementPlace): Statement[] {
  const nodes = childrenOf(block);
  return nodes.flatMap((node, index) => {
    const statements = readStatement(node, source, place);
    const [first] = statements;
    if (first?.kind === "assign" && !node.type.endsWith("with_statement")) {
      first.docs = readDocstring(nodes[index + 1], source) ?? readCommentDocs(node, source);
    }
    return statements;
  });
}

function readStatement(node: Node, source: Source, place: StatementPlace): Statement[] {
  const declares = place.kind === "module" || place.kind === "class";
  const inner = (block: Node | null | undefined): Statement[] => readBlock(block, source, place);
  switch (node.type) {
    case "expression_statement": {
      const child = node.firstNamedChild;
      const type = child?.type;
      if (child && type?.endsWith("assignment")) {
        // Of an ordinary function's variables, only a warning's message matters, and a parameter that is handed on.
        const isKept = place.kind !== "function" || /^\w+ = (?:[(\s]*f?["']|\w+$)/.test(textOf(child, source.text));
        return isKept ? readAssignments(child, source) : [];
      }
      if (!child || type !== "call" || !KEPT_CALL.test(textOf(child, source.text))) return [];
      return [{ kind: "call", call: readExpression(child, source) }];
    }
    case "pass_statement":
      return (declares && source.statements?.get(node.startIndex)) || [];
    case "import_statement":
    case "import_from_statement":
      return readImports(node, source);
    case "type_alias_statement":
      return declares ? readTypeStatement(node, source) : [];
    case "decorated_definition":
    case "function_definition":
    case "class_definition":
      return declares ? readDefinition(node, source, place) : [];
    case "delete_statement":
      return childrenOf(declares ? node : undefined)
        .map((child) => readExpression(child, source))
        .flatMap((target) => itemsOf(target) ?? target)
        .flatMap((name) => (typeof name === "string" ? { kind: "delete", name } : []));
    case "return_statement": {
      const value = node.firstNamedChild;
      return [{ kind: "return", value: value ? readExpression(value, source) : undefined }];
    }
    case "raise_statement":
      return place.kind === "getter" ? [{ kind: "raise" }] : [];
    case "if_statement":
      return readBranches([node, ...node.childrenForFieldName("alternative")], source, place);
    case "try_statement": {
      const [block, ...clauses] = childrenOf(node);
      const blocks = (type: string): Statement[] =>
        clauses.filter((clause) => clause.type === type).flatMap((clause) => inner(childrenOf(clause).at(-1)));
      const body = [...inner(block), ...blocks("else_clause")];
      return [{ kind: "try", body, otherwise: blocks("except_clause") }, ...blocks("finally_clause")];
    }
    case "with_statement":
      return inner(node.childForFieldName("body"));
    case "for_statement":
    case "while_statement":
    case "match_statement":
    case "case_clause": {
      // What a loop binds in a module or class is scratch, not API.
      if (declares && /^(for|while)/.test(node.type)) return [];
      const body = inner(node.childForFieldName("body") ?? node.childForFieldName("consequence"));
      return body.length ? [{ kind: "if", test: MAYBE, body, otherwise: [] }] : [];
    }
    default:
      return [];
  }
}

function readBranches(clauses: Node[], source: Source, place: StatementPlace): Statement[] {
  let otherwise: Statement[] = [];
  const far: Statement[][] = [];
  for (const [index, clause] of clauses.toReversed().entries()) {
    // Generated code has thousands of `elif`. They stand side by side in runs, since each is a level of the outline.
    if (index % MOST_BRANCHES === 0) far.push(otherwise.splice(0));
    const consequence = clause.childForFieldName("consequence");
    const body = readBlock(consequence ?? clause.childForFieldName("body"), source, place);
    if (!consequence) otherwise = body;
    else if (body.length || otherwise.length) {
      otherwise = [{ kind: "if", test: fieldOf(clause, "condition", source) ?? MAYBE, body, otherwise }];
    }
  }
  return [...far.flat(), ...otherwise];
}

export function readDefinition(outer: Node, source: Source, place: StatementPlace): Statement[] {
  const parts = outer.type === "decorated_definition" ? childrenOf(outer) : [outer];
  const node = parts.pop();
  const name = node && fieldOf(node, "name", source);
  if (!node || typeof name !== "string") return [];
  const block = node.childForFieldName("body");
  const common = {
    name,
    decorators: parts.flatMap(({ firstNamedChild: child }) => (child ? readExpression(child, source) : [])),
    typeParameters: readTypeParameters(node.childForFieldName("type_parameters"), source),
    docs: readDocstring(findFirstStatement(block), source),
  };
  if (node.type === "class_definition") {
    const bases = childrenOf(node.childForFieldName("superclasses")).map((base) => readExpression(base, source));
    const methods = source.statements ? [] : childrenOf(block);
    const texts = methods.map((method) => textOf(method.childForFieldName("definition") ?? method, source.text));
    const body = readBlock(block, source, { kind: "class", setup: listSetupNames(name, texts) });
    return [{ kind: "class", ...common, bases, body } satisfies ClassStatement];
  }
  const statement: FunctionStatement = {
    kind: "function",
    ...common,
    parameters: readParameters(node.childForFieldName("parameters"), source),
    returns: fieldOf(node, "return_type", source),
  };
  if (source.text.startsWith("async", node.startIndex)) {
    statement.async = true;
    if (block?.descendantsOfType("yield").some((found) => functionAround(found)?.id === node.id)) {
      statement.generator = true;
    }
  }
  const isSetup = isSetupAt(place, name);
  const kind = name === "__getattr__" ? "getter" : isSetup ? "setup" : "function";
  if (kind !== "function" || (block && WARNS.test(textOf(block, source.text)))) {
    statement.body = readBlock(block, source, { kind });
    if (isSetup) statement.setup = true;
  }
  const rest = statement.parameters.find(({ passing }) => passing === "rest-keywords");
  const keywordUse = rest && block && readKeywordUse(block, rest.name, source);
  if (keywordUse) statement.keywordUse = keywordUse;
  return [statement];
}

export function isSetupAt(place: StatementPlace, name: string): boolean {
  return place.kind === "class" && place.setup.has(name);
}

export function findFirstStatement(block: Node | null): Node | null {
  const first = block?.firstNamedChild ?? null;
  // Each step to a sibling starts again from the first, which is slow below a long comment.
  return first?.isExtra ? (childrenOf(block)[0] ?? null) : first;
}

/** The constructors of a class, and the methods that they call on the instance or on the class. */
export function listSetupNames(className: string, definitions: string[]): Set<string> {
  const names = new Set(CONSTRUCTORS);
  for (const text of definitions) {
    const [, name = "", receiver] = /^def\s+(__\w+)\s*\(\s*(\w+)/.exec(text) ?? [];
    if (!CONSTRUCTORS.includes(name)) continue;
    for (const { 1: method = "", index } of text.matchAll(/\.(\w+)\(/g)) {
      if (text.endsWith(receiver ?? "", index) || text.endsWith(className, index)) names.add(method);
    }
  }
  return names;
}

export function functionAround(node: Node): Node | null {
  let parent = node.parent;
  while (parent && parent.type !== "function_definition" && parent.type !== "lambda") parent = parent.parent;
  return parent;
}
