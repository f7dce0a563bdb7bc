import { type Finding, judgeChanges } from "../../compare/findings.ts";
import { edgeBetween } from "../../compare/match.ts";
import type { Comparison } from "../../model/change.ts";
import { parentPath } from "../../model/id.ts";
import type { PatchEdge } from "../../model/patch.ts";
import { say } from "../../model/sentence.ts";
import { flagged, pathsIn } from "../flags/index.ts";
import { buildEntries } from "./entries.ts";

/** The changelog of a patch: its fragments, through the same rules as two whole releases. */
export function comparePatch(name: string | null, to: string | null, patch: PatchEdge): Comparison {
  const { from, first, coverage, flags } = patch;
  const { before, after, doubts } = patch.fragments();
  const edge = edgeBetween(before, after);
  const doubted = new Set(doubts);
  const findings = judgeChanges(edge).map((finding) => hedged(finding, doubted));
  const comparison = { package: name, from, to, first, coverage, flags, entries: buildEntries(edge, findings) };
  return flagged(comparison, { ...pathsIn(patch.files), before, after });
}

function hedged(finding: Finding, doubts: ReadonlySet<string>): Finding {
  const { facet, subject, place } = finding.delta;
  // Fragments show that a parameter moved, but not how many stand before it.
  const seen = facet === "position" ? { ...finding, before: undefined, after: undefined } : finding;
  const isDoubted = isUnder(subject, doubts) || doubts.has(place?.symbol.id ?? "");
  if (seen.severity !== "breaking" || !isDoubted) return seen;
  return {
    ...seen,
    severity: "caution",
    title: (phrase) => say`${seen.title(phrase)}, as far as the diff shows`,
    advice: say`This breaks callers unless code outside the diff makes up for it. Compare the whole releases to be sure.`,
  };
}

function isUnder(subject: string, doubts: ReadonlySet<string>): boolean {
  return subject !== "" && (doubts.has(subject) || isUnder(parentPath(subject), doubts));
}
