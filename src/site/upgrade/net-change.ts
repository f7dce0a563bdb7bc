import type { Edge } from "../../compare/edge.ts";
import type { Evidence } from "../../compare/evidence.ts";
import { edgeBetween } from "../../compare/match.ts";
import type { Comparison, Writing } from "../../model/change.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";
import { foldTrace } from "../../notes/entries/traces.ts";
import { listBullets } from "../../notes/written/bullets.ts";
import { withQuotes } from "../../notes/written/quotes.ts";
import { mapDocs, textOf } from "./format.ts";
import type { Library } from "./library.ts";

export interface NetChange {
  /** Places in the index's `versions`. */
  from: number;
  to: number;
  edge: Edge;
  comparison: Comparison;
  written: Writing[];
}

/**
 * What `diff` gives for two releases, from the symbols and docs that differ. The compare code may read more than
 * that, such as the methods of a protocol that did not change. Then it runs again with that loaded too.
 */
export async function netChange(library: Library, from: number, to: number): Promise<NetChange> {
  const [older, newer] = library.editions(from, to, new Set());
  const edge = edgeBetween(older.snapshot, newer.snapshot);
  const pairs: [ApiSymbol | undefined, ApiSymbol | undefined][] = [
    ...[...edge.before.symbols.values()].map((old): (typeof pairs)[number] => [old, edge.matches.get(old.id)]),
    ...edge.splits,
    ...edge.arrivals.map((next): (typeof pairs)[number] => [undefined, next]),
  ];
  const changed = pairs.filter(([old, next]) => old !== next);
  await library.loadSymbols(changed.flatMap((pair) => pair.flatMap((symbol) => symbol?.id ?? [])));
  await library.loadTexts(changed.flatMap(([old, next]) => differingTexts(old, next)));

  const written = await library.loadWritten(from, to);
  const evidence: Evidence = {
    bullets: written.flatMap(listBullets),
    trace(subject) {
      const notes = (library.notes.get(subject) ?? []).filter(([release]) => release <= to && from < to);
      return foldTrace(
        notes.map(([release, rule, , advice]) => [{ rule, ...advice }, library.index.versions[release]]),
      );
    },
  };
  const asked = new Set<number>();
  for (;;) {
    const missed = new Set<string>();
    const [before, after] = library.editions(from, to, missed);
    const comparison = compareReleases(library.index.name, before, after, evidence);
    const unread = quotedTexts(comparison).filter((text) => !asked.has(text));
    if (missed.size === 0 && unread.length === 0) {
      const entries = withQuotes(comparison.entries, written, () => ({
        before: before.snapshot,
        after: after.snapshot,
      }));
      return {
        from,
        to,
        written,
        comparison: { ...comparison, entries },
        edge: edgeBetween(before.snapshot, after.snapshot),
      };
    }
    for (const text of unread) asked.add(text);
    await Promise.all([library.loadSymbols(missed), library.loadTexts(unread)]);
  }
}

/** The docs that are not in the same place on both sides. Of a symbol that comes or goes whole, only its own count. */
function differingTexts(old: ApiSymbol | undefined, next: ApiSymbol | undefined): number[] {
  if (!old || !next) return [textOf((old ?? next)?.docs) ?? []].flat();
  const [before, after] = [textsIn(old), textsIn(next)];
  return [...before, ...after].filter(([place]) => before.has(place) !== after.has(place)).map(([, text]) => text);
}

function textsIn(symbol: ApiSymbol): Map<string, number> {
  const texts = new Map<string, number>();
  const note = (value: unknown, place: string): void => {
    mapDocs(value, (docs) => {
      const text = textOf(docs);
      if (text !== undefined) texts.set(`${text} ${place}`, text);
      return docs;
    });
  };
  note({ docs: symbol.docs }, "");
  for (const { signatures = [], ...member } of [
    ...(symbol.members ?? []),
    { name: "", signatures: symbol.signatures },
  ]) {
    note(member, `.${member.name}`);
    for (const parameter of signatures.flatMap((one) => one.parameters)) {
      note(parameter, `${member.name}(${parameter.name})`);
    }
  }
  return texts;
}

function quotedTexts({ entries }: Comparison): number[] {
  return entries
    .flatMap(({ items }) => items)
    .flatMap(({ docs, changes }) => [docs, ...changes.flatMap(({ before, after }) => [before, after])])
    .flatMap((docs) => textOf(docs) ?? []);
}
