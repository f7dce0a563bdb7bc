import { createRequire } from "node:module";
import type { DefaultTreeAdapterTypes } from "parse5";
import { DEEPEST, nestsPast, PastLimit } from "../../model/limits.ts";
import { perObject } from "../../model/memoized.ts";

type Node = DefaultTreeAdapterTypes.Node;
type Element = DefaultTreeAdapterTypes.Element;

const HIDDEN = /^(script|style|noscript|svg|template)$/;
const BLOCK = /^(title|div|p|li|h\d|pre|table|section|article|header|footer|nav|summary|details|ul|ol|main|d[td])$/;

export function isHtml(text: string): boolean {
  const start = text.search(
    /^[^\S\n\r\u2028\u2029]*<(!doctype html|html|head|body|table|div|pre|meta|h1|main|section)\b/im,
  );
  const diff = text.search(/^(@@ -\d|diff --git )/m);
  return start >= 0 && (diff < 0 || start < diff);
}

/** A page's text, with each row of a diff's table as a line of a unified diff. */
export function textOfHtml(html: string): string {
  const parts: string[] = [];
  const breakLine = (): void => {
    if (parts.length > 0 && !parts.at(-1)?.endsWith("\n")) parts.push("\n");
  };
  const visit = (node: Node, isPre: boolean): void => {
    if ("value" in node) {
      // Outside `pre`, a line end is the markup's layout, and spaces without one may be a line's indentation.
      const text = isPre ? node.value : node.value.replace(/(?<!\s)\s*\n\s*/g, parts.at(-1)?.endsWith("\n") ? "" : " ");
      if (text) parts.push(text);
    } else if (node.nodeName === "br") parts.push("\n");
    else if ("childNodes" in node && !HIDDEN.test(node.nodeName)) {
      const isRow = node.nodeName === "tr" && !descendants(node).some(({ nodeName }) => nodeName === "tr");
      const isBlock = isRow || BLOCK.test(node.nodeName);
      if (isBlock) breakLine();
      if (isRow) parts.push(...linesOfRow(node as Element).map((line) => `${line}\n`));
      else for (const child of node.childNodes) visit(child, isPre || node.nodeName === "pre");
      if (isBlock) breakLine();
    }
  };
  // A page that was cut within a row would show that row as a whole line.
  const lastRow = html.lastIndexOf("<tr");
  visit(parsed(lastRow >= 0 && !/<\/(tr|table)>/.test(html.slice(lastRow)) ? html.slice(0, lastRow) : html), false);
  return parts.join("");
}

/** The parser's time grows with the square of the depth, so it is stopped on the way. */
function parsed(html: string): Node {
  // Most patches are no HTML, and loading the parser would take a tenth of their time.
  const { defaultTreeAdapter, parse }: typeof import("parse5") = createRequire(import.meta.url)("parse5");
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush(): void {
      if (++depth > DEEPEST.html) throw new PastLimit(nestsPast(DEEPEST.html, "elements"));
    },
    onItemPop: (): void => void depth--,
  };
  return parse(html, { treeAdapter });
}

function linesOfRow(row: Element): string[] {
  const cells = row.childNodes.filter((node): node is Element => /^t[dh]$/.test(node.nodeName));
  const texts = cells.map(cellText);
  const header = texts.find((text) => /^\s*@@ -\d/.test(text));
  if (header) return [header.trim()];
  const isNumber = (index: number): boolean => /^\d*$/.test(texts[index]?.trim() ?? "");
  // Side by side: a number and a text, twice.
  const mayBeUnified = !texts[2]?.trim() && isNumber(1) && (texts[1]?.trim() || !texts[3]?.trim());
  if (cells.length === 4 && isNumber(0) && isNumber(2) && !mayBeUnified) {
    const [, left = "", , right = ""] = texts;
    const has = (index: number): boolean => Boolean(texts[index]?.trim() || texts[index + 1]?.trim());
    if (has(0) && has(2) && left === right) return [` ${left}`];
    const isUnified = !texts[1]?.trim() && !texts[2]?.trim();
    if (!isUnified) return [...(has(0) ? [`-${left}`] : []), ...(has(2) ? [`+${right}`] : [])];
  }
  const gutter = texts.slice(0, -1).map((text) => text.trim());
  if (!gutter.every((text) => /^(\d*|[+-])$/.test(text))) return [texts.map((text) => text.trim()).join(" ")];
  const code = texts.at(-1) ?? "";
  const own = gutter.find((text) => text === "+" || text === "-");
  if (own) return [own + code];
  if (gutter.length === 0) return [code];
  const marker = markerOf(row, gutter);
  if (marker === undefined) return [code];
  const hasMarker =
    marker === " " ? gutter.length < 3 && row.parentNode && hasMarkers(row.parentNode) : code.startsWith(marker);
  return [hasMarker ? code : marker + code];
}

function markerOf(row: Element, [old, next]: string[]): string | undefined {
  const classes = [row, ...row.childNodes].flatMap((node) => ("attrs" in node ? node.attrs : []));
  const names = classes.map(({ name, value }) => (name === "class" ? value : "")).join(" ");
  if (old && next) return " ";
  if (/\b(ins|add|added|addition|insert|inserted)\b/.test(names) || (next && !old)) return "+";
  if (/\b(del|rem|remove|removed|deletion|delete|deleted)\b/.test(names) || (old && next === "")) return "-";
  return classes.length > 0 || old ? " " : undefined;
}

/** Whether the table's texts begin with their markers, so that a context line's first space is not indentation. */
const hasMarkers = perObject((table: NonNullable<Element["parentNode"]>): boolean => {
  const codes = table.childNodes.flatMap((row) => {
    const last = "childNodes" in row ? row.childNodes.findLast(({ nodeName }) => nodeName === "td") : undefined;
    return last ? [cellText(last)] : [];
  });
  return codes.some((code) => /^[+-]/.test(code)) && codes.every((code) => /^([-+ @\\]|$)/.test(code));
});

function cellText(node: Node): string {
  if ("value" in node)
    return node.value
      .replace(/^(?=\s*$)\s*\n\s*/, "")
      .replace(/^\n\s*/, "")
      .replace(/(?<!\s)\s+$/, (space) => space.split("\n", 1)[0] ?? "")
      .replaceAll("\u00a0", " ");
  if (!("childNodes" in node) || HIDDEN.test(node.nodeName)) return "";
  const number = "attrs" in node ? node.attrs.find(({ name }) => name === "data-line-number")?.value : undefined;
  return node.childNodes.map(cellText).join("") || (number ?? "");
}

function descendants(node: Node): Node[] {
  return "childNodes" in node ? node.childNodes.flatMap((child) => [child, ...descendants(child)]) : [];
}
