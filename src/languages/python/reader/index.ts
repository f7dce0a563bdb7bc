import type { Parser } from "web-tree-sitter";
import type { LoadDependency } from "../../../content/language.ts";
import { directionsByUse } from "../../../model/direction.ts";
import { isSameData, withoutUndefined } from "../../../model/facts.ts";
import { parentPath } from "../../../model/id.ts";
import { withinLimits } from "../../../model/limits.ts";
import { sortedByKey } from "../../../model/order.ts";
import type { Files, Reading } from "../../../model/release.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { PYTHON_DIALECTS } from "../dialects/index.ts";
import { withDependencies } from "./dependencies/index.ts";
import type { Draft, PythonDialect } from "./dialect.ts";
import { buildProgram } from "./names/program.ts";
import type { ClassDefinition } from "./names/scope.ts";
import type { Path } from "./names/surface.ts";
import { type Project, readProject } from "./project/index.ts";
import { type Context, createContext } from "./symbols/context.ts";
import { listGaps } from "./symbols/gaps.ts";
import { markHelpers } from "./symbols/helpers.ts";
import { collectNamespaces } from "./symbols/namespaces.ts";
import { asEarlier, reused } from "./symbols/reuse.ts";
import { buildSymbols, type Readable } from "./symbols/symbol.ts";
import type { Outline } from "./syntax/outline.ts";
import { readOutlines, readSyntax, type Syntax } from "./syntax/outlines.ts";
import { loadParser } from "./syntax/parser.ts";

/** The release that was read last. With it the next one is read sooner, and shares the symbols that did not change. */
export interface PythonMemory {
  last?: { syntax: Syntax; context: Context; style: string; symbols: ReadonlyMap<string, ApiSymbol> };
}

interface Options {
  origin: string;
  dialects?: PythonDialect[];
  memory?: PythonMemory;
  /** Without it, other distributions are not read. */
  loadDependency?: LoadDependency;
}

/** Reads a release's public API without running any of it. `origin` is how errors name the source. */
export async function readPython(files: Files, options: Options): Promise<Reading> {
  const project = readProject(files, options.origin);
  const wanted = new Set(project.modules.flatMap(({ source, stub }) => [source, stub]));
  const parser = await loadParser();
  const syntax = readSyntax(
    parser,
    new Map([...files].filter(([file]) => wanted.has(file))),
    options.memory?.last?.syntax,
  );
  const { reading, draft } = withinLimits(options.origin, (leftOut) =>
    readingOf(project, readOutlines(syntax, leftOut), { ...options, syntax, parser }),
  );
  if (!options.loadDependency) return reading;
  return { ...reading, snapshot: await withDependencies(reading.snapshot, draft, options.loadDependency, parser) };
}

function readingOf(
  project: Project,
  outlines: Map<string, Outline>,
  options: Options & { syntax: Syntax; parser: Parser },
): { reading: Reading; draft: Draft } {
  const { memory = {}, dialects: known = PYTHON_DIALECTS, syntax, parser } = options;
  const program = buildProgram(project.modules, outlines);
  const dialects = known.filter((dialect) => dialect.recognises(program));
  const markup = dialects.map((dialect) => dialect.markupOf(program)).find(Boolean);
  const style = `${markup} ${dialects.map((dialect) => known.indexOf(dialect))}`;
  const last = memory.last?.style === style ? memory.last : undefined;
  const context = createContext(program, parser, { version: project.version, markup, last: last?.context });
  context.earlier = last && asEarlier(last.context);
  const draft = buildDraft(context);
  for (const dialect of dialects) dialect.refine(draft);
  const { symbols, namespaces } = draft;
  markHelpers(symbols, context);
  for (const [id, direction] of directionsByUse(symbols)) {
    const symbol = symbols.get(id);
    if (symbol) symbols.set(id, { ...symbol, direction });
  }
  for (const [id, symbol] of symbols) {
    const old = last?.symbols.get(id);
    if (old && isSameData(old, symbol)) symbols.set(id, old);
  }
  context.earlier = undefined;
  memory.last = { syntax, context, style, symbols };
  const gaps = listGaps(context);
  const otherGaps = gaps.filter(({ file }) => outlines.get(file)?.errorLine === undefined);
  const reading = withoutUndefined<Reading>({
    name: project.name,
    version: project.version,
    snapshot: {
      language: "python",
      namespaces: sortedByKey(namespaces),
      symbols: sortedByKey(symbols),
      packaging: project.packaging,
      gaps,
    },
    warnings: [
      ...project.warnings,
      ...syntaxWarnings(outlines),
      ...otherGaps.map(({ file, reason }) => `${file}: ${reason}, so part of the API is unknown.`),
    ],
  });
  return { reading, draft };
}

function buildDraft(context: Context): Draft {
  const classes = new Map<string, ClassDefinition>();
  const draft: Draft = {
    symbols: new Map(),
    namespaces: collectNamespaces(context),
    classes,
    context,
    known: new Set(),
  };
  const add = (target: Readable, paths: [Path, ...Path[]], unexported?: true): void => {
    const read = (): ApiSymbol[] => buildSymbols(context, target, paths);
    const made = target.kind === "class" ? reused(context, target, "symbols", [JSON.stringify(paths)], read) : read();
    for (const symbol of made) {
      draft.symbols.set(
        symbol.id,
        unexported
          ? { ...symbol, unexported, ...(target.name !== symbol.name && { declaredName: target.name }) }
          : symbol,
      );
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
  return [...sortedByKey(outlines)].flatMap(([file, { errorLine, guessedNames }]) => {
    if (errorLine === undefined) return [];
    const outcome = guessedNames
      ? ", so what the file defines is unknown."
      : " inside a function; the file's API was still read.";
    return `${file}:${errorLine}: syntax error${outcome}`;
  });
}
