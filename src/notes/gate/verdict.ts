import type { Comparison, Entry, Item, Waiver } from "../../model/change.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { admits, type Bump, bumped, bumpFor, type Step, stepBetween, type Weight } from "../../model/version.ts";
import { type Stale, staleIn } from "./acceptances.ts";
import type { Policy } from "./policy.ts";
import { gateSeverity, weighItem, worstChanges } from "./waivers.ts";

/** The items of one entry that the gate treats alike. */
export interface Point {
  entry: Entry;
  items: Item[];
  /** `lowered`: it breaks, but the config gives its rules a lower severity. */
  standing: "break" | "feature" | "caution" | "waived" | "lowered";
  waiver?: Waiver;
  unannounced: boolean;
  /** The rules that give it its standing. */
  rules: string[];
}

/** The gate's answer for one edge. */
export interface Verdict {
  comparison: Comparison;
  /** The heaviest of the changes that count. Missing where nothing changed. */
  weight?: Weight;
  needed?: Bump;
  /** The least version that would do. Missing where the numbers promise nothing. */
  neededVersion?: string;
  step: Step;
  /** The version number admits the changes. */
  honest: boolean;
  /** The config demands that each break is announced, and some are not. */
  silent: boolean;
  /** It is a pull request, whose version need not be raised yet. */
  isPull?: true;
  passed: boolean;
  points: Point[];
  stale: Stale[];
}

const WEIGHTS: readonly Weight[] = ["break", "feature", "fix"];

/** Judges a comparison that has its waivers. */
export function judgeComparison(comparison: Comparison, policy: Policy): Verdict {
  const { from, to, entries } = comparison;
  const points = entries.flatMap((entry) => listPoints(entry, policy));
  const weight = WEIGHTS.find((one) =>
    one === "fix" ? entries.length > 0 : points.some(({ standing }) => standing === one),
  );
  const step: Step = from === null || to === null ? { kind: "unnumbered" } : stepBetween(from, to);
  const needed = weight && bumpFor(from, weight);
  // With no number to announce a break, none is admitted.
  const honest =
    step.kind === "unnumbered"
      ? weight !== "break"
      : step.kind !== "backwards" && admits(from ?? "", to ?? "", weight ?? "fix");
  const silent = policy.unannounced === "fail" && points.some(mustBeAnnounced);
  const promises = from !== null && step.kind !== "date" && step.kind !== "pre-release";
  return {
    comparison,
    weight,
    needed,
    neededVersion: promises && needed && stepBetween(from, from).kind !== "date" ? bumped(from, needed) : undefined,
    step,
    honest,
    silent,
    passed: honest && !silent,
    points,
    stale: staleIn(comparison, policy),
  };
}

/** A version that is raised for a break announces it too. */
export function judgePull(verdict: Verdict): Verdict {
  const isRaised = verdict.honest && verdict.step.kind === "bump";
  const hides = verdict.points.some(({ standing, unannounced }) => standing === "break" && unannounced);
  return { ...verdict, isPull: true, silent: false, passed: isRaised || !hides };
}

/** Users are owed word of an accepted break too, but not of one that the config says is none. */
export function mustBeAnnounced({ unannounced, standing, waiver }: Point): boolean {
  return unannounced && (standing === "break" || waiver?.kind === "accepted");
}

function listPoints(entry: Entry, policy: Policy): Point[] {
  const standingOf = (item: Item): Point["standing"] | undefined => {
    if (item.waiver) return "waived";
    const weight = weighItem(item, entry, policy);
    if (weight === "break") return weight;
    if (weight === "feature") return weight;
    if (item.severity === "breaking") return "lowered";
    return gateSeverity(item, policy) === "caution" ? "caution" : undefined;
  };
  const groups = groupBy(entry.items, (item) => JSON.stringify([standingOf(item), item.waiver, item.unannounced]));
  return [...groups.values()].flatMap((items) => {
    const [{ waiver, unannounced = false }] = items;
    const standing = standingOf(items[0]);
    const changes = items.flatMap((item) => worstChanges(item, standing === "lowered" ? {} : policy));
    return standing
      ? { entry, items, standing, waiver, unannounced, rules: distinct(changes.map(({ rule }) => rule)) }
      : [];
  });
}
