// The names that a text holds, whatever their spelling.
import { collectHeadings, splitLines } from "./lines.ts";

/** One use of a name. */
export interface Mention {
  /** As it is spelt there. */
  text: string;
  /** It is in backticks, or looks like no word of prose. */
  isCode: boolean;
  /** The key of the name before its dot. */
  qualifier?: string;
  passage: Passage;
}

/** A paragraph, a heading, or an item of a list with those nested in it. */
export interface Passage {
  text: string;
  keys: Set<string>;
  /** It, or its heading, speaks of something going or changing. */
  warns: boolean;
}

/** By key. */
export type Mentions = ReadonlyMap<string, Mention[]>;

const WARNING =
  /\b(?:remov|renam|requir|mandator|drop|break|incompatib|no longer|deprecat|replac|delet|gone\b|must\b|instead\b|mov(?:e|ed|es)\b|migrat|keyword-only|now\b)/i;

/** `cluster identifier` is `cluster_identifier` too. */
const MOST_WORDS = 5;

/** A path of an HTTP API, or a name with the dashes of a command line or a header. */
const TOKEN = /(?<![\w/}>])(?:\/[\w{}<>:.~-]{1,100}){1,20}|[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_$]+){0,8}|`+/gu;

/** Equal for `tariff_code`, `tariffCode` and `tariff-code`, and for paths whatever their parameters are called. */
export function keyOf(name: string): string {
  if (!name.startsWith("/")) return name.toLowerCase().replace(/[\s_-]/g, "");
  return name
    .toLowerCase()
    .replace(/[.:]$/, "")
    .replace(/(?<=\/)(?:\{[^/}]*\}|<[^/>]*>|:\w+)/g, "{}");
}

export function mentionsIn(texts: string[]): Mentions {
  const mentions = new Map<string, Mention[]>();
  for (const { text, heading } of texts.flatMap(collectPassages)) {
    const passage: Passage = { text, keys: new Set(), warns: WARNING.test(heading) || WARNING.test(text) };
    const add = (key: string, mention: Omit<Mention, "passage">): void => {
      const all = mentions.get(key) ?? [];
      mentions.set(key, all);
      all.push({ ...mention, passage });
      passage.keys.add(key);
    };
    let [inCode, end] = [false, 0];
    let run: string[] = [];
    let previous: string | undefined;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      const gap = text.slice(end, index);
      end = index + token.length;
      if (token.startsWith("`")) {
        inCode = !inCode;
        [run, previous] = [[], undefined];
        continue;
      }
      const key = keyOf(token);
      const qualifier = /^(?:\(\))?(?:\.|#|::)$/.test(gap) ? previous : undefined;
      const isCode =
        inCode ||
        qualifier !== undefined ||
        /[-_/]|\p{Ll}\p{Lu}|\p{L}\d/u.test(token) ||
        text[end] === "(" ||
        text[end] === "=";
      add(key, { text: token, isCode, qualifier });
      if (/[-/]/.test(token))
        for (const part of token.split(/[-/{}<>:.]/).filter(Boolean)) add(keyOf(part), { text: part, isCode: inCode });
      run = /^\s+$/.test(gap) ? [...run.slice(1 - MOST_WORDS), key] : [key];
      for (let first = 0; first < run.length - 1; first++) add(run.slice(first).join(""), { text: "", isCode: false });
      previous = key;
    }
  }
  return mentions;
}

function collectPassages(markdown: string): { text: string; heading: string }[] {
  // An address names a page, whatever words are in it.
  const lines = splitLines(markdown.replace(/\]\([^()\s]*\)|https?:\/\/[^\s)>`]*/g, " ").replaceAll("\\_", "_"));
  const headings = new Map(collectHeadings(lines, "markdown").map(({ start, text }) => [start, text]));
  const passages: { text: string; heading: string }[] = [];
  let heading = "";
  for (const [index, line] of lines.entries()) {
    heading = headings.get(index) ?? (/^\*\*[^*]+\*\*:?$/.test(line) ? line : heading);
    const open = passages.at(-1);
    const starts = /^(?:[-*+] |\d+[.)] |#|\|)/.test(line) || (/^\S/.test(line) && !lines[index - 1]);
    if (open && !starts) open.text += `\n${line}`;
    else passages.push({ text: line, heading });
  }
  return passages;
}
