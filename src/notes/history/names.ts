// What a user may mean by a subject: a whole path, an alias, the name that siblings share, or the tail of any of these.
import { distance } from "fastest-levenshtein";
import { listPaths } from "../../compare/paths.ts";
import { nestedSubject } from "../../compare/place.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Target } from "../../model/change.ts";
import { byText, distinct, groupBy } from "../../model/order.ts";
import { type ApiSymbol, familyOf } from "../../model/symbol.ts";
import type { Stored } from "../entries/stored.ts";
import { indexParts, type PartPlace, placeKey, placeText } from "./parts.ts";
import { buildSteps } from "./steps.ts";

export interface Meaning {
  /** As a report writes it. */
  subject: string;
  targets: Target[];
}

/** Every way to write every subject that any release has had. */
export type Names = ReadonlyMap<string, Meaning & { family: string }>;

const ROLES = ["main", "args", "output", "dict"];

export function indexNames(stored: Stored): Names {
  const snapshots = buildSteps(stored).flatMap(({ before, snapshot }) => [before ?? [], snapshot].flat());
  const isSpaced = snapshots[0] && LANGUAGES[snapshots[0].language].semantics.isSpaced;
  const symbols = distinct(snapshots.flatMap((snapshot) => [...snapshot.symbols.values()]));
  const newest = new Map(symbols.flatMap((symbol) => listPaths(symbol).map((path) => [path, symbol] as const)));
  const names = new Map<string, Meaning & { family: string }>();
  const add = (path: string, owner: string, symbol: ApiSymbol): void => {
    const now = newest.get(symbol.id) ?? symbol;
    for (const { place } of indexParts(symbol).values()) {
      const rest = suffixOf(symbol, place, isSpaced?.(symbol));
      const meaning = names.get(path + rest) ?? { subject: owner + rest, family: familyOf(now) + rest, targets: [] };
      const isKnown = meaning.targets.some((one) => one.symbol === now.id && placeKey(one) === placeKey(place));
      if (!isKnown) meaning.targets.push({ symbol: now.id, ...place });
      names.set(path + rest, meaning);
    }
  };
  for (const symbol of symbols) {
    for (const path of listPaths(symbol)) add(path, newest.get(path)?.id ?? symbol.id, symbol);
  }
  const siblings = symbols.filter(({ twin }) => twin && !twin.variant && !newest.has(twin.family));
  for (const [family, all] of groupBy(siblings, familyOf)) {
    // A dictionary form only repeats its class, and its later coming is not that of the family.
    const classes = all.filter(({ twin }) => twin?.role !== "dict");
    const rank = ({ twin }: ApiSymbol): number => ROLES.indexOf(twin?.role ?? "");
    for (const symbol of (classes.length > 0 ? classes : all).sort((a, b) => rank(a) - rank(b)))
      add(family, family, symbol);
  }
  return names;
}

/** What follows the symbol's path in a report's subject. */
function suffixOf(symbol: ApiSymbol, place: PartPlace, spaced = false): string {
  if (!spaced) return placeText(place) && `.${placeText(place)}`;
  const member = symbol.members?.find(({ name }) => name === place.member);
  const nested = { holder: member && { member }, path: place.field ?? [] };
  return nestedSubject({ path: "#", symbol, direction: "both", nested, spaced }).slice(1);
}

/** One for each thing whose name ends so. Among siblings and aliases, the shortest name speaks for all. */
export function resolveName(names: Names, written: string): Meaning[] {
  const exact = names.get(written);
  if (exact) return [exact];
  const matches = [...names]
    .filter(([name]) => name.endsWith(written) && /[. ]/.test(name.charAt(name.length - written.length - 1)))
    .sort(([a], [b]) => a.length - b.length || byText(a, b))
    .map(([, meaning]) => meaning);
  return [...groupBy(matches, ({ family }) => family).values()].map(([first]) => first);
}

/** The subjects whose tail is spelt nearly so, whatever the case, nearest first. */
export function nearMisses(names: Names, written: string): string[] {
  const plain = (text: string): string => text.toLowerCase().replaceAll("_", "");
  const wanted = plain(written).split(/[. ]/);
  const text = wanted.join(".");
  const most = Math.min(3, Math.floor(text.length / 4));
  const near = [...names].flatMap(([name, { subject }]) => {
    const tail = plain(name).split(/[. ]/).slice(-wanted.length).join(".");
    const gap = Math.abs(tail.length - text.length) > most ? most + 1 : distance(tail, text);
    return gap <= most ? { subject, gap } : [];
  });
  near.sort((a, b) => a.gap - b.gap || a.subject.length - b.subject.length || byText(a.subject, b.subject));
  return distinct(near.map(({ subject }) => subject));
}
