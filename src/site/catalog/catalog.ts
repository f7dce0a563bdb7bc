import type { StoredPackage } from "../../content/store/read.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import type { Target } from "../../model/change.ts";
import { byText, groupBy } from "../../model/order.ts";
import { computeExtent, type Release } from "../../model/release.ts";
import type { Namespace, Snapshot } from "../../model/snapshot.ts";
import { type ApiSymbol, familyName, familyOf } from "../../model/symbol.ts";
import { inSequence, isPrerelease } from "../../model/version.ts";
import { buildHistories, type Histories } from "../../notes/history/index.ts";
import { placeKey } from "../../notes/history/parts.ts";
import { openTextCache, type TextCache } from "../cache/texts.ts";
import { traitsOf } from "../language.ts";
import { buildComparisons, type Comparisons } from "./comparisons.ts";
import { listRowSlots } from "./fields.ts";
import { folderOfPages } from "./paths.ts";
import { describeAbsence, type Presence } from "./presence.ts";
import { listAnchors, type Slot, siblingOrder, targetOf } from "./slots.ts";

/** A symbol and its siblings: one page. */
export interface Family {
  id: string;
  name: string;
  path: string;
  /** The first of `symbols`. */
  lead: ApiSymbol;
  symbols: ApiSymbol[];
  presence: Presence;
  /** The members that it once had, which keep their anchors for the notes that name them. */
  lost: { slot: Slot; goneIn: string }[];
  anchors: ReadonlySet<string>;
}

export interface Area {
  namespace: Namespace;
  path: string;
  presence: Presence;
  /** Sorted by name. */
  families: Family[];
}

/** All that any release of a package has had, and where its page is. */
export interface Catalog {
  stored: StoredPackage;
  language: Language;
  /** The release that the reference shows: the newest that an installer would pick. */
  shown: Release;
  /** The release that its history runs to: `shown`, or a later one that is known only from a patch. */
  asOf: string;
  histories: Histories;
  snapshot: Snapshot;
  families: ReadonlyMap<string, Family>;
  /** By id, sorted. */
  areas: ReadonlyMap<string, Area>;
  /** By every path that has ever led to it. */
  symbols: ReadonlyMap<string, ApiSymbol>;
  releasePaths: ReadonlyMap<string, string>;
  texts: TextCache;
}

/** Something as the release at `index` had it. */
interface Sighting<T> {
  value: T;
  index: number;
  path: string;
}

type Siblings = [ApiSymbol, ...ApiSymbol[]];
type FamilySighting = Sighting<Siblings> & { lost: Map<string, Family["lost"][number]> };

export function buildCatalog(
  stored: StoredPackage,
  comparisons: Comparisons = buildComparisons(stored),
  texts = openTextCache(),
  showsNewest = false,
): Catalog {
  const language = LANGUAGES[stored.language];
  const releases = releasesWithApi(stored.releases);
  const shown = shownRelease(showsNewest ? releases.slice(-1) : releases);
  const now = releases.indexOf(shown);
  const histories = buildHistories(stored, comparisons);
  const patched = stored.releases
    .slice(stored.releases.indexOf(shown))
    .findLast((release) => computeExtent(release) === "none" && !isPrerelease(release.version));
  const asOf = (patched ?? shown).version;
  const snapshot = stored.snapshot(shown.version);
  const seen = survey(stored, releases, now);
  // The release after its last may be a pre-release, or may have a patch before it that knows better.
  const goneIn = (target: Target, otherwise: string): string =>
    histories.of([target], asOf)?.removedIn?.version ?? otherwise;
  const live = livePaths(snapshot);
  const keyed = new Map([...live.values()].filter(({ key }) => key).map((symbol) => [symbol.key, symbol]));
  const presenceOf = (id: string, index: number, to?: string): Presence => {
    const lastSeen = releases[index]?.version ?? "";
    if (index >= now) return index === now ? { state: "current" } : { state: "ahead", lastSeen };
    if (to) return { state: "moved", lastSeen, to };
    if (releases[index]?.reader !== releases[index + 1]?.reader) return { state: "unread", lastSeen };
    return describeAbsence(id, snapshot, lastSeen, goneIn({ symbol: id }, releases[index + 1]?.version ?? ""));
  };

  const families = [...seen.families].map(([id, { value: symbols, index, path, lost }]): Family => {
    const [lead] = symbols;
    const anchors = new Set(listAnchors(listRowSlots(symbols, language)));
    const stillLost = [...lost.values()]
      .filter(({ slot }) => !anchors.has(slot.anchor))
      .filter((one) => !language.semantics.structural || isNoted(histories, one))
      .map((one) => ({ ...one, goneIn: goneIn(targetOf(one.slot), one.goneIn) }));
    for (const { slot } of stillLost) anchors.add(slot.anchor);
    const presence = presenceOf(lead.id, index, (live.get(lead.id) ?? keyed.get(lead.key))?.id);
    return { id, name: familyName(lead), path, lead, symbols, presence, lost: stillLost, anchors };
  });
  const sortName = ({ lead, name }: Family): string => (traitsOf(language, lead).sortName ?? name).toLowerCase();
  families.sort((a, b) => byText(sortName(a), sortName(b)) || byText(a.id, b.id));
  const listed = groupBy(families, (family) => family.lead.namespace);
  const areas = [...seen.namespaces]
    .sort(([a], [b]) => byText(a, b))
    .map(([id, { value, index, path }]): [string, Area] => [
      id,
      { namespace: value, path, presence: presenceOf(id, index), families: listed.get(id) ?? [] },
    ]);
  const releasePath = folderOfPages(`${stored.slug}/releases`);
  return {
    stored,
    language,
    shown,
    asOf,
    histories,
    snapshot,
    families: new Map(families.map((family) => [family.id, family])),
    areas: new Map(areas),
    symbols: new Map([...seen.symbols, ...live]),
    releasePaths: new Map(stored.releases.map(({ version }) => [version, releasePath(version, "release")])),
    texts,
  };
}

