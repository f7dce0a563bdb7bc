// What the title of a part of a changelog says of its release.

export type Title = { kind: "release"; version: string; prefix?: string } | { kind: "unreleased" };

const VERSION =
  /^v?\.?((?:\d+!)?\d+(?:\.\d+)+(?:-[0-9a-z]+(?:[.-][0-9a-z]+)*|[._]?(?:alpha|beta|rc|a|b|c|post|dev)\.?\d*(?:\.(?:post|dev)\d*)*)?(?:\+[0-9a-z.]*[0-9a-z])?)(?![\w.]*\w)/i;
const DAY = /^\d{4}[-/]\d\d?[-/]\d\d?(?!\d)/;
const UNRELEASED =
  /^(?:(?:un-?released|upcoming|not (?:yet )?released|in development|pending)\b|(?:v?next|dev|development|head|master|main|trunk)(?: release| version)?\s*(?:$|[(-]))/i;

/** The words that lead up to a version in a title. Any other single word may be the package's name. */
const LEAD =
  /^(?:(?:noteworthy |major )?(?:changes|news|new|what['’]s new|release notes)(?: (?:in|for|with))?|version|release|ver\.?|rel\.?)[: ]+/i;

/** With these before it, a version is only talked about. */
const TALK =
  /^(?:python|node(?:\.?js)?|typescript|since|from|before|after|pre|until|to|migrating|upgrading|step|section|part|drop|support|added|removed|changed|fixed|deprecated)$/i;

export function parseTitle(heading: string): Title | undefined {
  let text = plainText(heading);
  if (UNRELEASED.test(text)) return { kind: "unreleased" };
  const day = DAY.exec(text)?.[0];
  if (day) text = text.slice(day.length).replace(/^[\s,:(/|–—-]+/, "");
  let prefix: string | undefined;
  for (let words = 0; words < 4; words++) {
    // In `1.2.0-2024-06-01`, the date is no pre-release.
    const version = VERSION.exec(text)?.[1]?.replace(/-\d{4}-\d\d-\d\d$/, "");
    const [, from, to] = /^(\S+) (?:→|->) (\S+)/.exec(text) ?? [];
    const end = from && to && VERSION.exec(to)?.[1];
    if (end || version) return { kind: "release", version: end || version || "", prefix };
    const lone = /^v(\d+)(?![\w.])/i.exec(text)?.[1];
    if (lone && !prefix) return { kind: "release", version: lone };
    const lead = LEAD.exec(text)?.[0];
    const [name, word] = lead || prefix ? [] : (/^(@?[a-z][\w./-]*?)(?:[@:,] ?| |[-/](?=v?\d+\.\d))/i.exec(text) ?? []);
    if (!lead && (!name || TALK.test(word ?? ""))) break;
    prefix ??= word;
    text = text.slice((lead ?? name ?? "").length);
  }
  return day ? { kind: "release", version: day.replaceAll("/", "-") } : undefined;
}

/** Without links, tags, emphasis and the ornaments before the first word. */
function plainText(heading: string): string {
  return heading
    .replace(/\]\([^()]*\)|\]\[[^\]]*\]|<[^<>]*>|[:{][a-z]+[:}](?=`)/g, "")
    .replace(/`_+|[[\]*`\\]|__/g, "")
    .replace(/^[^\p{L}\p{N}@]+/u, "")
    .replace(/\s+/g, " ")
    .trim();
}
