import type { Node, Parser } from "web-tree-sitter";
import { distinct } from "../../../../model/order.ts";
import { readDocstring } from "./definitions.ts";
import type { Outline, Statement } from "./outline.ts";
import { textOf, withTree } from "./parser.ts";
import { respelled } from "./respell.ts";
import { findFirstStatement, functionAround, readModuleBody } from "./statements.ts";

/** The outline of a file that may have syntax errors. */
export function outlineOfWhole(parser: Parser, text: string): Outline {
  const outline = buildOutline(parser, text);
  if (!outline) return unreadOutline(text, "it has too many syntax errors to be read as Python");
  if (outline.errorLine === undefined) return outline;
  const second = buildOutline(parser, respelled(text));
  return second && second.errorLine === undefined ? second : outline;
}

function buildOutline(parser: Parser, text: string): Outline | undefined {
  return withTree(parser, text, (root) => {
    const errors = errorsIn(root);
    const errorLine = errors[0] && lineOf(errors[0]);
    if (!errors.every((error) => isInsideBody(error, text))) {
      return {
        body: collectSoundExports(parser, root, text),
        errorLine,
        guessedNames: guessedNamesIn(text),
      };
    }
    const source = { text, seen: new Map() };
    const docs = readDocstring(findFirstStatement(root), source);
    return { docs, body: readModuleBody(root, source), errorLine };
  });
}

/** The outline of a file that is not parsed at all. */
export function unreadOutline(text: string, reason: string): Outline {
  return { body: [], unread: reason, guessedNames: guessedNamesIn(text) };
}

function guessedNamesIn(text: string): string[] {
  const definitions = text.matchAll(/^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+) *(?::.+)?=[^=])/gm);
  return distinct([...definitions].flatMap((m) => m[1] ?? m[2] ?? m[3] ?? []));
}

/** The imports and `__all__` of a broken file, without which the symbols that it passes on would change their ids. */
function collectSoundExports(parser: Parser, root: Node, text: string): Statement[] {
  const sound = root
    .descendantsOfType(["import_from_statement", "assignment", "augmented_assignment"])
    .filter((node) => !node.hasError && !node.startPosition.column)
    .map((node) => textOf(node, text))
    .filter((statement) => /^(from|__all__)\b/.test(statement))
    .join("\n");
  const statements = withTree(parser, sound, (tree) => readModuleBody(tree, { text: sound, seen: new Map() })) ?? [];
  return statements.map((statement) => (statement.kind === "import" ? { ...statement, unused: undefined } : statement));
}

function errorsIn(root: Node): Node[] {
  const errors: Node[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const inner = node.isError ? [] : node.children.filter((child) => child.hasError || child.isMissing);
    if (!inner.length) errors.push(node);
    for (const child of inner.reverse()) pending.push(child);
  }
  return errors;
}

/** Recovery may wrap whole statements that are sound in the error, so the first part that is not one is blamed. */
function lineOf(error: Node): number {
  const blamed = error.children.find(
    (child) => child.hasError || !/(_statement|_definition|comment)$/.test(child.type),
  );
  return (blamed ?? error).startPosition.row + 1;
}

/** Whether an error lies in a function's body, and recovery drew no later definition into that body. */
function isInsideBody(error: Node, text: string): boolean {
  const definition = functionAround(error);
  const body = definition?.type === "function_definition" ? definition.childForFieldName("body") : null;
  if (!definition || !body || error.startIndex < body.startIndex) return false;
  return !new RegExp(`\\n[ \\t]{0,${definition.startPosition.column}}[\\w@]`).test(textOf(body, text));
}
