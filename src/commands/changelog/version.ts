// Which version the next release should have.

import { counted } from "../../model/sentence.ts";
import { BUMPS, type Bump, bumped, bumpFor, compareNumbers, isPrerelease, stepBetween } from "../../model/version.ts";
import type { Line } from "../../notes/commits/section.ts";
import type { Verdict } from "../../notes/gate/verdict.ts";

interface Evidence {
  from: string | null;
  verdict: Verdict;
  lines: Line[];
  hasCommits: boolean;
  /** What changesets ask for. */
  bumps: Bump[];
  /** Versions that the project already gives the next release. */
  planned: (string | null | undefined)[];
}

export function proposeVersion({ from, verdict, lines, hasCommits, bumps, planned }: Evidence): {
  version: string | null;
  reason: string;
} {
  if (!hasCommits && lines.length === 0 && !verdict.weight)
    return { version: null, reason: `Nothing has changed since ${from ?? "the last release"}.` };
  // What the API breaks, the gate has weighed, with the config's exemptions.
  const stated = lines.filter(
    ({ category, words, entries }) =>
      category === "breaking" && words && entries.every(({ severity }) => severity !== "breaking"),
  );
  const breaks = verdict.points.filter(({ standing }) => standing === "break").length || stated.length;
  const grows =
    verdict.weight === "feature" || lines.some(({ category }) => category === "added" || category === "deprecated");
  const own = bumpFor(from, breaks > 0 ? "break" : grows ? "feature" : "fix");
  const bump = BUMPS.findLast((one) => one === own || bumps.includes(one)) ?? own;
  const cause =
    bump !== own
      ? "A changeset asks for"
      : breaks > 0
        ? `${counted(breaks, "break")} ${breaks > 1 ? "need" : "needs"}`
        : grows
          ? "What is new needs"
          : "These changes need only";
  const finalOf = (version: string): string => /^(\d+!)?\d+(\.\d+)*/.exec(version)?.[0] ?? version;
  const kind = from === null ? "unnumbered" : stepBetween(from, from).kind;
  const least = from === null || kind === "date" ? undefined : isPrerelease(from) ? finalOf(from) : bumped(from, bump);
  const chosen = planned.flatMap((one) =>
    one && compareNumbers(one, least ?? from ?? "") >= Number(!least) && one !== from ? one : [],
  )[0];
  if (chosen)
    return {
      version: /dev/.test(chosen) ? finalOf(chosen) : chosen,
      reason: `${cause} a ${bump} bump, and ${chosen} is planned already.`,
    };
  if (!least)
    return { version: null, reason: "No version can be worked out from the last one. Give it with --release VERSION." };
  return {
    version: least,
    reason: from && isPrerelease(from) ? `It is the release that ${from} leads to.` : `${cause} a ${bump} bump.`,
  };
}
