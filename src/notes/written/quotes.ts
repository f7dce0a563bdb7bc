// Shows a point of the changelog beside the entry that it is about.

import type { Entry, Writing } from "../../model/change.ts";
import { lastPart } from "../../model/id.ts";
import { distinct } from "../../model/order.ts";
import type { Ends } from "../../model/snapshot.ts";
import { listBullets } from "./bullets.ts";
import { mentionsIn } from "./mentions.ts";
import { findMentions } from "./naming.ts";

/** What a point must speak of, to be about an entry of this kind. */
const SPEAKS_OF: Partial<Record<Entry["kind"], RegExp>> = {
  removed: /\b(remov|renam|drop|no longer|replac|delet|moved?\b)/i,
  deprecated: /deprecat/i,
  added: /\b(add|new\b|support|introduc|allow|feat)/i,
  changed: /\b(now|no longer|chang|must|requir|instead|default)/i,
};

/** Of a sweep's items, the first few tell what it is about. */
const MOST_ITEMS = 20;

export function withQuotes(entries: Entry[], writings: Writing[], ends: () => Ends): Entry[] {
  const bullets = writings.filter(({ kind }) => kind === "changelog").flatMap(listBullets);
  if (bullets.length === 0) return entries;
  const headings = new Map(bullets.map(({ text, heading }) => [`- ${text}`, heading]));
  const mentions = mentionsIn([...headings.keys()]);
  const quoted = new Set<string>();
  return entries.map((entry) => {
    const topic = SPEAKS_OF[entry.kind];
    if (!topic || entry.internal || entry.sweep || entry.breaks === "types") return entry;
    // A class is mentioned for many reasons, so a point on how it changed must name something more of the title.
    const names = distinct(entry.title.flatMap((phrase) => (typeof phrase === "string" ? [] : lastPart(phrase.code))));
    const isClose = (text: string): boolean =>
      entry.kind !== "changed" || names.filter((name) => text.split(/[^\w$]+/).includes(name)).length > 1;
    const hits = entry.items.slice(0, MOST_ITEMS).map((item) => {
      const found = findMentions(item, mentions, ends()).filter(({ isSure }) => isSure);
      return new Set(
        found
          .map(({ passage }) => passage.text)
          .filter((text) => isClose(text) && topic.test(`${headings.get(text) ?? ""} ${text}`)),
      );
    });
    // One that is about only a few of the items would mislead about the rest.
    const best = hits
      .flatMap((texts) => [...texts])
      .find((text) => hits.filter((texts) => texts.has(text)).length * 2 > hits.length);
    if (best === undefined || quoted.has(best)) return entry;
    quoted.add(best);
    return { ...entry, quote: best.slice(2) };
  });
}
