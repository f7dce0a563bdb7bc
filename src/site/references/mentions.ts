import { distinct, groupBy } from "../../model/order.ts";
import { type Findable, GONE } from "../search/format.ts";

/** The one thing that has this name. */
export type Mentions = (text: string) => Findable | undefined;

/** A name may have any end of its path before it. A symbol wins over members, and what is there over what is gone. */
export function collectMentions(findables: Findable[]): Mentions {
  const lastWord = (text: string): string => text.slice(text.search(/[^.\s]*$/));
  const named = findables.flatMap((findable) =>
    [findable, ...(findable.others ?? [])].map(({ name, owner }) => ({ findable, name, full: `.${owner}.${name}` })),
  );
  const byLastWord = groupBy(named, ({ name }) => lastWord(name));
  const standing = ({ kind, rank, inherited }: Findable): number =>
    (rank >= GONE ? 3 : 0) + (kind === "symbol" ? 0 : inherited ? 2 : 1);
  return (text) => {
    const wanted = text.trim().replace(/\(\)$/, "");
    const fitting = (byLastWord.get(lastWord(wanted)) ?? [])
      .filter(({ name, full }) => wanted.length >= name.length && full.endsWith(`.${wanted}`))
      .map(({ findable }) => findable);
    const best = fitting.reduce((least, findable) => Math.min(least, standing(findable)), Infinity);
    const found = fitting.filter((findable) => standing(findable) === best);
    return distinct(found.map(({ path }) => path)).length === 1 ? found[0] : undefined;
  };
}
