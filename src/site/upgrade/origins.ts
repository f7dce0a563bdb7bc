// Which release brought each item of a net change, going by the notes of the releases in between.
import { RULES } from "../../compare/rules/index.ts";
import type { Change, Item } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import type { Note } from "./format.ts";
import type { Library } from "./library.ts";

const FACETS = new Map<string, string>(RULES.map(({ id, facet }) => [id, facet]));

/** What is there or not. However often it came and went, only the last time counts. */
const WHOLES = new Set(["symbol", "path", "member", "parameter"]);

/** The releases between two that made an item, or on a downgrade, whose work it undoes. Empty where no notes tell. */
export function findOrigins(item: Item, library: Library, from: number, to: number, passed: Set<number>): number[] {
  const change = findLead(item);
  if (!change) return [];
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  const within = (release: number): boolean => release > low && release <= high;
  const notesOn = (subject: string): Note[] => (library.notes.get(subject) ?? []).filter(([at]) => within(at));
  const facet = FACETS.get(change.rule) ?? "";
  const own = notesOn(change.subject).filter(([, rule]) => FACETS.get(rule) === facet);
  const { symbol, member } = change.target ?? {};
  const around = [change.subject, `${symbol}.${member}`, symbol ?? ""]
    .flatMap(notesOn)
    .filter(([, rule]) => WHOLES.has(FACETS.get(rule) ?? ""));
  const alike = from < to ? own.filter(([, rule]) => rule === change.rule) : [];
  const notes = [alike, own, around].find((list) => list.length > 0) ?? [];
  const all = distinct(notes.map(([release]) => release)).sort((a, b) => a - b);
  if (all.length === 0) {
    const edits = (library.symbols.get(symbol ?? "")?.runs ?? []).map(([since]) => since).filter(within);
    return high === low + 1 ? [high] : edits.length === 1 ? edits : [];
  }
  // A pre-release's changes are in the notes of its stable release too.
  const stable = all.filter((release) => release === high || !passed.has(release));
  const releases = stable.length > 0 ? stable : all;
  return WHOLES.has(facet) || notes === around ? releases.slice(-1) : releases;
}

/** The change that gives an item its severity, on its main subject if there is one. */
function findLead({ changes, severity, target }: Item): Change | undefined {
  const worst = changes.filter((change) => change.severity === severity);
  return worst.find((change) => JSON.stringify(change.target) === JSON.stringify(target)) ?? worst[0];
}
