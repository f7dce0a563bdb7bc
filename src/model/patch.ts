import type { Comparison, Flag } from "./change.ts";
import type { Snapshot } from "./snapshot.ts";

export interface PatchLine {
  kind: "context" | "added" | "removed";
  /** Without its marker. Untrusted. */
  text: string;
  /** Its number in each file that has it. After a line that a page lost, the rest of the hunk counts too low. */
  old?: number;
  new?: number;
}

/** The starts and counts are those of its `@@` line, so a damaged hunk may hold fewer lines. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  /** What follows the `@@`: usually the last unindented line above the hunk in the old file. May be empty. */
  heading: string;
  lines: PatchLine[];
  /** The text ends before the hunk does. */
  cut?: true;
  /** That side's last line has no line end. */
  oldUnended?: true;
  newUnended?: true;
}

export interface PatchFile {
  /** As in a release's files: without `a/`, `b/` or an archive's enclosing folder. For a removed file, its old path. */
  path: string;
  /** Only where it differs. */
  oldPath?: string;
  status: "added" | "removed" | "modified" | "renamed";
  binary?: true;
  /** Git's file modes, where they differ. */
  modes?: [before: string, after: string];
  /** How many lines. For an unseen file, what the page's list says. */
  added: number;
  removed: number;
  /** The page names the file and does not show it. */
  unseen?: true;
  /** The text stops in this file or right after it, so it may have further hunks. */
  cut?: true;
  hunks: Hunk[];
}

/** A patch or a diff page, repaired. */
export interface Patch {
  /** In the order of their paths. A page may count more files than it names. */
  files: PatchFile[];
  coverage: Comparison["coverage"];
  /** A page's banners, credited to it. */
  flags: Flag[];
}

/** What a patch shows of the API on each side. What it does not show is left out of both, or is the same in both. */
export interface Fragments {
  before: Snapshot;
  after: Snapshot;
  /** Subjects at or under which a break is only a caution, because something unseen could undo it. Sorted. */
  doubts: string[];
}

/** A patch as the edge that it names. */
export interface PatchEdge extends Patch {
  /** `null` for a first release, and where the patch does not say. */
  from: string | null;
  /** It adds every file of a release that has none before it. */
  first: boolean;
  fragments(): Fragments;
}

/** Lines as a unified diff marks them, with their numbers. */
export function numbered({ oldStart, newStart }: Pick<Hunk, "oldStart" | "newStart">, marked: string[]): PatchLine[] {
  let [old, next] = [oldStart, newStart];
  return marked.map((line): PatchLine => {
    const text = line.slice(1);
    if (line[0] === "+") return { kind: "added", text, new: next++ };
    if (line[0] === "-") return { kind: "removed", text, old: old++ };
    return { kind: "context", text, old: old++, new: next++ };
  });
}

export const SIDES = ["before", "after"] as const;

export const MARKERS = { context: " ", added: "+", removed: "-" } as const;

export type PatchSide = (typeof SIDES)[number];

/** A hunk's lines as one of the two files has them. */
export function linesOn(side: PatchSide, { lines }: Pick<Hunk, "lines">): string[] {
  const other = side === "before" ? "added" : "removed";
  return lines.filter(({ kind }) => kind !== other).map(({ text }) => text);
}

/** A file's path on one side, if it is there. */
export function pathOn(side: PatchSide, { path, oldPath, status }: PatchFile): string | undefined {
  if (status === (side === "before" ? "added" : "removed")) return undefined;
  return side === "before" ? (oldPath ?? path) : path;
}
