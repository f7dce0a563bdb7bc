import type { Target } from "../../model/change.ts";
import { perObject } from "../../model/memoized.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { counted, sentenceText } from "../../model/sentence.ts";
import type { History, HistoryEvent, Moment } from "../../notes/history/index.ts";
import type { Family } from "../catalog/catalog.ts";
import { entryAnchorOf, familyWith, releaseUrl, type Scope, targetUrl } from "../catalog/links.ts";
import type { Link, Mark, Span } from "./parts.ts";
import { severityMarks } from "./parts.ts";

/** One line of a timeline. Its version leads to the entry in that release's notes. */
export interface EventView {
  version: Link;
  sentence: Span[];
  marks: Mark[];
}

export interface HistoryView {
  since?: Link;
  /** These take the place of the plain marks: see `dated`. */
  deprecated?: Link;
  required?: Link;
  /** Newest first. */
  timeline: EventView[];
}

const MOST_PER_ENTRY = 3;

/** Marks that say since when they hold, where that is known: "deprecated in 2.0.0". */
export function dated(marks: Mark[], history: HistoryView): Mark[] {
  return marks.map((mark) => {
    const date = mark.label === "deprecated" || mark.label === "required" ? history[mark.label] : undefined;
    return date ? { ...mark, label: date.text, href: date.href } : mark;
  });
}

/** The history of what a page shows, as far as the release that it shows. */
function findHistory(scope: Scope, targets: Target[]): History | undefined {
  return scope.histories.of(targets, findHorizon(scope, targets[0] && familyWith(scope, targets[0].symbol)));
}

/** A member's history, without what its owner's page already says of the owner. */
export function memberHistory(scope: Scope, targets: Target[]): HistoryView {
  const history = findHistory(scope, targets);
  if (!history) return { timeline: [] };
  const [lead] = targets;
  const isOwn = ({ changes }: HistoryEvent): boolean => changes.some(({ target }) => depthOf(target) >= depthOf(lead));
  // One new input of a resource pushes dozens along, and its callers name them all.
  const isShift = ({ echo, severity, changes }: HistoryEvent): boolean =>
    echo === true && severity !== "breaking" && changes.every(({ rule }) => rule === "parameter-moved");
  const events = history.events.filter((event) => isOwn(event) && !isShift(event));
  const { since, requiredSince } = history;
  const cameLater = since !== null && since.version !== (lead && ownerHistory(scope, lead))?.since?.version;
  const isAdded = events.some(
    ({ kind, version, changes }) => kind === "added" && version === since?.version && changes.length > 0,
  );
  // "Since" already links to its coming.
  const isSaid = events.every(({ kind, version }) => kind === "added" && version === since?.version);
  return {
    // A parameter that was only spelled out, or renamed, could be passed before.
    since: cameLater && (lead?.parameter === undefined || isAdded) ? dateOf(scope, history, since, "added") : undefined,
    required: requiredSince?.version === since?.version ? undefined : dateOf(scope, history, requiredSince, "changed"),
    deprecated: dateOf(scope, history, history.deprecatedIn, "deprecated"),
    timeline: isSaid ? [] : buildTimeline(scope, events),
  };
}

export function familyHistory(scope: Scope, family: Family): HistoryView {
  const history = findFamilyHistory(scope, family);
  const oldest = scope.stored.releases[0]?.version ?? "";
  const isOldest = scope.histories.of([{ symbol: family.lead.id }], oldest) !== undefined;
  const always = isOldest && scope.stored.releases.length > 1;
  const since = history?.since
    ? dateOf(scope, history, history.since, "added")
    : always
      ? { text: `since ${oldest} or earlier`, href: releaseUrl(scope, oldest) }
      : undefined;
  const ids = distinct([...family.symbols, ...family.lost.map(({ slot }) => slot.owner)].map(({ id }) => id));
  return {
    since,
    deprecated: history && dateOf(scope, history, history.deprecatedIn, "deprecated"),
    timeline: buildTimeline(scope, scope.histories.within(ids, findHorizon(scope, family))),
  };
}

