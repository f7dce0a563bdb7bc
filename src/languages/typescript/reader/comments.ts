// JSDoc and TSDoc.
import { withoutUndefined } from "../../../model/facts.ts";
import { deprecationIn, stabilityIn } from "../../../model/prose-status.ts";
import type { Described, Value } from "../../../model/symbol.ts";

export interface DocComment {
  described: Described;
  parameters: ReadonlyMap<string, string>;
  returns?: string;
  default?: Value;
  internal?: boolean;
}

const NONE: DocComment = { described: {}, parameters: new Map() };
const MODIFIER = /(?<=^|\s)@(alpha|beta|experimental|internal|public|sealed|virtual|override|readonly)(?=\s*$|\s+@)/g;
const HEADINGS = new Map(Object.entries({ since: "Since", throws: "Throws", see: "See", note: "Note" }));

export function parseComment(raw: string | undefined): DocComment {
  if (raw === undefined) return NONE;
  const parameters = new Map<string, string>();
  const comment: DocComment = { described: {}, parameters };
  const { described } = comment;
  const paragraphs: string[] = [];
  for (const [tag, body] of splitBlocks(raw)) {
    const text = withLinks(body);
    if (tag === "" || tag === "remarks" || tag === "description" || tag === "summary") paragraphs.push(text);
    else if (tag === "deprecated") described.deprecated = text;
    else if (tag === "alpha" || tag === "beta" || tag === "experimental") described.stability = tag;
    else if (tag === "internal") comment.internal = true;
    else if (tag === "returns" || tag === "return") comment.returns = withoutType(text) || undefined;
    else if (tag === "example") paragraphs.push(example(body));
    else if (tag === "default" || tag === "defaultValue") comment.default = defaultOf(text);
    else if (tag === "param" || tag === "arg" || tag === "argument") {
      const [, name, docs] = /^\[?(?:\.\.\.)?([\w$.]+)(?:=[^\]]*)?\]?\s*(?:-\s+)?(.*)$/s.exec(withoutType(text)) ?? [];
      const [, owner, field] = /^([\w$]+)\.(.+)$/.exec(name ?? "") ?? [];
      if (owner) parameters.set(owner, `${parameters.get(owner) ?? ""}\n\n- \`${field}\`: ${docs}`.trim());
      else if (name && docs) parameters.set(name, docs);
    } else if (HEADINGS.has(tag) && text) paragraphs.push(`**${HEADINGS.get(tag)}:** ${text}`);
  }
  described.docs = paragraphs.filter(Boolean).join("\n\n") || undefined;
  return { ...comment, described: withoutUndefined(withProse(described)) };
}

/** Generated SDKs pass on docs from elsewhere, which say in words what a tag would. */
function withProse(described: Described): Described {
  const { docs, deprecated, stability } = described;
  if (!docs) return described;
  const said = deprecated === undefined ? deprecationIn(docs) : undefined;
  return {
    docs: (said?.rest ?? docs) || undefined,
    deprecated: deprecated ?? said?.message,
    stability: stability ?? stabilityIn(docs),
  };
}

/** The text before any tag, and then each tag with its own. An `@` in a code block starts none. */
function splitBlocks(raw: string): [tag: string, text: string][] {
  let lines: string[] = [];
  const blocks: [string, string[]][] = [["", lines]];
  let fenced = false;
  for (let line of withoutMargin(raw)) {
    if (/^\s*(```|~~~)[^`]*$/.test(line)) fenced = !fenced;
    if (!fenced && line.includes("@")) {
      for (const [, tag = ""] of line.matchAll(MODIFIER)) blocks.push([tag, []]);
      line = line.replace(MODIFIER, "");
      // A comment on one line often ends in its tag.
      const [, before = "", tag, rest = ""] =
        /^(\s*)@([a-zA-Z]+)(?:\s+|$)(.*)/.exec(line) ?? /^(.*?)\s@(deprecated|default|since)\b\s*(.*)/.exec(line) ?? [];
      if (tag) {
        lines.push(before);
        lines = [];
        blocks.push([tag, lines]);
        line = rest;
      }
    }
    lines.push(line);
  }
  return blocks.map(([tag, own]) => [tag, own.join("\n").trim()]);
}

/** The margin is a column of stars, or else the indentation that all lines share. */
function withoutMargin(raw: string): string[] {
  const [first = "", ...rest] = raw.split("\n").map((line) => line.trimEnd());
  const filled = rest.filter(Boolean);
  const isStarred = /^\s*\*/.test(filled[0] ?? "");
  const margin = Math.min(...filled.map((line) => line.search(/\S/)));
  const bare = (line: string): string => line.replace(/^\s*\* ?/, "");
  return [bare(first), ...rest.map((line) => (isStarred ? bare(line) : line.slice(margin)))];
}

function withLinks(text: string): string {
  // Members without docs get those of their base anyway.
  return text
    .replace(/\{@inheritDoc\s*([^\s{}]*)\s*\}/gi, (_, target) => target && `See \`${target}\`.`)
    .replace(/\{@link(?:code|plain)?\s+([^\s|{}]+)(?:[\s|]([^{}]*))?\}/g, (_, target: string, written = "") => {
      const label: string = written.replace(/^[\s|]+/, "");
      return /^https?:/.test(target)
        ? `[${label.trim() || target}](${target})`
        : label.trim() || `\`${target.replace(/(?<=\w)#/, ".")}\``;
    });
}

function withoutType(text: string): string {
  return text.replace(/^\{(?:[^{}]|\{[^{}]*\})*\}\s*(?:-\s+)?/, "");
}

function example(text: string): string {
  if (!text) return "";
  return `**Example**\n\n${/```|~~~/.test(text) ? text.replace(/^```\n/, "```ts\n") : `\`\`\`ts\n${text}\n\`\`\``}`;
}

function defaultOf(written: string): Value | undefined {
  const text = written.replace(/^`([^`]*)`\.?$/, "$1").replace(/^'([^'"]*)'$/, '"$1"');
  if (!text || text.includes("\n")) return undefined;
  return /^("[^"]*"|-?[\d._]+|true|false|null|undefined|\[\]|\{\})$/.test(text) ? { text } : { text, computed: true };
}
