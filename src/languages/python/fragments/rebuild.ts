// From a file's hunks to the blocks of each side.
import { type Hunk, linesOn, type PatchFile, type PatchSide, pathOn, SIDES } from "../../../model/patch.ts";
import { type Block, block, parameterName } from "./block.ts";
import { crossGap, markGap, resume } from "./gaps.ts";
import { guessedIndent, indentFields } from "./indentation.ts";
import { logicalLines, quoteAtStart, splitParameters } from "./scan.ts";
import { add, type FragmentSide } from "./side.ts";

/** Up to this many unseen lines are taken to hold no `def`. */
const SHORT_GAP = 3;
/** The same for a second top-level block with the same first line, such as another `if TYPE_CHECKING:`. */
const SAME_BLOCK_GAP = 20;

/** With `longSignatures`, parameters in neighbouring hunks belong to one function until a name comes again. */
export function rebuild(file: PatchFile, longSignatures: boolean): Record<PatchSide, Block | undefined> {
  const hunks = file.hunks.map(soundPartOf);
  const all = hunks.flatMap(({ lines }) => lines.map(({ text }) => text));
  const isFlat =
    !all.some((line) => /^[ \t]+\S/.test(line)) && all.some((line) => /:$|^(self|return|:param)\b|= None,$/.test(line));
  const sides = SIDES.map(
    (): FragmentSide => ({ stack: [block("module", { indent: -1 })], decorators: [], isFresh: false }),
  );
  let [end, top] = [1, ""];
  hunks.forEach((hunk, gap) => {
    const length = hunk.oldStart - end;
    const runs = SIDES.map((name) => linesOn(name, hunk));
    const isAtStart = hunk.oldStart <= 1 && hunk.newStart <= 1;
    const quote = isAtStart ? undefined : quoteAtStart(runs, sides[0]?.within === "docs" && length < 10);
    const heading = hunk.heading.trim();
    const isSameTop = heading
      ? top.startsWith(heading) && (/^(class|def|async)\b/.test(heading) || length <= SAME_BLOCK_GAP)
      : length <= SHORT_GAP;
    const logicals = runs.map((run) => logicalLines(run, quote));
    const repeats = sides.some(({ stack }, index) => {
      const had = stack.at(-1)?.parameters.map(parameterName) ?? [];
      return splitParameters(logicals[index]?.[0]?.text ?? "").parameters.some((each) =>
        had.includes(parameterName(each)),
      );
    });
    sides.forEach((side, index) => {
      const lines = logicals[index] ?? [];
      if (!isAtStart) {
        const goesOn = length <= SHORT_GAP || (longSignatures && side.within === "parameters" && !repeats);
        crossGap(side, gap, isSameTop ? undefined : heading);
        resume(side, gap, lines, { goesOn: goesOn && isSameTop, isFlat, heading });
      }
      lines.forEach((line, at) => {
        add(side, isFlat ? { ...line, indent: guessedIndent(side, lines, at) } : line);
      });
    });
    if (!isSameTop) top = heading;
    top = runs[0]?.findLast((line) => (isFlat ? /^(class \w+[(:]|if not \w+:)/ : /^[A-Za-z_$]/).test(line)) ?? top;
    end = hunk.oldStart + hunk.oldLines;
  });
  const last = file.hunks.at(-1);
  const trailing = last ? last.lines.length - 1 - last.lines.findLastIndex(({ kind }) => kind !== "context") : 0;
  const isAll =
    file.status === "added" ||
    file.status === "removed" ||
    (last && trailing === 0 && last.lines[0]?.kind === "context") ||
    last?.newUnended;
  sides.forEach((side, index) => {
    if (!isAll || file.cut) markGap(side, hunks.length);
    // What a cut file lost may add to the new side what seems to have gone.
    if (file.cut && index === 1 && file.status !== "added") markGap(side, -1);
  });
  const [before, after] = SIDES.map((name, index) => (pathOn(name, file) ? sides[index]?.stack[0] : undefined));
  if (isFlat) for (const module of [before, after]) if (module) indentFields(module);
  return { before, after };
}

/** A hunk that was cut in a run of changes shows lines that went without those that took their place. */
function soundPartOf(hunk: Hunk): Hunk {
  if (!hunk.cut) return hunk;
  const lines = hunk.lines.slice(0, -1);
  const isOneSided = hunk.oldLines === 0 || hunk.newLines === 0;
  return {
    ...hunk,
    lines: isOneSided ? lines : lines.slice(0, lines.findLastIndex(({ kind }) => kind === "context") + 1),
  };
}
