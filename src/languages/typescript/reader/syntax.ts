import type { Node, Span, Statement } from "oxc-parser";
import { DEEPEST, nestsPast } from "../../../model/limits.ts";
import { decodeText, NotUnicode } from "../../../system/text.ts";
import { nestsTooDeep } from "./nesting.ts";

/** One parsed file. */
export interface Source {
  path: string;
  text: string;
  statements: Statement[];
  /** Where a token starts → the text of the doc comment before it. */
  comments: ReadonlyMap<number, string>;
  /** The paths in `/// <reference path>` lines. */
  references: string[];
  /** Why it could not be parsed. It then has no statements. */
  error?: string;
}

export type Parse = (path: string, bytes: Uint8Array) => Source;

/** The parser is a native library, which those who read no TypeScript need not load. */
export async function loadParser(): Promise<Parse> {
  const { parseSync } = await import("oxc-parser");
  return (path, bytes) => {
    let text: string;
    try {
      text = decodeText(bytes, path);
    } catch (error) {
      if (error instanceof NotUnicode) return unreadSource(path, error.reason);
      throw error;
    }
    if (nestsTooDeep(text)) return unreadSource(path, nestsPast(DEEPEST.brackets));
    const { program, comments, errors } = parseSync(path, text, { preserveParens: false });
    const docs = new Map<number, string>();
    const space = /\s*/y;
    let pending: { doc: string; next: number } | undefined;
    for (const { type, value, start, end } of comments) {
      // A linter's comment may stand between the docs and what they describe.
      const doc = type === "Block" && value[0] === "*" ? value : pending?.next === start ? pending.doc : undefined;
      space.lastIndex = end;
      space.test(text);
      pending = doc === undefined ? undefined : { doc, next: space.lastIndex };
      if (pending) docs.set(pending.next, pending.doc);
    }
    // The parser also objects to what only a checker would, but then it still gives the whole tree.
    const fatal = program.body.length === 0 ? errors.at(-1) : undefined;
    return {
      path,
      text,
      statements: program.body,
      comments: docs,
      references: comments.flatMap(({ value }) => /^\/\s*<reference\s+path=["']([^"']+)/.exec(value)?.[1] ?? []),
      error: fatal && `syntax error on line ${text.slice(0, fatal.labels[0]?.start).split("\n").length}`,
    };
  };
}

export function unreadSource(path: string, error: string): Source {
  return { path, text: "", statements: [], comments: new Map(), references: [], error };
}

export function isDeclarationFile(path: string): boolean {
  return /\.d\.[cm]?ts$/.test(path);
}

/** The parts of `a.b.c`, or none for anything else. */
export function dottedName(node: Node | null | undefined): string[] {
  if (node?.type === "Identifier") return [node.name];
  if (node?.type === "TSQualifiedName") return [...dottedName(node.left), node.right.name];
  if (node?.type !== "MemberExpression" || node.computed) return [];
  const start = dottedName(node.object);
  return start.length ? [...start, ...dottedName(node.property)] : [];
}

/** The name of an export, a property or an enum's member. */
export function keyName(node: Node, computed = false): string {
  if (node.type === "Literal") return String(node.value);
  const name = dottedName(node).join(".");
  return computed ? `[${name}]` : name;
}

/** Code on one line. */
export function textOf({ text }: Source, { start, end }: Span): string {
  return text.slice(start, end).replace(/\s+/g, " ");
}

export function boundNames(pattern: Node | null): string[] {
  if (pattern?.type === "ObjectPattern") return pattern.properties.flatMap(boundNames);
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(boundNames);
  if (pattern?.type === "Property") return boundNames(pattern.value);
  if (pattern?.type === "RestElement") return boundNames(pattern.argument);
  return dottedName(pattern?.type === "AssignmentPattern" ? pattern.left : pattern);
}
