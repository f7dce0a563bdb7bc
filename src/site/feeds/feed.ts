// Atom, by RFC 4287.

import type { Element } from "xast";
import { x } from "xastscript";
import type { Comparison, Entry, Sentence } from "../../model/change.ts";
import { byText } from "../../model/order.ts";
import type { Release } from "../../model/release.ts";
import { sentenceFrom } from "../../model/sentence.ts";
import { inSequence } from "../../model/version.ts";
import { buildSections } from "../../notes/entries/sections.ts";
import { formatSummary } from "../../notes/entries/summary.ts";
import { sha256 } from "../../system/hash.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { packageUrl, releaseUrl, type Scope } from "../catalog/links.ts";
import { FEEDS } from "../urls.ts";
import { releaseMarks } from "../views/marks.ts";
import { sentenceSpans } from "../views/spans.ts";
import { listReasons, ownWritings } from "../views/written.ts";
import type { Publisher } from "./publisher.ts";
import { writingXhtml } from "./written.ts";
import { xmlDocument } from "./xml.ts";

export type Feed = keyof typeof FEEDS;

const MOST_RELEASES = 50;
const MOST_OF_A_SECTION = 25;

export function buildFeed(scope: Scope, comparisons: Comparisons, feed: Feed, { title, address }: Publisher): string {
  const { name, slug, releases } = scope.stored;
  // Atom demands a time, and the clock would give each build other bytes.
  let day = releases.find(({ date }) => date)?.date ?? scope.stored.storedOn();
  const dated = inSequence(releases).map((release) => {
    day = release.date ?? day;
    return { release, updated: `${day}T00:00:00Z`, comparison: comparisons(release.version) };
  });
  const listed = dated
    .filter(({ comparison }) => entriesFor(feed, comparison).length > 0 || feed === "releases")
    .reverse()
    .sort((a, b) => byText(b.updated, a.updated))
    .slice(0, MOST_RELEASES);
  const entries = listed.map(({ release, updated, comparison }) =>
    x(
      "entry",
      {},
      x("id", idOf(slug, feed, release.version)),
      x("title", [name, release.version, ...releaseMarks(release).map(({ label }) => `(${label})`)].join(" ")),
      x("updated", updated),
      release.date && x("published", updated),
      x("link", { rel: "alternate", type: "text/html", href: address(releaseUrl(scope, release.version)) }),
      x("summary", summaryText(comparison)),
      x("content", { type: "xhtml" }, contentOf(scope, release, comparison, feed, address)),
    ),
  );
  const head = [
    x("id", idOf(slug, feed)),
    x("title", `${name} ${FEEDS[feed].title}`),
    x("updated", listed[0]?.updated ?? dated[0]?.updated),
    x("author", {}, x("name", title)),
    x("link", { rel: "self", type: "application/atom+xml", href: address(packageUrl(scope) + FEEDS[feed].file) }),
    x("link", { rel: "alternate", type: "text/html", href: address(packageUrl(scope, "releases")) }),
    x("generator", "changebook"),
  ];
  const lines = [...head, ...entries].flatMap((element) => [element, "\n"]);
  return xmlDocument(x("feed", { xmlns: "http://www.w3.org/2005/Atom", "xml:lang": "en" }, "\n", lines));
}

/** The oldest release stored need not be the package's first. */
export function summaryText(comparison: Comparison): string {
  return comparison.first ? "The oldest release on this site." : formatSummary(comparison);
}

function entriesFor(feed: Feed, { first, entries }: Comparison): Entry[] {
  return first ? [] : entries.filter(({ severity }) => feed === "releases" || severity === "breaking");
}

function contentOf(
  scope: Scope,
  { version }: Release,
  comparison: Comparison,
  feed: Feed,
  address: Publisher["address"],
): Element {
  const written = (sentence: Sentence): (Element | string)[] =>
    sentenceSpans(scope, sentence).map(({ text, code, href }) => {
      const content = code ? x("code", text) : text;
      return href ? x("a", { href: address(href) }, content) : content;
    });
  const row = ({ title, severity, advice, items, migrations = [] }: Entry): Element =>
    x(
      "li",
      severity === "caution" ? [x("strong", "Caution:"), " "] : [],
      items.some(({ unannounced }) => unannounced)
        ? [x("strong", items.every(({ unannounced }) => unannounced) ? "Unannounced:" : "Partly unannounced:"), " "]
        : [],
      written(title),
      advice ? [". ", ...written(advice)] : [],
      migrations.flatMap((writing) => writingXhtml(scope, writing, address)),
      listReasons(items).map((reason) => x("p", "Why it was accepted: ", written(sentenceFrom(reason)))),
    );
  const notes = { href: address(releaseUrl(scope, version)) };
  return x(
    "div",
    { xmlns: "http://www.w3.org/1999/xhtml" },
    x("p", summaryText(comparison)),
    comparison.flags.map(({ message }) => x("p", written(sentenceFrom(message)))),
    ownWritings(comparison).flatMap((writing) => {
      if (writing.kind === "note") return writingXhtml(scope, writing, address);
      return feed === "releases" ? [x("h2", "From the changelog"), ...writingXhtml(scope, writing, address)] : [];
    }),
    buildSections(entriesFor(feed, comparison)).flatMap(({ title, entries }) => {
      const left = entries.length - MOST_OF_A_SECTION;
      const more = left > 0 ? x("li", {}, x("a", notes, `${left} more`)) : [];
      return [x("h2", title), x("ul", entries.slice(0, MOST_OF_A_SECTION).map(row), more)];
    }),
  );
}

/** An id must outlive a move to another host or base, so it is a UUID (version 8) made from names alone. */
function idOf(...names: string[]): string {
  const hex = sha256(JSON.stringify(["changebook", ...names]));
  return `urn:uuid:${hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5")}`;
}
