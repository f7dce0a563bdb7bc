// What every form of the gate's report says, before any gives it its form.

import type { Item, Sentence, Target } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { code, counted, formatList, say } from "../../model/sentence.ts";
import { bumpFor } from "../../model/version.ts";
import type { Stale } from "../../notes/gate/acceptances.ts";
import { mustBeAnnounced, type Point, type Verdict } from "../../notes/gate/verdict.ts";

export interface Checked extends Verdict {
  /** Where the old release is from, if the user did not name it. */
  baseline?: string;
  /** The new release is a working tree, whose version can still be changed. */
  isTree: boolean;
  /** Where a subject is in that tree. */
  locate(target: Target): { file: string; line?: number } | undefined;
}

export interface Part {
  standing: Point["standing"];
  title: string;
  lines: Line[];
}

/** One point of the report, or of a point that has only some of its entry's items, one item. */
export interface Line {
  title: Sentence;
  point: Point;
  /** Its items, where it has several. */
  items: Item[];
  id: string;
  target?: Target;
}

const TITLES: Record<Point["standing"], string> = {
  break: "Breaking",
  feature: "New or deprecated",
  waived: "Let through",
  lowered: "Lowered by the config",
  caution: "Cautions, which ask for no bump",
};

/** Past this many, an entry's own fingerprint stands for those of its items. */
const MOST_FINGERPRINTS = 12;

export function buildParts({ points, weight, honest, isPull }: Verdict): Part[] {
  // What is new matters here only where it is why the gate fails.
  const matters = ({ standing, items }: Point): boolean =>
    standing === "feature"
      ? isPull || (weight === "feature" && !honest)
      : standing !== "waived" ||
        items.some(({ severity }) => severity !== "compatible") ||
        items[0]?.waiver?.kind === "accepted";
  const lines = points.filter(matters).flatMap(buildLines);
  return (Object.keys(TITLES) as Point["standing"][])
    .map((standing) => ({
      standing,
      title: TITLES[standing],
      lines: lines.filter(({ point }) => point.standing === standing),
    }))
    .filter((part) => part.lines.length > 0);
}

function buildLines(point: Point): Line[] {
  const { entry, items } = point;
  if (items.length < entry.items.length)
    return items.map(({ title, id, target }) => ({ title, point, items: [], id, target }));
  return [{ title: entry.title, point, items: items.length > 1 ? items : [], id: entry.id, target: items[0]?.target }];
}

export function waiverText({ waiver }: Pick<Point, "waiver">): string | undefined {
  return (
    waiver && (waiver.kind === "accepted" ? `Accepted: ${waiver.reason.replace(/\s+/g, " ")}` : `Exempt: ${waiver.by}`)
  );
}

/** The verdict in a sentence or two. */
export function formatHeadline(checked: Checked): string {
  if (checked.isPull) return pullText(checked);
  return `${checked.silent ? "The config demands that every break is announced. " : ""}${versionText(checked)}`;
}

function pullText({ passed, weight, needed, comparison }: Checked): string {
  if (!passed)
    return "A break is neither announced nor accepted. Name it in the changelog, or mark its commit as breaking.";
  if (!weight) return `There are no changes${comparison.coverage.complete ? "" : " seen"} to the API.`;
  return `${weight === "break" ? "Each break is announced" : "No break is hidden"}. The next release needs a ${needed} bump or more.`;
}

function versionText(checked: Checked): string {
  const {
    comparison: { from, to, coverage },
    step,
    honest,
    weight,
    needed,
    neededVersion,
    isTree,
  } = checked;
  const seen = coverage.complete ? "" : " seen";
  const cause =
    weight === "break"
      ? formatCount(checked, "break", "breaking change")
      : weight === "feature"
        ? formatCount(checked, "feature", "addition or deprecation")
        : "";
  const least = `a ${needed} bump${neededVersion ? `, to ${neededVersion} or later` : ""}`;
  const needs =
    weight === undefined
      ? `There are no changes${seen} to the API.`
      : cause
        ? `${cause} ${cause.startsWith("1 ") ? "needs" : "need"} ${least}.`
        : `The changes${seen} need only ${least}.`;
  const act = !honest && isTree && neededVersion ? ` Set the version to ${neededVersion}.` : "";
  switch (step.kind) {
    case "bump":
      return `${from} → ${to} is a ${step.bump} bump, which is ${honest ? "enough" : "too small"}. ${needs}`;
    case "none":
      return `${from === to ? `The version is still ${to}` : `${from} → ${to} raises no number`}. ${needs}`;
    case "backwards":
      return `${to} comes before ${from}.${isTree ? act || " Raise the version." : " Give the older release first."}`;
    case "date":
    case "pre-release": {
      const kind = step.kind === "date" ? "A date" : `The pre-release ${from}`;
      return `${kind} makes no promise about the API, so any change may follow it. ${cause ? `It has ${cause}.` : `It has no breaking changes${seen}.`}`;
    }
    case "unnumbered": {
      const lacking =
        from !== null && /\d/.test(from)
          ? "The new release has"
          : to === null
            ? "The releases have"
            : "The old release has";
      return `${lacking} no version number${honest ? "" : " to announce a break with"}. ${needs}`;
    }
  }
}

