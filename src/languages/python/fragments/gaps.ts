// What the unseen lines between two hunks must have held, judged by the lines after them.
import { type Block, block, parameterName, UNSEEN } from "./block.ts";
import { indentOf, type Logical, STRING, splitParameters } from "./scan.ts";
import { type FragmentSide, open, returnsOf } from "./side.ts";

export function markGap({ stack, within }: FragmentSide, gap: number): void {
  for (const open of stack) open.gaps.body.push(gap);
  const inner = stack.at(-1);
  if (!inner) return;
  if (within === "parameters") inner.gaps.head.push(gap);
  const last = inner.children.at(-1) ?? inner;
  if (gap >= 0 && (within === "docs" || last.docs === undefined)) last.gaps.docs.push(gap);
}

/** `heading` is that of a top-level block which began in the gap; it is empty where the patch has no headings. */
export function crossGap(side: FragmentSide, gap: number, heading: string | undefined): void {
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
export function resume(
  side: FragmentSide,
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
