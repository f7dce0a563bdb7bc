// One subject's history, as the `history` command tells it.

import type { Comparison } from "../../model/change.ts";
import { Problem } from "../../model/problem.ts";
import { counted } from "../../model/sentence.ts";
import { compareVersions } from "../../model/version.ts";
import { chooseBasis, loadComparison, type Stored } from "../entries/stored.ts";
import { buildHistories, type History, type HistoryEvent } from "./index.ts";
import { indexNames, type Meaning, nearMisses, resolveName } from "./names.ts";
import { placeKey, placesAround } from "./parts.ts";

export interface Story extends History {
  package: string;
  subject: string;
  /** The oldest release stored, if that is known to have it. */
  alreadyIn?: string;
}

const MOST_SUGGESTED = 8;

export function buildStory(packages: Stored[], written: string): Story {
  const indexes = packages.map((stored) => ({ stored, names: indexNames(stored) }));
  const exact = indexes.filter(({ names }) => names.has(written));
  const found = (exact.length > 0 ? exact : indexes).flatMap(({ stored, names }) =>
    resolveName(names, written).map((meaning) => ({ stored, meaning })),
  );
  const [only] = found;
  if (found.length > 1) {
    const several = found.some(({ stored }) => stored !== only?.stored);
    const lines = found.map(({ stored, meaning }) => meaning.subject + (several ? ` (--package ${stored.name})` : ""));
    throw new Problem(`"${written}" could mean ${counted(found.length, "subject")}.`, `Write one of:${listed(lines)}`);
  }
  const story = only && told(only.stored, only.meaning);
  if (story) return story;
  const near = indexes.flatMap(({ names }) => nearMisses(names, written));
  throw new Problem(
    `No stored release of ${packages.length > 1 ? "any package" : packages[0]?.name} has a symbol or member "${written}".`,
    near.length > 0
      ? `Did you mean:${listed(near)}`
      : "Write its path as in code, or the end of that path: a class's name, or that and a member's.",
  );
}

function listed(lines: string[]): string {
  const left = lines.length - MOST_SUGGESTED;
  return [...lines.slice(0, MOST_SUGGESTED), ...(left > 0 ? [`and ${left} more`] : [])]
    .map((line) => `\n    ${line.replaceAll("\n", " ")}`)
    .join("");
}

function told(stored: Stored, { subject, targets }: Meaning): Story | undefined {
  const symbols = targets.map(({ symbol }) => symbol);
  // Comparing is the slow part, and a release that left the symbols as they were has nothing to say of them.
  const notesOf = (to: string): Comparison => {
    const basis = chooseBasis(stored, to);
    const from = basis.kind === "releases" ? basis.from : undefined;
    const isQuiet = from && symbols.every((id) => histories.symbolAt(id, from) === histories.symbolAt(id, to));
    if (!isQuiet) return loadComparison(stored, to);
    const coverage = { complete: false, filesChanged: 0, filesSeen: 0 };
    return { package: stored.name, from, to, first: false, coverage, flags: [], entries: [] };
  };
  const histories = buildHistories(stored, notesOf);
  const history = histories.of(targets);
  if (!history) return undefined;

  const places = new Set(targets.map(placeKey));
  const isInside = ({ changes }: HistoryEvent): boolean =>
    changes.some(({ target }) => placesAround(target ?? {}).some((place) => places.has(placeKey(place))));
  const within = histories.within(symbols).filter(isInside);
  const causes = within.filter(({ echo }) => !echo);
  const isTold = ({ version, entry, echo }: HistoryEvent): boolean =>
    [...history.events, ...(echo ? causes : [])].some((other) => other.version === version && other.entry === entry);
  // When a member comes or goes, its class does not: it changes.
  const inner = within
    .filter((event) => !isTold(event))
    .map((event): HistoryEvent => ({ ...event, kind: event.kind === "docs" ? "docs" : "changed" }));
  const events = [...history.events, ...inner].sort((a, b) => compareVersions(a.version, b.version));
  const oldest = stored.releases[0]?.version;
  return { ...history, events, package: stored.name, subject, alreadyIn: histories.of(targets, oldest) && oldest };
}
