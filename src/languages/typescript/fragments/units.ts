// Cuts a hunk's lines into statements and members, by their brackets.
import { indentOf, type Line } from "./lines.ts";

/** A statement or a member. */
export interface Unit {
  /** Empty for an import, a list of exports, or the rest of something whose start is unseen. */
  name: string;
  /** What it declares: `class`, `function`, … Empty for a member. */
  keyword: string;
  /** The comments above it. */
  docs: string;
  /** For one with children, only up to its `{`. */
  text: string;
  indent: number;
  /** Those of a namespace, and of a type that is not seen whole. */
  children?: Unit[];
  /** Its end is unseen. */
  open?: boolean;
  /** Nothing else is seen on one side of it, so it may have more overloads. */
  outermost?: boolean;
}

/** The units at one depth, whose enclosing `{` is unseen. */
export interface Level {
  units: Unit[];
  /** The line that ends it. */
  closer?: Line;
}

const DECLARATION =
  /^(?:export\s+)?(?:default\s+)?(?:declare\s+)?(?:abstract\s+|async\s+|const\s+(?=enum))?(class|interface|enum|namespace|module|function|type|const|let|var)\s+([\p{ID_Continue}$.]+|["'][^"']*["'])/u;
const STATEMENT = /^(import|export|declare)[\s{*=]/;
const MEMBER =
  /^(?:(?:public|private|protected|static|readonly|abstract|override|get|set)\s+)*([\p{ID_Continue}$#]+|"[^"]*"|'[^']*'|\[[^\]]*\]|(?=[(<]))\s*(?:[?(<:;,=]|$)/u;
const CONTINUES = /^([|&?:=.{]|(extends|implements|from)\s)/;
const UNFINISHED = /([=|&?:]|=>|\bextends)$/;

export function isNamespace({ keyword }: Unit): boolean {
  return keyword === "namespace" || keyword === "module";
}

/** Innermost first. Each but the last is closed by a bracket that was opened above the lines. */
export function parseLevels(lines: Line[]): Level[] {
  const levels: Level[] = [];
  let units: Unit[] = [];
  let docs = 0;
  for (let start = 0; start < lines.length; start++) {
    const first = lines[start];
    if (!first?.code) continue;
    const { end, body, closes } = computeExtent(lines, start);
    if (closes !== undefined) {
      levels.push({ units, closer: lines[closes] });
      units = [];
    } else units.push(unitOf(lines, { docs, start, end, body }));
    start = end ?? lines.length;
    docs = start + 1;
  }
  return [...levels, { units }];
}

interface Extent {
  /** The last line, if it is seen. */
  end?: number;
  /** The line that ends in its last outermost `{`. */
  body?: number;
  /** The line with a bracket that it did not open. */
  closes?: number;
}

function computeExtent(lines: Line[], start: number): Extent {
  const extent: Extent = {};
  let depth = 0;
  for (let at = start; at < lines.length; at++) {
    const code = lines[at]?.code;
    if (!code) continue;
    for (const [bracket] of code.matchAll(/=>|[<>(){}[\]]/g)) {
      if (bracket !== "=>") depth += "<({[".includes(bracket) ? 1 : -1;
      if (depth < 0) [extent.closes, depth] = [extent.closes ?? at, 0];
    }
    if (depth === 1 && code.endsWith("{")) extent.body ??= at;
    if (depth > 0) continue;
    let next = at + 1;
    while (lines[next]?.code === "") next++;
    const following = lines[next]?.code;
    const goesOn = following === undefined ? !/[},]$/.test(code) : CONTINUES.test(following) || UNFINISHED.test(code);
    if (code.endsWith(";") || !goesOn) return { ...extent, end: at };
  }
  return extent;
}

function unitOf(lines: Line[], { docs, start, end, body }: Extent & { docs: number; start: number }): Unit {
  const textOf = (from: number, to: number): string =>
    lines
      .slice(from, to)
      .map(({ text }) => text)
      .join("\n");
  const written = textOf(start, (end ?? start) + 1);
  const [lead = ""] = /^\s*(?:(?:\/\*)?.*?\*\/\s*)?/.exec(/^\s*(\/\*|\*)/.test(written) ? written : "") ?? [];
  const text = written.slice(lead.length).trim();
  const [, keyword = STATEMENT.test(text) ? "statement" : "", declared = ""] = DECLARATION.exec(text) ?? [];
  const member = keyword ? undefined : MEMBER.exec(text)?.[1];
  const unit: Unit = {
    name: member === undefined ? declared : member.replace(/^["']|["']$/g, "") || "(call)",
    keyword,
    docs: `${textOf(docs, start)}\n${lead}`,
    text,
    indent: indentOf(written),
    open: end === undefined,
  };
  const header = body === undefined ? "" : textOf(start, body + 1).slice(lead.length);
  const holdsMembers = /^(class|interface|enum)$/.test(keyword) || (declared && /^[^(]*[=:]\s*\{\s*$/.test(header));
  if (body === undefined || !(isNamespace(unit) || (unit.open && holdsMembers))) return unit;
  const [inner, ...others] = parseLevels(lines.slice(body + 1, end));
  if (!inner || others.length > 0) return unit;
  return { ...unit, text: header.trim(), children: withEdges(inner.units, false, unit.open) };
}

/** Marks the units beyond which nothing is seen. */
export function withEdges(units: Unit[], atStart: boolean, atEnd = false): Unit[] {
  const outer = [atStart && units[0]?.name, atEnd && units.at(-1)?.name];
  return units.map((unit) => (outer.includes(unit.name) ? { ...unit, outermost: true } : unit));
}

export function renderSource({ docs, text, children }: Unit): string {
  return `${docs}${text}\n${children ? `${children.map(renderSource).join("")}}\n` : ""}`;
}
