// A file's hunks, from its two texts or from a patch, each with its scopes and whether it only restyles.
import { type Hunk, linesOn, type PatchSide } from "../../model/patch.ts";
import { marksBetween } from "./marks.ts";
import { guessOpen, type LineState, scanLineStates } from "./outline.ts";
import { collectImports, type Imports, isRestyling } from "./restyling.ts";
import { type ScopedHunk, type ShownHunk, sideOf } from "./shown.ts";
import type { Syntax } from "./syntax.ts";

const CONTEXT = 3;
const MARKS = { context: " ", added: "+", removed: "-" } as const;

/** One side of a hunk: the state of each of its lines, and its file's imports. */
interface HunkSide {
  states: LineState[];
  file: Imports;
}

export function hunksBetween(before: string, after: string, syntax: Syntax | undefined): ScopedHunk[] {
  const [old, next] = [splitLines(before), splitLines(after)];
  const marks = marksBetween(old, next);
  const [oldStates, newStates] = [scanLineStates(old, syntax), scanLineStates(next, syntax)];
  const [oldFile, newFile] = [collectImports(before), collectImports(after)];
  let [left, right, passed] = [0, 0, 0];
  const stretches = new RegExp(` {0,${CONTEXT}}[-+]+(?: {1,${CONTEXT * 2}}[-+]+)* {0,${CONTEXT}}`, "g");
  return [...marks.matchAll(stretches)].map(({ 0: own, index }) => {
    [left, right, passed] = [left + index - passed, right + index - passed, index + own.length];
    const [a, b] = [left, right];
    const lines = [...own].map((mark) => {
      if (mark === " ") left++;
      return (mark === "-" ? old[left++] : next[right++]) ?? "";
    });
    return described(
      { old: a + 1, new: b + 1, heading: "", marks: own, lines },
      { states: oldStates.slice(a, left), file: oldFile },
      { states: newStates.slice(b, right), file: newFile },
      syntax,
    );
  });
}

export function hunksOfPatch(hunks: Hunk[], syntax: Syntax | undefined): ScopedHunk[] {
  const fileOn = (side: PatchSide): Imports => collectImports(hunks.flatMap((hunk) => linesOn(side, hunk)).join("\n"));
  const files = { before: fileOn("before"), after: fileOn("after") };
  const sideOn = (side: PatchSide, hunk: Hunk): HunkSide => {
    const lines = linesOn(side, hunk);
    const isInside = syntax === "python" && hunk.newStart > 1;
    // The heading is the unindented line above, which may be cut short inside its brackets.
    const heading = /^(class|def|async def) \w+/.exec(hunk.heading)?.[0] ?? "";
    const above = [heading, isInside && guessOpen(lines) ? '    """' : ""];
    return { states: scanLineStates([...above, ...lines], syntax).slice(above.length), file: files[side] };
  };
  return hunks.map((hunk) => {
    const shown = {
      old: hunk.oldStart,
      new: hunk.newStart,
      heading: hunk.heading,
      marks: hunk.lines.map(({ kind }) => MARKS[kind]).join(""),
      lines: hunk.lines.map(({ text }) => text),
      cut: hunk.cut,
    };
    return described(shown, sideOn("before", hunk), sideOn("after", hunk), syntax);
  });
}

function described(hunk: ShownHunk, before: HunkSide, after: HunkSide, syntax: Syntax | undefined): ScopedHunk {
  let [left, right] = [0, 0];
  const scopes = [...hunk.marks].map((mark) => {
    if (mark === " ") left++;
    return (mark === "-" ? before.states[left++] : after.states[right++])?.scope ?? "";
  });
  const top = { open: "", bracketed: false };
  const old = { lines: sideOf(hunk, "-"), start: before.states[0] ?? top, file: before.file };
  const next = { lines: sideOf(hunk, "+"), start: after.states[0] ?? top, file: after.file };
  const isWhole = old.lines.length === 0 || next.lines.length === 0;
  const inner = isWhole ? [] : (scopes[hunk.marks.search(/[-+]/)] ?? "").split("\n");
  return {
    ...hunk,
    heading: hunk.heading || inner.slice(-4).join(" › "),
    scopes,
    open: old.start.open || next.start.open ? [old.start.open, next.start.open] : undefined,
    fold: !isWhole && !hunk.cut && isRestyling(old, next, syntax) ? "restyled" : undefined,
  };
}

function splitLines(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}
