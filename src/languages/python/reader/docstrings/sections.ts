import { endOfFence } from "../../../../model/prose.ts";
import { dedent, endOfIndented, hanging, withoutBlankEnds } from "./lines.ts";
import { type Found, type Item, type ListKind, type Part, sectionKind, splitAtColon } from "./parts.ts";

/** Reads the head of an item: its name, and the text that follows on that line. */
type ReadHead = (line: string, kind: ListKind) => [name: string, first: string] | undefined;

const NAMES = /^[\\*`]{0,5}[\p{L}_][\p{L}\p{N}_.]*`{0,2}(?:, ?[\\*`]{0,5}[\p{L}_][\p{L}\p{N}_]*`{0,2})*$/u;

/** Reads a Google section: `Args:` with its content indented below. */
export function googleSection(lines: readonly string[], start: number): Found | undefined {
  const [, lead = "", title] = /^( {0,8})([A-Z][a-zA-Z ]{2,24}):$/.exec(lines[start] ?? "") ?? [];
  const kind = title && sectionKind(title);
  if (!title || !kind) return undefined;
  // A section that is indented by mistake counts too, but not one that is quoted as an example.
  if (lead && (kind === "prose" || kind === "deprecated" || isInBlock(lines, start))) return undefined;
  const end = endOfIndented(lines, start + 1, lead.length);
  if (end === start + 1) return undefined;
  return { parts: parseSectionParts(kind, title, dedent(lines.slice(start + 1, end)), googleHead), end };
}

/** Whether an indented line belongs to a directive, a literal block or a list item above it. */
function isInBlock(lines: readonly string[], index: number): boolean {
  const above = lines.slice(Math.max(0, index - 200), index).findLast((line) => /^\S/.test(line));
  return /^(?:\.\.|[-*>])|:$/.test(above ?? "");
}

/** Reads a NumPy section: an underlined title, and all up to the next one. */
export function numpySection(lines: readonly string[], start: number): Found | undefined {
  const isTitle = (index: number): boolean =>
    /^(?:-{3,}|={3,})$/.test(lines[index + 1] ?? "") && /^\w/.test(lines[index] ?? "");
  const title = lines[start]?.replace(/:$/, "") ?? "";
  const kind = isTitle(start) && sectionKind(title);
  if (!kind) return undefined;
  let end = start + 2;
  while (end < lines.length && !isTitle(end)) end = Math.max(end + 1, endOfFence(lines, end));
  return { parts: parseSectionParts(kind, title, dedent(lines.slice(start + 2, end)), numpyHead), end };
}

/** Reads a Markdown list under `**Parameters:**` or `## Parameters`, whose items are like `* **name** - text`. */
export function bulletSection(lines: readonly string[], start: number): Found | undefined {
  const title = /^(?:\*\*|#{1,6} )?([A-Z][a-zA-Z ]{2,24})[:*]{0,3}$/.exec(lines[start] ?? "")?.[1];
  const kind = title && sectionKind(title);
  if (!title || (kind !== "parameters" && kind !== "attributes")) return undefined;
  const items: Item[] = [];
  let end = start + 1;
  for (;;) {
    const at = lines[end] === "" ? end + 1 : end;
    const [, name, first = ""] =
      /^[-*] +(?:\*\*|`)+([\w*]{0,80}?\w)(?:\*\*|`)+ *(?:[-–—:] *)?(.*)/.exec(lines[at] ?? "") ?? [];
    if (!name) break;
    for (end = at + 1; lines[end] && !/^[-*] /.test(lines[end] ?? ""); ) end++;
    end = endOfIndented(lines, end);
    items.push({ name, lines: hanging(first, lines.slice(at + 1, end)) });
  }
  return items.length > 0 ? { parts: [{ kind, title, items }], end } : undefined;
}

function parseSectionParts(kind: Part["kind"], title: string, body: string[], readHead: ReadHead): Part[] {
  const lines = withoutBlankEnds(body);
  if (kind === "prose") return [{ kind, title, lines }];
  if (kind === "deprecated") return [{ kind, lines }];
  if (readHead === googleHead && /^(?:return|yield)/i.test(title))
    return [{ kind, title, items: [parseResult(lines)] }];
  const items: Item[] = [];
  const others: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = end) {
    end = lines[start] ? endOfIndented(lines, start + 1) : start + 1;
    const head = readHead(lines[start] ?? "", kind);
    const last = items.at(-1);
    if (head) items.push({ name: head[0], lines: hanging(head[1], lines.slice(start + 1, end)) });
    // A line that should have been indented, straight below its item.
    else if (last && others.length === 0 && lines[start] && lines[start - 1])
      last.lines.push(...lines.slice(start, end));
    else if (lines[start] || others.length > 0) for (const line of lines.slice(start, end)) others.push(line);
  }
  if (items.length === 0)
    return [kind === "returns" ? { kind, title, items: [{ name: "", lines }] } : { kind: "prose", title, lines }];
  return [
    { kind, title, items },
    { kind: "prose", lines: others },
  ];
}

/** What is returned or yielded: one text, perhaps after a type. */
function parseResult(lines: string[]): Item {
  const [type = "", first = ""] = splitAtColon(lines[0] ?? "") ?? [];
  const text = hanging(first, lines.slice(1));
  const isDescribed = first !== "" || lines[1]?.startsWith(" ");
  return isType(type) && isDescribed ? { name: "", lines: text } : { name: "", lines };
}

/** A type has no spaces outside its brackets, except around `or` and `|`. */
function isType(text: string): boolean {
  return /^[\w.~:`]+$/.test(text.replace(/[[(].*/, "").replace(/ (?:or|of|\|) |, /g, ""));
}

function googleHead(line: string, kind: ListKind): [string, string] | undefined {
  const [head = "", first = ""] = splitAtColon(line.replace(/^[-*] /, "")) ?? [];
  if (kind === "list") return isType(head) ? [head, first] : undefined;
  const name = head.replace(/\(.*/, "").trim();
  return NAMES.test(name) ? [name, first] : undefined;
}

function numpyHead(line: string, kind: ListKind): [string, string] | undefined {
  const [name = line, type] = splitAtColon(line) ?? [];
  // A sentence where the type belongs is a description in Google's manner.
  const first = type?.endsWith(".") && !isType(type) ? type : "";
  if (kind === "parameters" || kind === "attributes") return NAMES.test(name) ? [name, first] : undefined;
  if (type !== undefined) return NAMES.test(name) ? [line, ""] : undefined;
  return isType(line) && !line.endsWith(".") ? [line, ""] : undefined;
}