/** What takes the place of something removed, as a sentence. Empty where the notes name nothing. */
export function describeReplacement(scope: Scope, targets: Target[]): Span[] {
  const last = findHistory(scope, targets)?.events.findLast(({ kind }) => kind === "removed");
  const successor = last?.changes.find((change) => change.successor)?.successor;
  if (successor === undefined) return [];
  const [target] = scope.histories.find(successor);
  const text = target?.parameter ?? target?.member ?? familyWith(scope, successor)?.id ?? successor;
  return [
    { text: " Its replacement is " },
    { text, code: true, href: target && targetUrl(scope, target) },
    { text: "." },
  ];
}

function depthOf(target: Target | undefined): number {
  return [target?.member ?? [], target?.parameter ?? [], target?.field ?? []].flat().length;
}

function ownerHistory(scope: Scope, { symbol, member, parameter }: Target): History | undefined {
  if (member !== undefined && parameter !== undefined) return findHistory(scope, [{ symbol, member }]);
  const family = familyWith(scope, symbol);
  return family && findFamilyHistory(scope, family);
}

/** Editions share a family, and only the history that was last asked for is worth its memory. */
const lastHistoryOf = perObject((_: Family): { asOf?: string; history?: History } => ({}));

function findFamilyHistory(scope: Scope, family: Family): History | undefined {
  const last = lastHistoryOf(family);
  if (last.asOf === scope.asOf) return last.history;
  const siblings = family.symbols.filter(({ twin }) => twin?.variant === family.lead.twin?.variant);
  const targets = siblings.map(({ id }) => ({ symbol: id }));
  [last.asOf, last.history] = [scope.asOf, findHistory(scope, targets)];
  return last.history;
}

function findHorizon(scope: Scope, family: Family | undefined): string {
  return family?.presence.state === "ahead" ? family.presence.lastSeen : scope.asOf;
}

const WORDS = {
  added: ["since", "added by"],
  changed: ["required since", "required by"],
  deprecated: ["deprecated in", "deprecated by"],
} as const;

function dateOf(
  scope: Scope,
  { events }: History,
  moment: Moment | null | undefined,
  kind: keyof typeof WORDS,
): Link | undefined {
  if (!moment) return undefined;
  const { version, exact } = moment;
  const then = events.filter((event) => event.version === version);
  const event =
    then.find(({ changes }) => kind === "changed" && changes.some(({ rule }) => rule === "made-required")) ??
    then.find((one) => one.kind === kind);
  const href = releaseUrl(scope, version, event && entryAnchorOf(event.entry));
  return { text: `${WORDS[kind][exact ? 0 : 1]} ${version}`, href };
}

function buildTimeline(scope: Scope, events: HistoryEvent[]): EventView[] {
  const releases = [...groupBy(events, ({ version }) => version).values()].reverse();
  return releases
    .flatMap((ofRelease) => [...groupBy(ofRelease, ({ entry }) => entry).values()])
    .flatMap((ofEntry) => {
      const causes = ofEntry.some(({ echo }) => !echo) ? ofEntry.filter(({ echo }) => !echo) : ofEntry;
      const all = [...new Map(causes.map((event) => [sentenceText(event.sentence), event])).values()];
      const shown = all.length > MOST_PER_ENTRY ? all.slice(0, 1) : all;
      const more = all.length > shown.length ? `, with ${counted(all.length - 1, "similar change")}` : undefined;
      return shown.map(({ version, entry, sentence, severity }) => ({
        version: { text: version, href: releaseUrl(scope, version, entryAnchorOf(entry)) },
        sentence: [...sentence, ...(more ? [more] : [])].map(
          (phrase): Span => (typeof phrase === "string" ? { text: phrase } : { text: phrase.code, code: true }),
        ),
        marks: severityMarks({ severity }),
      }));
    });
}
