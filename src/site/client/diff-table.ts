// Rows as a table. A package's text only ever becomes text nodes.

import type { Syntax } from "../diff/syntax.ts";
import type { Token } from "../text/tokens.ts";
import { type Cuts, findEditedWords, type Line, type Row } from "./diff-rows.ts";
import { make } from "./make.ts";

export type Layout = "unified" | "split";

const KINDS: Record<string, string> = { "-": "removed", "+": "added", " ": "same" };

/** Characters that would hide, or reorder, the code around them. */
const UNSEEN = /([^\P{Cc}\t]|[\u200b\u202a-\u202e\u2066-\u2069])/u;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return make(tag, (className ? { className } : {}) as Partial<HTMLElementTagNameMap[Tag]>, ...children);
}

/** It shows at once with its edited words marked, and takes its colours when they come. */
export function buildTable(rows: Row[], layout: Layout, anchor: string, syntax: Syntax | undefined): HTMLTableElement {
  const cuts = new Map<Line, Cuts>();
  for (const { left, right } of rows) {
    if (!left || !right || left === right) continue;
    const [removed, added] = findEditedWords(left.text, right.text);
    cuts.set(left, removed).set(right, added);
  }
  const cells: [Line, HTMLElement][] = [];
  const code = (line: Line | undefined): HTMLElement => {
    if (!line) return element("td", "code none");
    const cell = element("td", `code ${KINDS[line.mark]}`, ...pieces(line, [{ text: line.text }], cuts.get(line)));
    cells.push([line, cell]);
    return cell;
  };
  const number = (line: Line | undefined, side: "L" | "R"): HTMLElement => {
    const value = side === "L" ? line?.old : line?.new;
    const cell = element("td", `number ${line ? KINDS[line.mark] : "none"}`);
    if (value === undefined) return cell;
    const link = Object.assign(element("a", "", String(value)), { href: `#${anchor}-${side}${value}`, tabIndex: -1 });
    cell.append(link);
    return cell;
  };
  const body =
    layout === "split"
      ? rows.map(({ left, right }) => element("tr", "", number(left, "L"), code(left), number(right, "R"), code(right)))
      : inOrder(rows).map((line) => element("tr", "", number(line, "L"), number(line, "R"), code(line)));
  if (syntax) {
    const sides = (["left", "right"] as const).map((side) => rows.flatMap((row) => row[side] ?? []));
    void import("./diff-colours.ts")
      .then(({ highlightLines: coloursOf }) => coloursOf(sides, syntax))
      .then((colours) => {
        for (const [line, cell] of cells) {
          const tokens = colours.get(line) ?? [];
          const isFaithful = tokens.map(({ text }) => text).join("") === line.text;
          if (isFaithful) cell.replaceChildren(...pieces(line, tokens, cuts.get(line)));
        }
      })
      // Without colours the lines read all the same.
      .catch(() => undefined);
  }
  return element("table", layout, element("tbody", "", ...body));
}

/** In each run of edits, the removed lines go before the added. */
function inOrder(rows: Row[]): Line[] {
  const [lines, added]: [Line[], Line[]] = [[], []];
  for (const { left, right } of rows) {
    if (left === right) lines.push(...added.splice(0));
    else if (right) added.push(right);
    if (left) lines.push(left);
  }
  return [...lines, ...added];
}

/** The tokens, cut where edited words start and end. */
function pieces({ mark, text }: Line, tokens: Token[], cuts: Cuts = []): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let [at, cut] = [0, 0];
  for (const token of tokens) {
    for (const end = at + token.text.length; at < end; ) {
      while ((cuts[cut] ?? Infinity) <= at) cut++;
      const stop = Math.min(cuts[cut] ?? end, end);
      const [content, className = ""] = [spelledOut(text.slice(at, stop)), token.className];
      if (cut % 2) nodes.push(element(mark === "-" ? "del" : "ins", className, ...content));
      else nodes.push(...(className ? [element("span", className, ...content)] : content));
      at = stop;
    }
  }
  return nodes;
}

function spelledOut(text: string): (Node | string)[] {
  const parts = text.split(UNSEEN);
  const name = (character: string): string =>
    `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
  if (parts.length > 200) return [parts.map((part, index) => (index % 2 ? `<${name(part)}>` : part)).join("")];
  return parts.map((part, index) => (index % 2 ? element("span", "unseen", name(part)) : part));
}
