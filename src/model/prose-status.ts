// Finds where prose says that the very thing it describes is deprecated or not yet stable.

import { mapProse, splitLines } from "./prose.ts";
import type { Stability } from "./symbol.ts";

const THING =
  "(?:field|property|attribute|parameter|argument|option|flag|setting|function|method|class|type|module|package|resource|data source|object|API|endpoint|feature|alias|decorator|constant|exception|interface|enum|command|group version of \\w+)";
const IS = "(?:is|has been|was)(?: now| currently| still| considered)?";
const GONE = "deprec(?:i)?ated\\b";
const NAME = "`?[\\w.]+(?:\\(\\))?`?";

/** `Deprecated: …`, in any case and perhaps bold, which heads the author's message. */
const LABEL =
  /^[*_]{0,2}(?:deprecated|deprecation (?:notice|warning))[*_]{0,2}(?: v?\d[\d.]*)?(?::| [-–—]+(?= ))[*_]{0,2}\s*/i;
/** The bare word, which heads nothing in particular. */
const MARK = /^[*_]{0,2}(?:deprecated(?:[.!]|[*_]{0,2}$)|[[(]deprecated[\])])[*_]{0,2}\s*/i;
const SAYS_DEPRECATED = [
  /^[*_]{0,2}DEPRECATED\b/,
  /^[*_]{0,2}Deprecated(?:[,;]| (?:in|since|as of|by|and|for|use|alias|field|name)\b)/,
  new RegExp(
    `^(?:This(?: ${THING})?|The (?:field|method|function|class)) (?:${IS}|is an?|.{0,60}, and (?:now )?is(?: now)?) ${GONE}`,
    "i",
  ),
];
const NAMES_DEPRECATED = new RegExp(`^(?:The )?(${NAME})(?: ${THING})? ${IS}(?: an?| the)? ${GONE}`, "i");
const ADVICE = /\b(?:use|instead|remov|replac|migrat|in favou?r|prefer|switch|no longer|see)/i;

const STAGE = "(alpha|beta|experimental)";
const SAYS_STAGE = [
  /^[*_]{0,2}(ALPHA|BETA|EXPERIMENTAL)\b(?: FEATURE|[*_]{0,2}(?:[:.!]| -|$))/,
  /^[*_]{0,2}(Alpha|Beta|Experimental)(?: feature| API)?[*_]{0,2}(?::| - |, gated)/,
  /^[*_]{0,2}(Experimental)[*_.!]{1,3}(?: |$)/,
  new RegExp(`^[*_]{0,2}[[(]${STAGE}[\\])](?! Using the \\w+ field)`, "i"),
  new RegExp(`\\(${STAGE} feature\\)\\.?$`, "i"),
  new RegExp(
    `^This(?: ${THING})? ${IS}(?: an?| in)? \\*{0,2}${STAGE}\\*{0,2}(?:-level\\b|[.,;:]|$| (?:${THING}|and|in|as|level)\\b)`,
    "i",
  ),
];
/** The lead of a note that is about the whole: `> **Warning:** This class is…`. */
const NOTE = /^(?:> )?(?:\*{0,2}(?:note|warning|caution|important|attention)\*{0,2}:\*{0,2} )?/i;

const VERSION_NOTE = /^\*(?:Added|Changed|Removed|Deprecated)(?: (?:in|since) \S+)?[:.]\*/;

/** The message, and the text without it where it only trails the description. */
export function deprecationIn(text: string): { message: string; rest: string } | undefined {
  if (!/depreci?at/i.test(text)) return undefined;
  const subject = bare(/^\S+/.exec(text)?.[0] ?? "");
  for (const [order, paragraph] of splitParagraphs(text).entries()) {
    const sentences = splitSentences(paragraph);
    for (const [index, sentence] of sentences.entries()) {
      const isOpening = order === 0 && index === 0;
      const label = LABEL.exec(sentence)?.[0];
      if (label !== undefined && !isOpening) {
        const message = [sentence.slice(label.length), ...sentences.slice(index + 1)].join(" ").trim();
        const at = paragraph.lastIndexOf(label.trim());
        const isPlain = message !== "" && at === paragraph.indexOf(label.trim()) && !paragraph.startsWith(">");
        return { message, rest: isPlain ? withoutTail(text, paragraph, at) : text };
      }
      // A bracketed mark in mid-text belongs to the value before it.
      const mark = isOpening || !/^[*_]*[[(]/.test(sentence) ? MARK.exec(sentence)?.[0] : undefined;
      const name = NAMES_DEPRECATED.exec(sentence)?.[1];
      const namesItself = name && !/^`?(?:None|True|False|\d)/.test(name) && (isOpening || bare(name) === subject);
      if (
        label === undefined &&
        mark === undefined &&
        !namesItself &&
        !SAYS_DEPRECATED.some((form) => form.test(sentence))
      )
        continue;
      const own = sentence.slice((label ?? mark)?.length);
      const advice = sentences.slice(index + 1, index + 4).filter((later) => ADVICE.test(later));
      return { message: [mark !== undefined && !ADVICE.test(own) ? "" : own, ...advice].join(" ").trim(), rest: text };
    }
  }
  return undefined;
}

export function stabilityIn(text: string): Stability | undefined {
  if (!/alpha|beta|experimental/i.test(text)) return undefined;
  for (const sentence of splitParagraphs(text).flatMap(splitSentences)) {
    const stage = SAYS_STAGE.map((form) => form.exec(sentence)?.[1])
      .find(Boolean)
      ?.toLowerCase();
    if (stage === "alpha" || stage === "beta" || stage === "experimental") return stage;
  }
  return undefined;
}

/** Without code, lists and version notes, which speak of single values and parts. */
function splitParagraphs(text: string): string[] {
  const paragraphs: string[] = [];
  mapProse(splitLines(text), (paragraph) => {
    if (VERSION_NOTE.test(paragraph)) return paragraph;
    for (const prose of paragraph.split(/^(?:[-*+]|\d+[.)])? .*/m)) if (prose.trim()) paragraphs.push(prose.trim());
    return paragraph;
  });
  return paragraphs;
}

/** A capitalised mark also begins a sentence where the one before lacks its full stop, as it often does after a URL. */
function splitSentences(paragraph: string): string[] {
  return paragraph
    .replaceAll("\n>", "\n")
    .replace(/\s+/g, " ")
    .replace(NOTE, "")
    .split(
      /(?<=[.!?]["')]?)(?<!\b(?:e\.g|i\.e)\.) |(?<=[\w"/)]) (?=Deprecated(?:[:.]| in v?\d)|DEPRECATED[:.]|(?:This|The) field is |This is |\((?:Alpha|Beta)\) [A-Z])/,
    );
}

function withoutTail(text: string, paragraph: string, at: number): string {
  const start = text.indexOf(paragraph);
  return start < 0 ? text : (text.slice(0, start + at).trimEnd() + text.slice(start + paragraph.length)).trim();
}

function bare(name: string): string {
  return name.replace(/[`_()]/g, "").toLowerCase();
}
