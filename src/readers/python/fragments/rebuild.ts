// From a file's hunks to the blocks of each side.
import { type Hunk, linesOn, type PatchFile, type PatchSide, pathOn } from "../../../model/patch.ts";
import { type Block, block, parameterName, UNSEEN } from "./block.ts";
import { indentOf, isProse, type Logical, logicalLines, quoteAtStart, STRING, splitParameters } from "./scan.ts";

/** Up to this many unseen lines are taken to hold no `def`. */
const SHORT_GAP = 3;
/** The same for a second top-level block with the same first line, such as another `if TYPE_CHECKING:`. */
const SAME_BLOCK_GAP = 20;

interface Side {
  /** The open blocks, the module first. */
  stack: Block[];
  decorators: string[];
  /** What the last hunk ended in. */
  within?: "parameters" | "docs";
  /** Nothing but decorators has been seen since the gap. */
  isFresh: boolean;
}

/** With `longSignatures`, parameters in neighbouring hunks belong to one function until a name comes again. */
export function rebuild(file: PatchFile, longSignatures: boolean): Record<PatchSide, Block | undefined> {
  const hunks = file.hunks.map(soundPartOf);
  const all = hunks.flatMap(({ lines }) => lines.map(({ text }) => text));
  const isFlat =
    !all.some((line) => /^[ \t]+\S/.test(line)) && all.some((line) => /:$|^(self|return|:param)\b|= None,$/.test(line));
  const names = ["before", "after"] as const;
  const sides = names.map((): Side => ({ stack: [block("module", { indent: -1 })], decorators: [], isFresh: false }));
  let [end, top] = [1, ""];
  hunks.forEach((hunk, gap) => {
    const length = hunk.oldStart - end;
    const runs = names.map((name) => linesOn(name, hunk));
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
  const [before, after] = names.map((name, index) => (pathOn(name, file) ? sides[index]?.stack[0] : undefined));
  if (isFlat) for (const module of [before, after]) if (module) indentFields(module);
  return { before, after };
}

/** Only indentation keeps the further lines of a `:param` from being read as the docs of its function. */
function indentFields(owner: Block): void {
  const start = owner.docs?.search(/^:param /m) ?? -1;
  if (owner.docs && start >= 0) {
    const fields = owner.docs
      .slice(start)
      .replace(/^ *(?=[^:\s])/gm, "    ")
      .replace(/^ +(?=:\w)/gm, "");
    owner.docs = `${owner.docs.slice(0, start).replace(/^ +/gm, "")}${fields}`;
  }
  owner.children.forEach(indentFields);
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

function markGap({ stack, within }: Side, gap: number): void {
  for (const open of stack) open.gaps.body.push(gap);
  const inner = stack.at(-1);
  if (!inner) return;
  if (within === "parameters") inner.gaps.head.push(gap);
  const last = inner.children.at(-1) ?? inner;
  if (gap >= 0 && (within === "docs" || last.docs === undefined)) last.gaps.docs.push(gap);
}

/** `heading` is that of a top-level block which began in the gap; it is empty where the patch has no headings. */
function crossGap(side: Side, gap: number, heading: string | undefined): void {
  markGap(side, gap);
  Object.assign(side, { decorators: [], isFresh: true });
  if (heading === undefined) return;
  side.stack.length = 1;
  side.within = undefined;
  const [, keyword, name = ""] = /^(class|def|async def) (\w+)/.exec(heading) ?? [];
  const gaps = { body: [gap], head: [gap], docs: [gap] };
  if (keyword === "class") {
    const isWhole = /:\s*(#.*)?$/.test(heading);
    const bases = /\((.*)/.exec(heading)?.[1]?.match(/^[\w.]+(?=[,)[])/)?.[0] ?? UNSEEN;
    open(
      side,
      block("class", {
        name,
        text: isWhole ? heading : `class ${name}(${bases}):`,
        topless: true,
        gaps: { ...gaps, head: [] },
      }),
    );
  } else if (keyword) {
    const { parameters } = splitParameters(heading.slice(heading.indexOf("(") + 1));
    open(side, block("def", { name, text: "(\0):", parameters, isAsync: keyword !== "def", topless: true, gaps }));
  } else if (/^(if|elif|else|try|except)\b.*:$/.test(heading)) open(side, block("compound", { text: heading, gaps }));
}

/** Opens the blocks that a hunk's first lines lie in, and takes in a first line that began above it. */
function resume(
  side: Side,
  gap: number,
  lines: Logical[],
  at: { goesOn: boolean; isFlat: boolean; heading: string },
): void {
  const [first] = lines;
  const { stack, within } = side;
  side.within = undefined;
  if (!first) return;
  const isDocs = first.headless && STRING.test(first.bare);
  const list = first.headless && !isDocs ? splitParameters(first.text) : undefined;
  const isTyped = list?.parameters.some((each) => /^\*|^\w+\s*:|^(__)?self/.test(each));
  const isInDef =
    stack[1]?.kind === "def" && stack[1].children.length === 0 && stack[1].docs === undefined && first.indent <= 4;
  const isSignature =
    list &&
    (list.rest === undefined
      ? isTyped || (isInDef && /\($|,$/.test(at.heading))
      : isTyped || /^\s*->/.test(list.rest) || list.parameters.length > 0);
  const isMember = /^(@|(async )?def |class )/.test(first.bare);
  const closing = isDocs && !first.endless ? indentOf(first.text.split("\n").at(-1) ?? "") : undefined;
  const least = isDocs
    ? Math.min(
        ...first.text
          .split("\n")
          .filter((line) => line.trim())
          .map(indentOf),
      )
    : first.indent;
  let indent = closing ?? (isSignature ? (least > 4 || stack[1]?.kind === "class" ? 8 : 4) : least);
  if (at.isFlat)
    indent =
      stack.length === 1 && !isSignature && !isDocs
        ? 0
        : isMember || stack[1]?.kind === "def"
          ? 4
          : /^\w+: /.test(first.bare) && !isSignature && stack[1]?.kind === "class"
            ? 4
            : 8;
  const gaps = (): Block["gaps"] => ({ body: [gap], head: [gap], docs: [gap] });
  if (!at.goesOn) stack.length = Math.min(stack.length, 2);
  if (list && !isSignature) {
    const opener = /^(from \S+ import \(|__all__ \+?= [[(])$/.exec(at.heading)?.[0];
    lines.shift();
    if (opener)
      lines.unshift({ ...first, text: `${opener}\n${first.text}`, bare: `${opener} ${first.bare}`, indent: 0 });
    return;
  }
  if (indent > 0 && (stack.length === 1 || (stack.length === 2 && stack[1]?.kind === "compound" && indent > 4))) {
    const isClass = stack.length === 2 || indent > 4 || isMember || /^\w+: /.test(first.bare);
    const own = stack.length === 2 ? 4 : 0;
    open(
      side,
      block(isClass ? "class" : "def", {
        name: UNSEEN,
        text: isClass ? `class ${UNSEEN}:` : "(\0):",
        indent: own,
        topless: true,
        gaps: gaps(),
      }),
    );
  }
  const owner = stack.findLast(({ kind }) => kind === "class" || kind === "def");
  const isSameDef = owner?.kind === "def" && (stack[1] === owner || !isSignature || within === "parameters");
  if (owner && !isSameDef && indent > (owner.kind === "class" ? owner.indent + 4 : owner.indent)) {
    open(
      side,
      block("def", {
        name: UNSEEN,
        text: "(\0):",
        indent: owner.kind === "class" ? owner.indent + 4 : owner.indent,
        topless: true,
        gaps: gaps(),
      }),
    );
  }
  const inner = stack.at(-1);
  if (!inner || !first.headless) return;
  lines.shift();
  side.isFresh = false;
  for (const each of stack) each.seen.push(first.text);
  if (list && inner.kind === "def") {
    inner.parameters.push(
      ...list.parameters.filter((each) => !inner.parameters.some((had) => parameterName(had) === parameterName(each))),
    );
    if (list.rest === undefined) side.within = "parameters";
    else inner.text = `(\0)${returnsOf(list.rest)}`;
  } else if (isDocs) {
    const pad = " ".repeat(Math.max(inner.indent + 4, 0));
    const isParameter =
      indentOf(first.text.split("\n").find((line) => line.trim()) ?? "") > pad.length + 3 && inner.kind === "def";
    const text = first.endless ? first.text : first.text.replace(/("""|''')[^"']*$/, "");
    // Far below the start of a class, a string at its level documents some unseen attribute.
    const target = inner.children.length > 0 && inner.kind !== "def" ? block("statement") : inner;
    target.docs = `${target.docs ?? ""}\n\n${pad}${isParameter ? `:param ${UNSEEN}: …` : "…"}\n${text}`;
    if (first.endless) side.within = "docs";
  }
}

function open({ stack }: Side, opened: Block): void {
  while ((stack.at(-1)?.indent ?? -1) >= opened.indent) stack.pop();
  stack.at(-1)?.children.push(opened);
  if (opened.kind !== "statement") stack.push(opened);
}

function returnsOf(rest: string): string {
  return /^\s*->(?:[^:"'#]|"[^"]*"|'[^']*')*:/.exec(rest)?.[0] ?? ":";
}

function add(side: Side, { text, bare, indent, endless, headless }: Logical): void {
  const { stack, isFresh } = side;
  side.within = undefined;
  if (bare.startsWith("@")) {
    if (!endless) side.decorators.push(text);
    return;
  }
  const common = { indent, decorators: side.decorators, topless: isFresh };
  Object.assign(side, { decorators: [], isFresh: false });
  while ((stack.at(-1)?.indent ?? -1) >= indent) stack.pop();
  const parent = stack.at(-1) ?? block("module");
  for (const each of stack) if (each.name === UNSEEN) each.seen.push(text);
  const [start, keyword, name = "", generics = ""] =
    /^(class|def|async def) +([\p{L}\p{N}_]+)(\[.*?\](?=[(:]))? ?\(?/u.exec(text) ?? [];
  if (start && keyword !== "class") {
    const { parameters, rest } = splitParameters(text.slice(start.length));
    open(
      side,
      block("def", {
        ...common,
        name,
        parameters,
        isAsync: keyword !== "def",
        text: `${generics}(\0)${returnsOf(rest ?? "")}`,
      }),
    );
    if (endless) side.within = "parameters";
  } else if (start) {
    const head = endless ? `class ${name}(${UNSEEN}):` : bare.endsWith(":") ? text : text.replace(/:[^:]*$/, ":");
    open(side, block("class", { ...common, name, text: head }));
  } else if (STRING.test(bare)) {
    const target = parent.children.at(-1) ?? parent;
    const inside = text.replace(/^\w?("""|'''|"|')/, "");
    const docs = endless ? inside : inside.replace(/("""|'''|"|')\s*(#.*)?$/, "");
    if (target === parent || target.kind === "statement")
      target.docs ??= /^r/i.test(text) ? docs.replaceAll("\\", "\\\\") : docs;
    if (endless) side.within = "docs";
  } else if (/^(if|elif|else|try|except|finally|for|while|with|async (for|with))\b.*:$/.test(bare) && !headless) {
    open(side, block("compound", { text, indent }));
  } else if (!isProse(bare.replace(/\b[rbfu]{1,2}"/gi, '"')) && !/:$|^[^\p{L}_.(]/u.test(bare)) {
    const assigned = /^([\p{L}\p{N}_.]+)\s*(:|\+?=(?!=))/u.exec(bare)?.[1] ?? "";
    const closer = /^from \S+ import \(|^__all__ \+?= \(/.test(bare) ? ")" : /^__all__ \+?= \[/.test(bare) ? "]" : "";
    if (endless && !closer && !assigned) return;
    const whole = !endless ? text : closer ? `${text}\n${closer}` : `${assigned} = ${UNSEEN}`;
    const statement = block("statement", { name: assigned, text: whole, indent });
    if (endless || headless) statement.gaps.head.push(-2);
    // It hangs on a condition that is unseen.
    if (parent.kind === "def" && indent > parent.indent + 4 && parent.gaps.body.length > 0) {
      open(side, block("compound", { text: `if ${UNSEEN}:`, indent: indent - 1 }));
    }
    open(side, statement);
  }
}

/** Where a page lost its indentation: the depth that a line most likely had. */
function guessedIndent({ stack }: Side, lines: Logical[], at: number): number {
  const { bare, blanksBefore } = lines.slice(at).find((line) => !line.bare.startsWith("@")) ?? {
    bare: "",
    blanksBefore: 0,
  };
  const inner = stack.at(-1) ?? block("module");
  const isEmpty =
    inner.kind !== "module" && inner.children.length === 0 && inner.docs === undefined && inner.gaps.body.length === 0;
  const within = (kind: Block["kind"]): Block | undefined => stack.findLast((each) => each.kind === kind);
  const below = (owner: Block | undefined): number => (owner && owner.kind !== "module" ? owner.indent + 4 : 0);
  if (/^(elif|else|except|finally)\b/.test(bare))
    return (
      stack.findLast(({ kind, text }) => kind === "compound" && !/^(else|finally)/.test(text))?.indent ??
      below(within("def"))
    );
  if (/^(async )?def /.test(bare)) {
    const isStatic = lines.slice(Math.max(at - 2, 0), at + 1).some((line) => line.bare === "@staticmethod");
    if ((isStatic || /^[^(]*\(\s*(self|cls|__self__)\b/.test(bare)) && within("class")) return below(within("class"));
    return isEmpty && inner.kind === "compound" ? below(inner) : 0;
  }
  if (bare.startsWith("class ")) return isEmpty && inner.kind === "compound" ? below(inner) : 0;
  if (isEmpty || (STRING.test(bare) && inner.kind !== "compound")) return below(inner);
  const hasEnded = /^(return|raise)\b|^\.\.\.$/.test(inner.children.at(-1)?.text ?? "") && inner.kind === "def";
  if (blanksBefore > 1 || hasEnded || /^(__all__\b|if (not MYPY|(\w+\.)?TYPE_CHECKING|__name__)\b)/.test(bare))
    return 0;
  return below(within("def") ?? within("class"));
}
