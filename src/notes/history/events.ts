import { RULES } from "../../compare/rules/index.ts";
import type { Change, Comparison, Entry, EntryKind, Item, Sentence, Severity } from "../../model/change.ts";
import { worstOf } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import { say } from "../../model/sentence.ts";
import { compareVersions } from "../../model/version.ts";
import { placeKey } from "./parts.ts";

/** One thing that happened to a subject in a release. */
export interface HistoryEvent {
  version: string;
  /** The release that it was compared with. */
  from: string | null;
  kind: EntryKind;
  severity: Severity;
  sentence: Sentence;
  /** The id of the entry that tells of it in the release's notes. */
  entry: string;
  /** It followed from a change to something else, which the sentence names. */
  echo?: true;
  changes: [Change, ...Change[]];
}

/** A change, with the item and entry that hold it. */
export interface Told {
  change: Change;
  item: Item;
  entry: Entry;
}

/** A symbol's id → a `placeKey` → its changes. */
export type ChangeIndex = ReadonlyMap<string, ReadonlyMap<string, Told[]>>;

const RULES_BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

export function indexChanges({ entries }: Comparison): ChangeIndex {
  const all = entries.flatMap((entry) =>
    entry.items.flatMap((item) => item.changes.flatMap((change) => (change.target ? { change, item, entry } : []))),
  );
  return new Map(
    [...groupBy(all, ({ change }) => change.target?.symbol ?? "")].map(([id, told]) => [
      id,
      groupBy(told, ({ change }) => placeKey(change.target ?? {})),
    ]),
  );
}

/** Whether a change is its subject's coming or going, and not that of a path or an overload. */
export function classifyPassage({ rule: id }: Change): "came" | "went" | undefined {
  const rule = RULES_BY_ID.get(id);
  if (rule?.facet !== "symbol" && rule?.facet !== "member" && rule?.facet !== "parameter") return undefined;
  return rule.kind === "added" ? "came" : "went";
}

/** One event for each item and kind among the changes. */
export function listEvents(told: Told[], version: string, from: string | null): HistoryEvent[] {
  const kindOf = ({ change, entry }: Told): EntryKind => RULES_BY_ID.get(change.rule)?.kind ?? entry.kind;
  return [...groupBy(told, ({ item }) => item).values()]
    .flatMap((ofItem) => [...groupBy(ofItem, kindOf)])
    .map(([kind, [first, ...others]]) => {
      const { item, entry } = first;
      const changes: HistoryEvent["changes"] = [first.change, ...others.map(({ change }) => change)];
      const echo = kind !== entry.kind || !changes.some((change) => nameOf(change) === nameOf(item)) || undefined;
      const words = first.change.rule.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
      return {
        version,
        from,
        kind,
        severity: worstOf(changes.map(({ severity }) => severity)),
        sentence: echo ? say`${words}, as ${item.title}` : item.title,
        entry: entry.id,
        echo,
        changes,
      };
    });
}

function nameOf({ target }: Pick<Change, "target">): string | undefined {
  return target?.field?.at(-1) ?? target?.parameter ?? target?.member;
}

/** Two edges that overlap, such as a patch and the whole releases around it, tell of the same change twice. */
export function repeats(event: HistoryEvent, earlier: HistoryEvent[]): boolean {
  const { from, changes } = event;
  if (from === null) return false;
  return earlier.some(
    (other) =>
      other.version !== from &&
      other.kind === event.kind &&
      other.changes.some(({ rule, subject }) => changes.some((one) => one.rule === rule && one.subject === subject)) &&
      compareVersions(from, other.version) < 0,
  );
}
