// When each subject came, changed and went. Presence comes from the snapshots, and what happened from the notes.

import type { Comparison, Target } from "../../model/change.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { isPrerelease } from "../../model/version.ts";
import type { Stored } from "../entries/stored.ts";
import { type HistoryEvent, indexChanges, listEvents, repeats } from "./events.ts";
import type { Moment } from "./moments.ts";
import { indexParts, type Part, placeKey, placesAround, placeText } from "./parts.ts";
import { buildSteps, follow, type Sighting, type Step, symbolIn } from "./steps.ts";
import { type History, historyAlong, type Notes, type Stop, type Subject } from "./subject.ts";

export type { History, HistoryEvent, Moment };

/** `at` is the release to look back from, by default the newest. Pre-releases that it has superseded do not count. */
export interface Histories {
  /** What a subject, written as in a report with any path that its symbol has had, may mean. Empty if unknown. */
  find(subject: string): Target[];
  /** Several targets count as one, such as a parameter and its attribute, or siblings. Missing if no release has any. */
  of(targets: Target[], at?: string): History | undefined;
  /** The events of these symbols and of all their members and parameters, oldest first. */
  within(symbols: string[], at?: string): HistoryEvent[];
  /** The symbol that a path leads to, as one release has it, whatever its id there. */
  symbolAt(path: string, version: string): ApiSymbol | undefined;
}

export function buildHistories(stored: Stored, comparisonOf: (version: string) => Comparison): Histories {
  const steps = buildSteps(stored);
  const all = steps.map((step, index): Stop => ({ step, index }));
  const newest = steps.at(-1)?.version ?? "";
  const lines = new Map<string, Stop[]>();
  const tracks = new Map<string, Sighting[]>();
  const notes = new Map<Step, Notes>();

  function lineTo(at: string): Stop[] {
    let line = lines.get(at);
    if (!line) {
      const earlier = all.slice(0, steps.findIndex(({ version }) => version === at) + 1);
      const firstStable = earlier.findIndex(({ step }) => !isPrerelease(step.version));
      line = earlier.filter(
        ({ step, index }) =>
          firstStable < 0 || index < firstStable || step.version === at || !isPrerelease(step.version),
      );
      lines.set(at, line);
    }
    return line;
  }

  function trackOf(path: string, line: Stop[]): Sighting[] {
    const anchor = line.findLast(({ step }) => symbolIn(step, path) ?? step.before?.symbols.has(path));
    if (!anchor) return [];
    // Releases that share the symbol's object share its track.
    const symbol = symbolIn(anchor.step, path);
    let index = anchor.index;
    for (let next = steps[index + 1]; symbol && next && symbolIn(next, path) === symbol; next = steps[index + 1])
      index++;
    const key = `${index} ${path}`;
    const track = tracks.get(key) ?? follow(steps, path, index);
    tracks.set(key, track);
    return track;
  }

  function notesOf(step: Step): Notes {
    let known = notes.get(step);
    if (!known) {
      const comparison = step.hasNotes ? comparisonOf(step.version) : undefined;
      known = { from: comparison?.from ?? null, changes: comparison ? indexChanges(comparison) : new Map() };
      notes.set(step, known);
    }
    return known;
  }

  function of(targets: Target[], at = newest): History | undefined {
    const line = lineTo(at);
    const subjects = targets.map((target): Subject => {
      const track = trackOf(target.symbol, line);
      return {
        key: identityOf(target, track.slice(0, (line.at(-1)?.index ?? 0) + 1)),
        around: placesAround(target).map(placeKey),
        unknown: target.member === undefined ? (target.parameter === undefined ? undefined : "signatures") : "members",
        track,
      };
    });
    return historyAlong(line, subjects, notesOf);
  }

  function within(symbols: string[], at = newest): HistoryEvent[] {
    const line = lineTo(at);
    const followed = symbols.map((symbol) => trackOf(symbol, line));
    const events: HistoryEvent[] = [];
    for (const { step, index } of line) {
      const { from, changes } = notesOf(step);
      const ids = new Set(followed.flatMap((track) => track[index]?.id ?? []));
      const told = [...ids].flatMap((id) => [...(changes.get(id)?.values() ?? [])].flat());
      events.push(...listEvents(told, step.version, from).filter((event) => !repeats(event, events)));
    }
    return events;
  }

  function find(subject: string): Target[] {
    const cuts = [subject.length, ...[...subject.matchAll(/[. ]/g)].map(({ index }) => index).reverse()];
    for (const cut of cuts) {
      const [path, rest] = [subject.slice(0, cut), subject.slice(cut + 1)];
      const symbols = trackOf(path, all).flatMap((sighting, index) => [
        ...(sighting.state === "seen" ? [sighting.symbol] : []),
        ...[steps[index]?.before?.symbols.get(sighting.id) ?? []].flat(),
      ]);
      const parts = [...new Set(symbols)].flatMap((symbol) => [...indexParts(symbol).values()]);
      const found = new Map(
        parts.flatMap(({ place }) => (placeText(place) === rest ? [[placeKey(place), place]] : [])),
      );
      if (found.size > 0) return [...found.values()].map((place) => ({ symbol: path, ...place }));
    }
    return [];
  }

  function symbolAt(path: string, version: string): ApiSymbol | undefined {
    const sighting = trackOf(path, all)[steps.findIndex((step) => step.version === version)];
    return sighting?.state === "seen" ? sighting.symbol : undefined;
  }

  return { find, of, within, symbolAt };
}

function identityOf(target: Target, track: Sighting[]): string {
  const key = placeKey(target);
  const partIn = (sighting: Sighting | undefined): Part | undefined =>
    sighting?.state === "seen" ? indexParts(sighting.symbol).get(key) : undefined;
  return partIn(track.findLast(partIn))?.identity ?? key;
}
