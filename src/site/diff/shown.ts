// A file's diff as the site keeps it. Plain data, which the bundles hold as JSON.

/** Why lines are folded away: they only follow the release process, or only spell the same thing another way. */
export type Fold = "packaging" | "restyled";

export interface ShownHunk<Line = string> {
  /** The number of its first line on each side. */
  old: number;
  new: number;
  /** What it lies in: a class and method, or keys. */
  heading: string;
  /** One character a line: a space, `-` or `+`. */
  marks: string;
  lines: Line[];
  /** For the highlighter: the quotes of the string that a line starts in, by its index, where the line above differs. */
  open?: Record<number, string>;
  fold?: Fold;
  /** The patch ends before the hunk does. */
  cut?: true;
}

/** A hunk with the names that enclose each of its lines, outermost first and joined by line ends. */
export interface ScopedHunk extends ShownHunk {
  scopes: string[];
}

/** The hunks of several files, by anchor. Generated code repeats itself, so a line is an index into `lines`. */
export interface Bundle {
  lines: string[];
  files: Record<string, ShownHunk<number>[]>;
}

/** Each line's place as an anchor ends: `L12` for a removed line, and else `R12`, its number in the new file. */
export function listPlaces({ marks, old, new: next }: Pick<ShownHunk, "marks" | "old" | "new">): string[] {
  let [left, right] = [old, next];
  return [...marks].map((mark) => {
    if (mark === "-") return `L${left++}`;
    if (mark === " ") left++;
    return `R${right++}`;
  });
}

/** A hunk's lines as the file has them on the side that `mark` stands for. */
export function sideOf({ marks, lines }: Pick<ShownHunk, "marks" | "lines">, mark: "-" | "+"): string[] {
  return lines.filter((_, index) => marks[index] === " " || marks[index] === mark);
}
