// What a release's page says of its counterparts.

import pep440 from "@renovatebot/pep440";
import type { Comparison } from "../../model/change.ts";
import { computeExtent } from "../../model/release.ts";
import { counted } from "../../model/sentence.ts";
import { compareVersions } from "../../model/version.ts";
import { compareReleases, type Edition } from "../../notes/entries/comparison.ts";
import { releaseUrl, type Scope, type Twin, targetUrl } from "../catalog/links.ts";
import type { Span } from "../views/parts.ts";
import { type Difference, type Ends, findDifferences, type Topic } from "./differences.ts";
import { buildOutline } from "./match.ts";

/** One counterpart over the edge of a release. */
export interface Beside {
  summary: Span[];
  differences: Span[][];
}

const MOST_DIFFERENCES = 200;

/** What happened here, and what holds there if it had happened already, or still has not. */
const WORDS: Record<Topic, { here: string } & Record<Difference["other"], string>> = {
  added: { here: "is new in", already: "already had it", "still-not": "has no match for it" },
  removed: { here: "is removed in", already: "never had it", "still-not": "has it" },
  required: { here: "is now required in", already: "already required it", "still-not": "does not require it" },
  optional: { here: "is now optional in", already: "already had it optional", "still-not": "requires it" },
  deprecated: { here: "is deprecated in", already: "had already deprecated it", "still-not": "does not deprecate it" },
  type: { here: "has another type in", already: "keeps its type", "still-not": "keeps its type" },
  value: { here: "has another value or default in", already: "keeps its own", "still-not": "keeps its own" },
};

export function besideViews(scope: Scope, { from, to }: Comparison): Beside[] {
  const own = scope.twins?.find((one) => one.scope.stored === scope.stored);
  if (!own || from === null || to === null) return [];
  return (scope.twins ?? []).filter((other) => other !== own).map((other) => beside(own, other, from, to));
}

function beside(own: Twin, other: Twin, from: string, to: string): Beside {
  const { name } = other.scope.stored;
  const uncompared = (lacking: Twin): Beside => {
    const missing = [from, to].filter((version) => !wholeRelease(lacking, version)).join(" or ");
    const text =
      lacking === own
        ? `Not compared with ${name}, since the site lacks this package's whole API at ${missing}.`
        : `Not compared with ${name}, whose API at ${missing} is not on this site.`;
    return { summary: [{ text }], differences: [] };
  };
  const theirs = edgeOf(other, from, to);
  if (!theirs) return uncompared(other);
  const ours = edgeOf(own, from, to);
  if (!ours) return uncompared(own);

  const differences = [
    ...findDifferences(ours.comparison, ours.ends, theirs.ends).map((one) => differenceSpans(one, own, other)),
    ...findDifferences(theirs.comparison, theirs.ends, ours.ends).map((one) => differenceSpans(one, other, own)),
  ];
  const link = { text: `${name} ${theirs.version}`, href: releaseUrl(other.scope, theirs.version) };
  const found = differences.length > 0 ? counted(differences.length, "difference") : "no difference";
  const doubt =
    ours.comparison.coverage.complete && theirs.comparison.coverage.complete ? "" : " Some files could not be read.";
  const unshown = differences.length > MOST_DIFFERENCES ? ` The first ${MOST_DIFFERENCES} are listed.` : "";
  return {
    summary: [{ text: "Beside " }, link, { text: `: ${found} found in what changed since ${from}.${doubt}${unshown}` }],
    differences: differences.slice(0, MOST_DIFFERENCES),
  };
}

/** The package between two versions, whatever releases it has in between. */
function edgeOf(
  one: Twin,
  from: string,
  to: string,
): { version: string; comparison: Comparison; ends: Ends } | undefined {
  const [start, version] = [wholeRelease(one, from), wholeRelease(one, to)];
  if (start === undefined || version === undefined) return undefined;
  const { stored } = one.scope;
  const edition = (at: string): Edition => ({
    version: at,
    snapshot: stored.snapshot(at),
    manifest: stored.manifest(at),
  });
  const [before, after, notes] = [edition(start), edition(version), one.comparisons(version)];
  return {
    version,
    comparison: notes.from === start ? notes : compareReleases(stored.name, before, after),
    ends: [buildOutline(before.snapshot), buildOutline(after.snapshot)],
  };
}

/** The package's own spelling of a version: a wheel's `2.0.0b1` is `2.0.0-beta.1` on npm. */
function wholeRelease({ scope }: Twin, version: string): string | undefined {
  const normal = (text: string): string => (/-\d+$/.test(text) ? text : (pep440.clean(text) ?? text));
  return scope.stored.releases.find(
    (release) => computeExtent(release) === "whole" && compareVersions(normal(release.version), normal(version)) === 0,
  )?.version;
}

function differenceSpans({ topic, name, parameter, side, target, other }: Difference, here: Twin, there: Twin): Span[] {
  const href = targetUrl(here.scope, target);
  const subject: Span[] =
    parameter === undefined
      ? [{ text: name, code: true, href }]
      : [{ text: parameter, code: true, href }, { text: " of " }, { text: name, code: true }];
  return [
    ...(side ? [{ text: `The ${side} ` }] : []),
    ...subject,
    { text: ` ${WORDS[topic].here} ${here.label}, while ${there.label} ${WORDS[topic][other]}.` },
  ];
}
