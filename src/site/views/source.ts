// The files that declare the shown release's symbols, as pages with an anchor on each line.
import { findDeclarationLine } from "../../compare/lines.ts";
import { memoized, perObject } from "../../model/memoized.ts";
import { distinct } from "../../model/order.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import type { Scope } from "../catalog/links.ts";
import { pathPart } from "../catalog/paths.ts";
import { pageUrl } from "../urls.ts";

export interface SourceView {
  kind: "source";
  file: string;
  release: string;
  lines: string[];
}

/** A longer file is generated or bundled, and no help to a reader. */
const MOST_LINES = 10_000;

const linesIn = perObject(({ stored, shown }: Scope) => {
  const manifest = stored.manifest(shown.version);
  return memoized((file) => {
    const lines = stored
      .text(manifest.get(file) ?? "")
      ?.replace(/\n$/, "")
      .split("\n");
    return lines && lines.length <= MOST_LINES ? lines : undefined;
  });
});

/** What a generator wrote says no more than its page does. */
function fileOf(scope: Scope, { file, twin, id }: ApiSymbol): string | undefined {
  const isOffered = scope.language.pages.code && !scope.isEdition && !twin && scope.snapshot.symbols.has(id);
  return isOffered && file && linesIn(scope)(file) ? file : undefined;
}

function pathOf({ stored }: Scope, file: string): string {
  return [stored.slug, "source", ...file.split("/").map(pathPart)].join("/");
}

export function sourceUrl(scope: Scope, symbol: ApiSymbol, member?: string): string | undefined {
  const file = fileOf(scope, symbol);
  const line = file && findDeclarationLine(linesIn(scope)(file) ?? [], symbol, member, scope.language.semantics);
  return file && line ? pageUrl(scope.base, pathOf(scope, file), `L${line}`) : undefined;
}

export function listSources(scope: Scope): [path: string, make: () => SourceView][] {
  const files = distinct([...scope.snapshot.symbols.values()].flatMap((symbol) => fileOf(scope, symbol) ?? []));
  const release = `${scope.stored.name} ${scope.shown.version}`;
  return files.map((file) => [
    pathOf(scope, file),
    () => ({ kind: "source", file, release, lines: linesIn(scope)(file) ?? [] }),
  ]);
}
