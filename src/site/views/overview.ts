import { dependencyText, peerText } from "../../model/notation.ts";
import { counted } from "../../model/sentence.ts";
import { inSequence } from "../../model/version.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { packageUrl, type Scope, targetUrl } from "../catalog/links.ts";
import { type Html, isOutsideUrl } from "../text/html.ts";
import { readmeHtml } from "../text/markdown.ts";
import { packageSpellings } from "../twins/reference.ts";
import { extentNotices } from "./extent.ts";
import { areaRow, areasIn } from "./namespace.ts";
import { namespaceNoun } from "./nouns.ts";
import { type Fact, factOf, type Link, type Span, type Spelling } from "./parts.ts";
import { type ReleaseRow, releaseRow } from "./releases.ts";

/** A package in a few lines, for the home page and the top of its overview. */
export interface PackageCard extends Link {
  summary?: string;
  latest: ReleaseRow;
  releases: Link;
  /** Missing where it has no symbols. */
  api?: Link;
}

export interface OverviewView {
  kind: "overview";
  card: PackageCard;
  notices: Span[][];
  spellings: Spelling[];
  /** A schema is not installed. */
  install?: string;
  readme?: Html;
  facts: Fact[];
  links: Link[];
  namespacesTitle: string;
  namespaces: Link[];
}

export interface HomeView {
  kind: "home";
  guides: Link[];
  title: string;
  description: string;
  cards: PackageCard[];
}

const MOST_NAMESPACES = 40;

export function packageCard(scope: Scope, comparisons: Comparisons): PackageCard {
  const { stored, shown, snapshot } = scope;
  const latest = stored.releases.find(({ version }) => version === scope.asOf) ?? shown;
  return {
    text: stored.name,
    href: packageUrl(scope),
    summary: snapshot.packaging.summary,
    latest: releaseRow(scope, latest, comparisons(latest.version)),
    releases: { text: counted(inSequence(stored.releases).length, "release"), href: packageUrl(scope, "releases") },
    api: scope.families.size > 0 ? { text: "API reference", href: packageUrl(scope, "api") } : undefined,
  };
}

export function overviewView(scope: Scope, comparisons: Comparisons): OverviewView {
  const { readme, license, runtime, dependencies, peers, formats, commands, links } = scope.snapshot.packaging;
  const { code, describePackage } = scope.language.pages;
  const outermost = areasIn(scope, undefined);
  const namespaces = outermost
    .flatMap((area) => [area, ...areasIn(scope, area)])
    .filter((area) => area.presence.state === "current");
  const needed = dependencies?.filter((dependency) => !dependency.extra);
  return {
    kind: "overview",
    card: packageCard(scope, comparisons),
    notices: extentNotices(scope),
    spellings: packageSpellings(scope),
    install: code?.installCommand(scope.stored.name, scope.asOf).map(shellWord).join(" "),
    readme: readme ? readmeHtml(scope.texts, readme) : undefined,
    facts: [
      ...factOf("Format", code ? [] : [scope.language.name]),
      ...(describePackage?.(scope.snapshot, (symbol) => targetUrl(scope, { symbol })) ?? []),
      // Some packages put the licence's whole text here.
      ...factOf("Licence", [license?.trim().split("\n", 1)[0] || undefined]),
      ...factOf(code?.runtime ?? "Runtime", [runtime || undefined]),
      ...factOf(
        "Requires",
        needed?.map((need) => dependencyText([need], scope.language.notation)),
      ),
      ...factOf(
        "Peers",
        peers?.map((peer) => peerText(peer, scope.language.notation)),
      ),
      ...factOf(
        "Modules",
        formats?.map((format) => (format === "esm" ? "ESM" : "CommonJS")),
      ),
      ...factOf("Extras", [...new Set(dependencies?.map((dependency) => dependency.extra))]),
      ...factOf("Commands", commands),
    ],
    links: Object.entries(links ?? {}).flatMap(([text, href]) =>
      isOutsideUrl(href) ? [{ text: text || href, href }] : [],
    ),
    namespacesTitle: namespaceNoun(scope).many,
    namespaces: namespaces.slice(0, MOST_NAMESPACES).map((area) => areaRow(scope, area)),
  };
}

/** People paste the install line into a shell, so a name must not be able to say more than a name. */
function shellWord(word: string): string {
  return /^@?\w[\w.=+@/-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
