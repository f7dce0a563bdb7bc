// Reads the literal values in a setup.py or a version file, as text. Whatever would have to be run is `null`.
// It works from tokens, since a release is identified before the parser is loaded.
import { idParts, isDotted, lastPart } from "../../../../model/id.ts";
import { nesting, tokenize } from "../../lexer.ts";
import { stringValue } from "../syntax/literals.ts";

/** A call with its arguments, positional ones under their index. `**` is a key where keywords are unpacked into it. */
export class Call {
  readonly name: string;
  readonly values: Record<string, unknown>;

  constructor(name: string, values: Record<string, unknown>) {
    this.name = name;
    this.values = values;
  }
}

export interface Literals {
  /** The names that are bound once, at the top level, and never changed. */
  names: Map<string, unknown>;
  /** The last call of that function. */
  call(name: string): Call | undefined;
}

const STRING = /^[rubRUB]{0,2}("""|'''|"|')[\s\S]*\1$/;
const MUTATORS = new Set(["append", "extend", "insert", "update", "remove", "pop", "setdefault", "add"]);
const DEEPEST = 20;

export function readLiterals(source: string): Literals {
  const statements = split(
    tokenize(source).filter((token) => !/^(#|\\\n|[^\S\n])/.test(token)),
    (token) => token.startsWith("\n"),
  );
  const names = new Map<string, unknown>();
  for (const statement of statements) {
    const nested = /^\n./.test(statement[0] ?? "");
    const tokens = statement.filter((token) => !token.startsWith("\n"));
    const [first = "", next] = tokens;
    const [name = "", method = ""] = idParts(first);
    if (isDotted(first)) {
      if (MUTATORS.has(method)) names.set(name, null);
    } else if (next === "=" || (next === ":" && tokens.includes("="))) {
      const parts = split(tokens, (token) => token === "=");
      const value = evaluate(parts.at(-1)?.slice(1) ?? [], names, 0);
      for (const target of [name, ...parts.slice(1, -1).map((part) => part[1] ?? "")]) {
        names.set(target, nested || names.has(target) ? null : value);
      }
    } else if (next === "+=" || next === "|=" || (next === "[" && tokens.includes("="))) {
      names.set(name, null);
    }
  }
  const call = (name: string): Call | undefined => {
    const tokens = statements.flat().filter((token) => !token.startsWith("\n"));
    const at = tokens.findLastIndex(
      (token, index) => lastPart(token) === name && tokens[index + 1] === "(" && tokens[index - 1] !== "def",
    );
    const value = at < 0 ? null : evaluate(tokens.slice(at, closing(tokens, at + 1) + 1), names, 0);
    return value instanceof Call ? value : undefined;
  };
  return { names, call };
}

function evaluate(tokens: string[], names: Map<string, unknown>, depth: number): unknown {
  const [first] = tokens;
  if (first === undefined || depth > DEEPEST) return null;
  const inner = (part: string[]): unknown => evaluate(part, names, depth + 1);
  if (tokens.every((token) => STRING.test(token))) return tokens.map(stringValue).join("");
  if (tokens.length === 1) return names.get(first) ?? null;
  const open = tokens.findIndex((token) => nesting(token) > 0);
  if (open < 0 || closing(tokens, open) !== tokens.length - 1) return null;
  const items = itemsOf(tokens.slice(open + 1, -1), ",");
  if (open > 0) {
    if (tokens[1] !== "(" || !/^[\w.]+$/.test(first)) return null;
    const values = items.flatMap((item, index): [string, unknown][] => {
      if (item[0] !== "**")
        return [item[1] === "=" ? [item[0] ?? "", inner(item.slice(2))] : [`${index}`, inner(item)]];
      const unpacked = inner(item.slice(1));
      return unpacked?.constructor === Object ? Object.entries(unpacked) : [["**", null]];
    });
    const name = lastPart(first);
    return name === "dict" ? Object.fromEntries(values) : new Call(name, Object.fromEntries(values));
  }
  if (first === "{") {
    const entries = items.map((item) => itemsOf(item, ":").map(inner));
    return entries.every((entry) => entry.length === 2 && typeof entry[0] === "string")
      ? Object.fromEntries(entries)
      : null;
  }
  return first === "(" && items.length === 1 && tokens.at(-2) !== "," ? inner(items[0] ?? []) : items.map(inner);
}

function closing(tokens: string[], open: number): number {
  let depth = 0;
  for (let index = open; index < tokens.length; index++) {
    depth += nesting(tokens[index] ?? "");
    if (depth === 0) return index;
  }
  return -1;
}

/** Cuts before each separator that stands outside brackets. */
function split(tokens: string[], isSeparator: (token: string) => boolean): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth = Math.max(0, depth + nesting(token));
    if (depth === 0 && isSeparator(token)) parts.push([]);
    parts.at(-1)?.push(token);
  }
  return parts;
}

function itemsOf(tokens: string[], separator: string): string[][] {
  return split(tokens, (token) => token === separator)
    .map((part, index) => (index === 0 ? part : part.slice(1)))
    .filter((part) => part.length > 0);
}
