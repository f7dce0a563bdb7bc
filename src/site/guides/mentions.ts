import type { Root } from "hast";
import { SKIP, visit } from "unist-util-visit";
import { distinct, groupBy } from "../../model/order.ts";
import type { Mentions } from "../catalog/links.ts";
import { type Findable, GONE } from "../search/format.ts";
import { element, isHeading, textOf } from "../text/tidy.ts";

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
    const paths = distinct(fitting.filter((findable) => standing(findable) === best).map(({ path }) => path));
    return paths.length === 1 ? paths[0] : undefined;
  };
}

export function linkMentions(tree: Root, mentions: Mentions, base: string): void {
  visit(tree, "element", (node, index, parent) => {
    if (["a", "pre", "summary"].includes(node.tagName) || isHeading(node)) return SKIP;
    const path = node.tagName === "code" ? mentions(textOf(node)) : undefined;
    if (path === undefined || !parent || index === undefined) return undefined;
    parent.children[index] = element("a", { href: base + path }, [node]);
    return SKIP;
  });
}
