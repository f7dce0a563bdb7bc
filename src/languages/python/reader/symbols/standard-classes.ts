// The standard library's classes, from a table that `npm run table:python` makes from typeshed's stubs.
import { baseKey } from "../../../../compare/ancestors.ts";
import { lastPart } from "../../../../model/id.ts";
import type { ApiSymbol } from "../../../../model/symbol.ts";
import table from "./standard-classes.json" with { type: "json" };
import { standardName, standardType } from "./standard-types.ts";

/** A class's bases and, after a colon, its own members. Another name of a class has `=` and the first. */
const ROWS: Record<string, string | undefined> = table;

function resolveAlias(name: string): string {
  const row = Object.hasOwn(ROWS, name) ? ROWS[name] : undefined;
  return row?.startsWith("=") ? row.slice(1) : name;
}

/** `socket.error` is `builtins.OSError`. */
export function resolveRenamed(name: string): string {
  return lastPart(resolveAlias(name)) === lastPart(name) ? name : resolveAlias(name);
}

/** What a base with this full name is known by among a class's ancestors. */
function formatAncestor(name: string): string {
  return baseKey(standardType(standardName(resolveRenamed(name)), []));
}

/** Those of some classes that are in the standard library, and their ancestors, as `ApiSymbol.inherits` has them. */
export function collectStandardAncestors(names: string[]): ApiSymbol["inherits"] {
  const ancestors: Record<string, string[]> = {};
  const pending = new Set(names);
  for (const name of pending) {
    if (!Object.hasOwn(ROWS, resolveAlias(name))) continue;
    const [bases = [], members = []] = (ROWS[resolveAlias(name)] ?? "")
      .split(":")
      .map((words) => words.match(/\S+/g) ?? []);
    ancestors[formatAncestor(name)] = members;
    for (const base of bases) pending.add(base);
  }
  return Object.keys(ancestors).length > 0 ? ancestors : undefined;
}
