import type { Node, Parser } from "web-tree-sitter";
import type { DraftPlace } from "../../../impact/draft.ts";
import type { Expression, Scope, Span } from "../../../impact/form.ts";
import { textOf } from "../reader/syntax/parser.ts";

export interface PythonPlace extends DraftPlace {
  parser: Parser;
  source: string;
  /** Within an annotation in quotes, which is parsed apart: the line that it is on. */
  line?: number;
  /** Reads an expression, for the parts of the frontend that expressions are made of. */
  read(place: PythonPlace, node: Node | undefined): Expression;
  /** The name of the method's first parameter. */
  receiver?: string;
  /** The names that `global` and `nonlocal` give to another scope. */
  outer: Map<string, Scope>;
}

export function lineOf(place: PythonPlace, node: Node): number {
  return place.line ?? node.startPosition.row + 1;
}

export function spanOf(place: PythonPlace, node: Node | undefined): Span | undefined {
  return node && place.line === undefined ? { start: node.startIndex, end: node.endIndex } : undefined;
}

export function sourceTextOf(place: PythonPlace, node: Node | null | undefined): string {
  return node ? textOf(node, place.source) : "";
}

export function isAsync(node: Node): true | undefined {
  return node.firstChild?.type === "async" || undefined;
}

export function field(node: Node, name: string): Node | undefined {
  return node.childForFieldName(name) ?? undefined;
}
