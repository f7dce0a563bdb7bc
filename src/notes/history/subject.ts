import type { ApiSymbol } from "../../model/symbol.ts";
import { compareVersions } from "../../model/version.ts";
import { type ChangeIndex, classifyPassage, type HistoryEvent, listEvents, repeats, type Told } from "./events.ts";
import { dropBlindSpots, findOnset, type Moment, type Observation } from "./moments.ts";
import { indexParts, type Part, placeKey } from "./parts.ts";
import type { Sighting, Step } from "./steps.ts";

export interface History {
  /** The start of its last unbroken stay. `null` where no known release lacks it before that. */
  since: Moment | null;
  /** Only where it is gone. */
  removedIn?: Moment;
  /** Only where it is deprecated, or was when it went. `null`: for as long as it is known. */
  deprecatedIn?: Moment | null;
  /** The same for being required. It equals `since` for what came as required. */
  requiredSince?: Moment | null;
  /** Oldest first, with its coming and going as part of something larger. The oldest release has none. */
  events: HistoryEvent[];
}

/** A step on the way to some release, with its index among all steps. */
export interface Stop {
  step: Step;
  index: number;
}

/** A release's changes since the release `from`. */
export interface Notes {
  from: string | null;
  changes: ChangeIndex;
}

/** A place in a symbol, and that symbol in every step. */
export interface Subject {
  /** The identity of its part. */
  key: string;
  /** The keys of what holds it. */
  around: string[];
  /** The part of the symbol that would hide it by being unknown. */
  unknown?: "members" | "signatures";
  track: Sighting[];
}

const FACTS = ["present", "deprecated", "required"] as const;

type Fact = (typeof FACTS)[number];

/** What one release shows of a subject. */
interface Showing {
  /** A fact that is missing is unknown. */
  facts: Partial<Record<Fact, boolean>>;
  told: Told[];
}

const TURNS: Record<string, [Fact, boolean]> = {
  deprecated: ["deprecated", true],
  undeprecated: ["deprecated", false],
  "made-required": ["required", true],
  "made-optional": ["required", false],
};

/** Goes through the releases in order, gathering what each shows of the subjects. */
export function historyAlong(line: Stop[], subjects: Subject[], notesOf: (step: Step) => Notes): History | undefined {
  const evidence: Record<Fact, Observation[]> = { present: [], deprecated: [], required: [] };
  const events: HistoryEvent[] = [];
  for (const [place, stop] of line.entries()) {
    const { version, restsOnPatch, revision } = stop.step;
    const { from, changes } = notesOf(stop.step);
    const start = restsOnPatch && from !== null ? { place: placeOf(from, line), version: from } : undefined;
    const { facts, told } = showingOf(stop, subjects, changes);
    // A patch also tells how things stood at its start, which need not be stored.
    for (const [fact, holds] of start ? told.flatMap(listTurns) : []) {
      if (!start || facts[fact] === !holds) continue;
      facts[fact] = holds;
      if (!evidence[fact].some((one) => one.place === start.place)) evidence[fact].push({ ...start, holds: !holds });
    }
    for (const fact of FACTS) {
      const holds = facts[fact];
      if (holds !== undefined) evidence[fact].push({ place, version, holds, revision });
    }
    if (told.length > 0) events.push(...listEvents(told, version, from).filter((event) => !repeats(event, events)));
  }
  const present = inOrder(dropBlindSpots(evidence.present));
  const lastSeen = present.findLast(({ holds }) => holds);
  if (!lastSeen) return undefined;
  const absences = present.filter(({ holds, place }) => !holds && place < lastSeen.place);
  const onset = (own: Observation[]): Moment | null | undefined => {
    const holds = inOrder([...own, ...absences]).at(-1)?.holds;
    return holds ? findOnset(inOrder([...dropBlindSpots(own), ...absences])) : undefined;
  };
  return {
    since: findOnset(present),
    removedIn: present.at(-1) === lastSeen ? undefined : (findOnset(present, false) ?? undefined),
    deprecatedIn: onset(evidence.deprecated),
    requiredSince: onset(evidence.required),
    events,
  };
}

function showingOf({ step, index }: Stop, subjects: Subject[], changes: ChangeIndex): Showing {
  const parts: Part[] = [];
  const told: Told[] = [];
  let isHidden = !step.isWhole;
  for (const { key, around, unknown, track } of subjects) {
    const sighting = track[index];
    if (!sighting) continue;
    const symbol = sighting.state === "seen" ? sighting.symbol : undefined;
    const part = symbol && indexParts(symbol).get(key);
    if (part) parts.push(part);
    if (sighting.state === "unknown" || (unknown && symbol?.unknown?.includes(unknown))) isHidden = true;
    const ofSymbol = changes.get(sighting.id);
    if (!ofSymbol) continue;
    const old = step.before?.symbols.get(sighting.id) ?? seenBefore(track, index);
    const passage = part ? "came" : old && indexParts(old).has(key) ? "went" : "";
    const outer = around.flatMap((holder) => ofSymbol.get(holder) ?? []);
    const place = (part ?? (old && indexParts(old).get(key)))?.place;
    told.push(
      ...(ofSymbol.get(place ? placeKey(place) : key) ?? []),
      ...outer.filter(({ change }) => classifyPassage(change) === passage),
    );
  }
  const [lead] = parts;
  if (!lead) return { facts: isHidden ? {} : { present: false }, told };
  const deprecated = parts.some((part) => part.deprecated);
  // Fragments may leave a mark out, but never make one up.
  const marks = step.isWhole
    ? { deprecated, required: lead.required }
    : { ...(deprecated && { deprecated }), ...(lead.required && { required: true }) };
  return { facts: { present: true, ...marks }, told };
}

function seenBefore(track: Sighting[], index: number): ApiSymbol | undefined {
  const last = track.findLast((sighting, at) => at < index && sighting.state === "seen");
  return last?.state === "seen" ? last.symbol : undefined;
}

/** The fact that a change turns on or off, if any. */
function listTurns({ change }: Told): [Fact, boolean][] {
  const passage = classifyPassage(change);
  const turn = TURNS[change.rule];
  return passage ? [["present", passage === "came"]] : turn ? [turn] : [];
}

function inOrder(evidence: Observation[]): Observation[] {
  return evidence.toSorted((a, b) => a.place - b.place);
}

function placeOf(version: string, line: Stop[]): number {
  const later = line.findIndex(({ step }) => compareVersions(step.version, version) >= 0);
  return compareVersions(line[later]?.step.version ?? "", version) === 0 ? later : later - 0.5;
}