/**
 * The releases whose snapshots can be followed. What a patch or part of an API lacks is unknown, and must not read as
 * removed, so part of one counts only as the start. Where none has an API, all stand, with their empty snapshots.
 */
export function releasesWithApi(releases: Release[]): Release[] {
  const known = inSequence(releases)
    .filter((release) => computeExtent(release) !== "none")
    .filter((release, index) => index === 0 || computeExtent(release) === "whole");
  return known.length > 0 ? known : releases;
}

function shownRelease(releases: Release[]): Release {
  const available = releases.filter((release) => release.yanked === undefined && !release.pastLatest);
  const shown = available.findLast((release) => !isPrerelease(release.version)) ?? available.at(-1) ?? releases.at(-1);
  if (!shown) throw new Error("A package without releases has no pages.");
  return shown;
}

function livePaths(snapshot: Snapshot): Map<string, ApiSymbol> {
  const aliases = [...snapshot.symbols.values()].flatMap((symbol) =>
    (symbol.aliases ?? []).map((alias) => [alias, symbol] as const),
  );
  return new Map([...aliases, ...snapshot.symbols]);
}

/** Goes through the releases in order. Those after the one at `now` add pages, and alter none. */
function survey(
  stored: StoredPackage,
  releases: Release[],
  now: number,
): {
  families: Map<string, FamilySighting>;
  namespaces: Map<string, Sighting<Namespace>>;
  symbols: Map<string, ApiSymbol>;
} {
  const families = new Map<string, FamilySighting>();
  const namespaces = new Map<string, Sighting<Namespace>>();
  const symbols = new Map<string, ApiSymbol>();
  const language = LANGUAGES[stored.language];
  const pathFor = folderOfPages(`${stored.slug}/api`, language.pages.shortenId);
  for (const [index, { version, reader }] of releases.entries()) {
    const snapshot = stored.snapshot(version);
    const settled = (old: Sighting<unknown> | undefined): boolean => index > now && old?.index === now;
    for (const [id, value] of [...snapshot.namespaces].sort(([a], [b]) => byText(a, b))) {
      const old = namespaces.get(id);
      if (!settled(old)) namespaces.set(id, { value, index, path: old?.path ?? pathFor(id, "namespace") });
    }
    for (const [id, symbol] of snapshot.symbols) symbols.set(id, symbol);
    for (const [id, siblings] of [...groupBy(snapshot.symbols.values(), familyOf)].sort(([a], [b]) => byText(a, b))) {
      const old = families.get(id);
      if (settled(old)) continue;
      siblings.sort(siblingOrder);
      if (old && releases[old.index]?.reader === reader) noteLosses(old, siblings, version, language);
      families.set(id, {
        value: siblings,
        index,
        path: old?.path ?? pathFor(id, siblings[0].kind, traitsOf(language, siblings[0]).pageName),
        lost: old?.lost ?? new Map(),
      });
    }
  }
  return { families, namespaces, symbols };
}

function noteLosses(old: FamilySighting, siblings: Siblings, version: string, language: Language): void {
  const same = siblings.length === old.value.length && siblings.every((symbol, at) => symbol === old.value[at]);
  if (same || siblings.some((symbol) => symbol.unknown)) return;
  const remaining = new Set(listRowSlots(siblings, language).map((slot) => slot.anchor));
  for (const slot of listRowSlots(old.value, language)) {
    if (!remaining.has(slot.anchor)) old.lost.set(slot.anchor, { slot, goneIn: version });
  }
}

/** In a schema, a field that moved into a named schema is not lost, and one that went with its parent needs no row. */
function isNoted(histories: Histories, { slot, goneIn }: Family["lost"][number]): boolean {
  const own = targetOf(slot);
  const events = histories.of([own], goneIn)?.events.filter(({ version }) => version === goneIn) ?? [];
  return events.some(({ changes }) => changes.some(({ target }) => target && placeKey(target) === placeKey(own)));
}
