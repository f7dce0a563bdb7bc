// A file's hunks, from its two texts or from a patch, each with its scopes and whether it only restyles.

import { LANGUAGES } from "../../languages/index.ts";
import { type Hunk, linesOn, MARKERS, type PatchSide } from "../../model/patch.ts";
import { marksBetween } from "./marks.ts";
import { type ScopedHunk, type ShownHunk, sideOf } from "./shown.ts";
import { indentedSource, type LineState, LONGEST_LINE, type Source } from "./source.ts";
import type { Syntax } from "./syntax.ts";

const CONTEXT = 3;

const KEY = /^[\s-]*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\s"'#][^\s]*?))\s*:(?:\s|$)/;

/** The source of a language, or else of data or plain text. */
function findSource(syntax: Syntax | undefined): Omit<Source, "syntax"> {
  const sources = Object.values(LANGUAGES).flatMap(({ source }) => source ?? []);
  return (
    sources.find((source) => source.syntax === syntax) ??
    indentedSource({ opener: syntax === "json" || syntax === "yaml" ? KEY : undefined, freeForm: syntax === "json" })
  );
}

export function hunksBetween(before: string, after: string, syntax: Syntax | undefined): ScopedHunk[] {
  const [old, next] = [splitLines(before), splitLines(after)];
  const marks = marksBetween(old, next);
  const source = findSource(syntax);
  const [oldStates, newStates] = [outlineInParts(source, old), outlineInParts(source, next)];
  const isRestyling = source.restyling(before, after);
  let [left, right, passed] = [0, 0, 0];
  const stretches = new RegExp(` {0,${CONTEXT}}[-+]+(?: {1,${CONTEXT * 2}}[-+]+)* {0,${CONTEXT}}`, "g");
  return [...marks.matchAll(stretches)].map(({ 0: own, index }) => {
    [left, right, passed] = [left + index - passed, right + index - passed, index + own.length];
    const [a, b] = [left, right];
    const lines = [...own].map((mark) => {
      if (mark === " ") left++;
      return (mark === "-" ? old[left++] : next[right++]) ?? "";
    });
    const shown = { old: a + 1, new: b + 1, heading: "", marks: own, lines };
    return described(shown, oldStates(a, left), newStates(b, right), isRestyling);
  });
}

/** Gives the states of a run of lines. Runs must be asked for in order. */
function outlineInParts(source: Omit<Source, "syntax">, lines: string[]): (from: number, to: number) => LineState[] {
  const starts = [0, ...(source.listStarts?.(lines) ?? []), lines.length];
  let [part, offset, states] = [0, 0, [] as LineState[]];
  return (from, to) => {
    if (to > offset + states.length) {
      while ((starts[part + 1] ?? Infinity) <= from) part++;
      offset = starts[part] ?? 0;
      states = source.outline(
        lines.slice(
          offset,
          starts.find((start) => start >= to),
        ),
      );
    }
    return states.slice(from - offset, to - offset);
  };
}

export function hunksOfPatch(hunks: Hunk[], syntax: Syntax | undefined): ScopedHunk[] {
  const source = findSource(syntax);
  const textOn = (side: PatchSide): string => hunks.flatMap((hunk) => linesOn(side, hunk)).join("\n");
  const isRestyling = source.restyling(textOn("before"), textOn("after"));
  const statesOn = (side: PatchSide, hunk: Hunk): LineState[] => {
    const lines = linesOn(side, hunk);
    const above = source.guessLinesAbove?.(hunk, lines) ?? [];
    return source.outline([...above, ...lines]).slice(above.length);
  };
  return hunks.map((hunk) => {
    const shown = {
      old: hunk.oldStart,
      new: hunk.newStart,
      heading: hunk.heading,
      marks: hunk.lines.map(({ kind }) => MARKERS[kind]).join(""),
      lines: hunk.lines.map(({ text }) => text),
      cut: hunk.cut,
    };
    return described(shown, statesOn("before", hunk), statesOn("after", hunk), isRestyling);
  });
}

function described(
  hunk: ShownHunk,
  before: LineState[],
  after: LineState[],
  isRestyling: ReturnType<Source["restyling"]>,
): ScopedHunk {
  let [left, right] = [0, 0];
  const states = [...hunk.marks].map((mark) => {
    if (mark === " ") left++;
    return mark === "-" ? before[left++] : after[right++];
  });
  const scopes = states.map((state) => state?.scope ?? "");
  const quotes = states.map((state) => state?.open ?? "");
  const turns = [...quotes.entries()].filter(([index, open]) => open !== (quotes[index - 1] ?? ""));
  const old = { lines: sideOf(hunk, "-"), start: before[0] };
  const next = { lines: sideOf(hunk, "+"), start: after[0] };
  const isWhole = old.lines.length === 0 || next.lines.length === 0;
  const inner = isWhole ? [] : (scopes[hunk.marks.search(/[-+]/)] ?? "").split("\n");
  const canFold = !isWhole && !hunk.cut && hunk.lines.every((line) => line.length < LONGEST_LINE);
  return {
    ...hunk,
    heading: hunk.heading || inner.slice(-4).join(" › "),
    scopes,
    open: turns.length > 0 ? Object.fromEntries(turns) : undefined,
    fold: canFold && isRestyling(old, next) ? "restyled" : undefined,
  };
}

function splitLines(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}
