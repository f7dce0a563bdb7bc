// One side of a file, as its lines are added to the blocks that are open.
import { type Block, block, UNSEEN } from "./block.ts";
import { isProse, type Logical, STRING, splitParameters } from "./scan.ts";

export interface FragmentSide {
  /** The open blocks, the module first. */
  stack: Block[];
  decorators: string[];
  /** What the last hunk ended in. */
  within?: "parameters" | "docs";
  /** Nothing but decorators has been seen since the gap. */
  isFresh: boolean;
}

export function open({ stack }: FragmentSide, opened: Block): void {
  while ((stack.at(-1)?.indent ?? -1) >= opened.indent) stack.pop();
  stack.at(-1)?.children.push(opened);
  if (opened.kind !== "statement") stack.push(opened);
}

export function returnsOf(rest: string): string {
  return /^\s*->(?:[^:"'#]|"[^"]*"|'[^']*')*:/.exec(rest)?.[0] ?? ":";
}

export function add(side: FragmentSide, { text, bare, indent, endless, headless }: Logical): void {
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
