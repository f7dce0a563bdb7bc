// What the old release, and those before it, said of a thing that is now gone.
import type { Bullet, Notice } from "../../model/change.ts";
import type { Edge } from "../edge.ts";
import { moduleNotice } from "../paths.ts";
import { findTrace } from "./leads.ts";
import type { Named, Slot } from "./slot.ts";

const SINCE = /^since v?(\d[\w.]*?)[.,:]?(?: |$)|\bdeprecated (?:in|since|as of) (?:version |v)?(\d+(?:\.\d+)+)/i;
const IGNORED =
  /(?:^|\b(?:is|are|was|now|and|be) )(?:ignored|unused|not used|no longer used)(?:[.,;]|$| and)|\b(?:has|have|had) no effect(?:[.,;]|$| and| any ?more)/i;

/** Missing where it was never deprecated, as far as is known. */
export function buildNotice(slot: Slot, subject: string, edge: Edge): Notice | undefined {
  const { old, place } = slot;
  const trace = findTrace(slot, subject, edge);
  const own = old.deprecated ?? (old === place.symbol ? moduleNotice(edge.before, place.symbol.id) : undefined);
  const text = own || (trace?.notice ?? own);
  if (text === undefined) return undefined;
  const [, opening, within] = SINCE.exec(text) ?? [];
  return {
    since: opening ?? within ?? trace?.since ?? findAnnouncement(slot, edge),
    text: opening ? text.replace(SINCE, "") : text,
  };
}

/** The release whose changelog called it deprecated. An earlier major version may have meant another thing by the name. */
function findAnnouncement({ old, isCalled }: Slot, { evidence }: Edge): string | undefined {
  const isAbout = ({ text, heading }: Bullet): boolean =>
    text.includes(old.name) &&
    /deprecat/i.test(`${heading} ${text}`) &&
    [...text.matchAll(/`([\w$.]+)(?:\(\)|=\.*)?`/g)].some(([, name = ""]) => isCalled(name));
  const all = evidence.history?.().filter(isAbout) ?? [];
  const stated = all.map(({ text }) => SINCE.exec(text)?.[2]).find(Boolean);
  const announcing = all.filter(
    ({ text, heading }) => !/\bremov(e|ed|al)\b(?! in)/i.test(`${heading} ${text.replace(/will be removed/g, "")}`),
  );
  const major = ({ version }: Bullet): string | undefined => version?.split(".", 1)[0];
  const [latest] = announcing;
  return stated ?? (latest && announcing.findLast((bullet) => major(bullet) === major(latest))?.version) ?? undefined;
}

/** Whether passing an argument made no difference, by its author's word. */
export function isIgnored({ old, place }: Slot, notice: Notice | undefined): boolean {
  if (!place.parameter) return false;
  return [notice?.text, old.docs].some((text) => text && IGNORED.test(text));
}

/** The first sentence of its docs. */
export function formatPurpose({ docs }: Named): string | undefined {
  return docs?.split(/\n\s*\n|(?<=[a-z`)]{2}\.)\s/, 1)[0];
}