function formatCount({ points }: Verdict, standing: Point["standing"], noun: string): string {
  const { length } = distinct(points.filter((point) => point.standing === standing).map(({ entry }) => entry));
  return noun.includes(" or ") && length > 1 ? `${counted(length, "addition")} or deprecations` : counted(length, noun);
}

/** What else a reader should know: where things came from, and what the verdict does not cover. */
export function collectRemarks(checked: Checked): Sentence[] {
  const { baseline, comparison, points, weight, honest, step } = checked;
  const { written, flags, from } = comparison;
  const files = distinct((written ?? []).map(({ file }) => file)).map(code);
  const unannounced = distinct(points.filter(mustBeAnnounced).map(({ entry }) => entry)).length;
  const breaks = points.some(({ standing, waiver }) => standing === "break" || waiver?.kind === "accepted");
  const where =
    files.length > 0 ? say`not named in ${formatList(files)}` : say`the changelog says nothing of this release`;
  const announcement =
    unannounced > 0
      ? say`${counted(unannounced, "break")} ${unannounced === 1 ? "is" : "are"} unannounced: ${where}.`
      : breaks && files.length > 0 && say`Each break is named in ${formatList(files)}.`;
  const isEarly = weight === "break" && bumpFor(from, weight) !== bumpFor(null, weight);
  return [
    baseline && say`Compared with ${baseline}.`,
    isEarly && !honest && say`Before 1.0, a break raises the first number that is not zero.`,
    !honest &&
      !checked.isPull &&
      step.kind === "unnumbered" &&
      say`Give the versions with ${code("--from")} and ${code("--release")}.`,
    announcement,
    ...flags.filter(({ id }) => id === "unread-files").map(({ message }) => [message]),
  ].filter((remark) => Array.isArray(remark));
}

export function staleSentence({ id, reason, acceptedFor }: Stale): Sentence {
  const why = `("${reason.replace(/\s+/g, " ")}")`;
  return acceptedFor === undefined
    ? say`${code(id)} ${why} matches no change. Remove it, or give it the ${code("release")} that it was for.`
    : say`${code(id)} ${why} is accepted for ${acceptedFor}, which is not this release. Correct its ${code("release")}.`;
}

/** The lines of a config that accept every break that fails the gate, once they have their reasons. */
export function acceptanceYaml(
  { points, honest, isPull, passed, comparison: { package: name, from, to }, step }: Checked,
  most = Infinity,
): string | undefined {
  const breaks = points.filter(({ standing }) => standing === "break");
  if ((isPull ? passed : honest) || breaks.length === 0 || step.kind === "backwards") return undefined;
  const release = step.kind === "bump" && to !== from ? to : undefined;
  const rows = breaks.slice(0, most).flatMap(({ entry, items }) => {
    const ids =
      items.length > MOST_FINGERPRINTS && items.length === entry.items.length ? [entry.id] : items.map(({ id }) => id);
    return [
      `    - id: ${ids.length === 1 ? ids[0] : `[${ids.join(", ")}]`}`,
      ...(name ? [`      package: ${/^[a-z][\w.-]*$/i.test(name) ? name : JSON.stringify(name)}`] : []),
      ...(release ? [`      release: ${/^[\w.!+-]+$/.test(release) ? release : JSON.stringify(release)}`] : []),
      '      reason: ""',
    ];
  });
  return ["check:", "  accept:", ...rows].join("\n");
}

export const HOW_TO_ACCEPT = "To let a break through, add it to changebook.config.yaml with your reason:";
