import { directionsByUse } from "../../model/direction.ts";
import { withoutUndefined } from "../../model/facts.ts";
import { byText } from "../../model/order.ts";
import type { Files, Reading } from "../../model/release.ts";
import type { Draft, PythonDialect } from "./dialect.ts";
import { parseDocstring } from "./docstrings/index.ts";
import { programOf } from "./names/program.ts";
import type { ClassDefinition } from "./names/scope.ts";
import { type Path, surfaceOf } from "./names/surface.ts";
import { readProject } from "./project/index.ts";
import type { Context } from "./symbols/context.ts";
import { gapsOf } from "./symbols/gaps.ts";
import { namespacesOf } from "./symbols/namespaces.ts";
import { type Readable, symbolsOf } from "./symbols/symbol.ts";
import { parseExpression } from "./syntax/expression.ts";
import { type Outline, parentPath } from "./syntax/outline.ts";
import { outlinesOf } from "./syntax/outlines.ts";
import { loadParser } from "./syntax/parser.ts";

/** Reads a release's public API without running any of it. `origin` is how errors name the source. */
export async function readPython(
  files: Files,
  options: { origin: string; dialects: PythonDialect[] },
): Promise<Reading> {
  const project = readProject(files, options.origin);
  const wanted = new Set(project.modules.flatMap(({ source, stub }) => [source, stub]));
  const outlines = await outlinesOf(new Map([...files].filter(([file]) => wanted.has(file))));
  const parser = await loadParser();
  const program = programOf(project.modules, outlines);
  const dialects = options.dialects.filter((dialect) => dialect.recognises(program));
  const markup = dialects.map((dialect) => dialect.markupOf(program)).find(Boolean);
  const context: Context = {
    program,
    surface: surfaceOf(program),
    version: project.version,
    reached: new Map(),
    privateIds: new Map(),
    declaredMembers: new Map(),
    types: new Map(),
    parseAnnotation: memoised((text) => parseExpression(parser, text)),
    parseDocstring: memoised((raw) => parseDocstring(raw, { markup })),
  };
  const draft = draftOf(context);
  for (const dialect of dialects) dialect.refine(draft);
  const { symbols, namespaces } = draft;
  for (const [id, direction] of directionsByUse(symbols)) {
    const symbol = symbols.get(id);
    if (symbol) symbols.set(id, { ...symbol, direction });
  }
  const gaps = gapsOf(context);
  const otherGaps = gaps.filter(({ file }) => outlines.get(file)?.errorLine === undefined);
  return withoutUndefined<Reading>({
    name: project.name,
    version: project.version,
    snapshot: {
      language: "python",
      namespaces: sorted(namespaces),
      symbols: sorted(symbols),
      packaging: project.packaging,
      gaps,
    },
    warnings: [
      ...project.warnings,
      ...syntaxWarnings(outlines),
      ...otherGaps.map(({ file, reason }) => `${file}: ${reason}, so part of the API is unknown.`),
    ],
  });
}

function draftOf(context: Context): Draft {
  const classes = new Map<string, ClassDefinition>();
  const draft: Draft = { symbols: new Map(), namespaces: namespacesOf(context), classes, context };
  const add = (target: Readable, paths: [Path, ...Path[]], unexported?: true): void => {
    for (const symbol of symbolsOf(context, target, paths)) {
      draft.symbols.set(symbol.id, unexported ? { ...symbol, unexported } : symbol);
      if (target.kind === "class") classes.set(symbol.id, target);
      if (!draft.namespaces.has(symbol.namespace)) draft.namespaces.set(symbol.namespace, { id: symbol.namespace });
    }
  };
  for (const [target, paths] of context.surface.paths) if (target.kind !== "unknown") add(target, paths);
  // Reading a private type may reach more of them, which this loop then comes to.
  for (const [path, target] of context.reached) {
    if (target.kind === "unknown" || draft.symbols.has(path)) continue;
    add(target, [{ path, namespace: parentPath(path) }], true);
  }
  return draft;
}

function syntaxWarnings(outlines: Map<string, Outline>): string[] {
  return [...sorted(outlines)].flatMap(([file, { errorLine, guessedNames }]) => {
    if (errorLine === undefined) return [];
    const outcome = guessedNames
      ? ", so what the file defines is unknown."
      : " inside a function; the file's API was still read.";
    return `${file}:${errorLine}: syntax error${outcome}`;
  });
}

function sorted<T>(map: Map<string, T>): Map<string, T> {
  return new Map([...map].sort(([a], [b]) => byText(a, b)));
}

function memoised<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (!results.has(text)) results.set(text, compute(text));
    return results.get(text) as T;
  };
}
