import { lastPart } from "../../../../model/id.ts";
import { codeSpan, keepLiterals } from "./markdown.ts";

/** What a document defines for use anywhere in it: link targets under `name_`, substitutions (as Markdown) under `|name|`. */
export type Definitions = ReadonlyMap<string, string>;

// Every repeat is bounded, so that a text full of unclosed marks still takes linear time.
const INLINE = new RegExp(
  [
    /``(?<literal>\S.{0,500}?)``(?!`)/,
    /(?<![\w`]):(?<role>[a-z][\w:+.-]{0,40}):`(?<content>[^`]{1,500})`/,
    /`(?<phrase>[^`]{1,500})`(?<link>__?(?!\w))?/,
    /\bhttps?:\/\/[^\s<>"`]+/,
    /(?<substitution>\|[^\s|][^|]{0,80}\|)(?:__?(?!\w))?/,
    /\[(?<note>[\w#*.-]{1,40})\]_(?!\w)/,
    /(?<![\w.-])(?<word>[a-zA-Z\d][\w.-]{0,80})_(?!\w)/,
    /(?<joint>(?<=[`*])\\(?: |(?=[a-z]))|\\ (?=[`*:]))/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gs",
);
/** Roles whose content is ordinary words. That of any other is code. */
const PROSE_ROLES = new Set([
  "ref",
  "doc",
  "term",
  "abbr",
  "dfn",
  "guilabel",
  "menuselection",
  "sub",
  "sup",
  "download",
]);

export function definitionKey(name: string): string {
  return name.replace(/\s+/g, " ").toLowerCase();
}

/** A paragraph of reStructuredText as Markdown. */
export function inlineToMarkdown(text: string, definitions: Definitions): string {
  if (!/[`|]|_(?!\w)|\\ /.test(text)) return keepLiterals(text);
  const converted = text.replace(INLINE, (whole: string, ...rest: unknown[]) => {
    const { literal, role, content, phrase, link, substitution, note, word, joint } = rest.at(-1) as Partial<
      Record<string, string>
    >;
    if (literal) return codeSpan(literal);
    if (role && content) return roleToMarkdown(role.slice(role.lastIndexOf(":") + 1), content);
    if (phrase)
      return link
        ? linkToMarkdown(phrase, definitions)
        : whole.replace(/^`~(?=\w+\.)(?:\w+\.)+/, "`").replace(/ <[\w.~]+>`$/, "`");
    if (substitution) return linked(definitions.get(definitionKey(substitution)), whole, definitions) ?? whole;
    if (note) return `\\[${note}\\]`;
    if (word) return targetOf(word, definitions) ? linkToMarkdown(word, definitions) : whole;
    return joint ? "" : whole;
  });
  return keepLiterals(converted);
}

/** `|name|_` is a substitution and a link at once. */
function linked(text: string | undefined, written: string, definitions: Definitions): string | undefined {
  const url = written.endsWith("_") && targetOf(written.slice(1, written.lastIndexOf("|")), definitions);
  return text && url ? `[${text}](${destination(url)})` : text;
}

function roleToMarkdown(role: string, content: string): string {
  const { title, target } = titled(content);
  if (/^\d+$/.test(target) && role === "pep")
    return `[${title || `PEP ${target}`}](https://peps.python.org/pep-${target.padStart(4, "0")}/)`;
  if (/^\d+$/.test(target) && role === "rfc")
    return `[${title || `RFC ${target}`}](https://www.rfc-editor.org/rfc/rfc${target})`;
  if (role === "emphasis" || role === "strong") return role === "strong" ? `**${content}**` : `*${content}*`;
  if (PROSE_ROLES.has(role)) return title || target;
  if (role === "math" || role === "code") return codeSpan(content);
  return codeSpan(title || (target.startsWith("~") ? lastPart(target.slice(1)) : target.replace(/^[!.](?=\w)/, "")));
}

function linkToMarkdown(phrase: string, definitions: Definitions): string {
  const { title, target } = titled(phrase);
  const isEmbedded = phrase.endsWith(">") && target !== phrase;
  const url =
    isEmbedded && !target.endsWith("_")
      ? target.replace(/\s/g, "")
      : targetOf(isEmbedded ? target.slice(0, -1) : phrase, definitions);
  return url ? `[${title || target}](${destination(url)})` : title || target;
}

function targetOf(name: string, definitions: Definitions): string | undefined {
  const target = definitions.get(definitionKey(`${name}_`));
  return target?.endsWith("_") ? definitions.get(definitionKey(target.replaceAll("`", ""))) : target;
}

export function destination(url: string): string {
  return url.replaceAll("(", "%28").replaceAll(")", "%29");
}

/** Splits `title <target>`. */
function titled(content: string): { title: string; target: string } {
  const open = content.endsWith(">") ? content.lastIndexOf("<") : -1;
  if (open < 0 || content[open - 1]?.trim()) return { title: "", target: content };
  return { title: content.slice(0, open).trim(), target: content.slice(open + 1, -1) };
}
