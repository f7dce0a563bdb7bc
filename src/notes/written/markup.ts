// A section of a changelog as Markdown that stands alone. Each pattern stops at its own delimiter, and so is linear.
import { collectHeadings, fencedLines, type Markup } from "./lines.ts";

const DEFINITION = /^ {0,3}\[([^[\]^][^[\]]{0,200})\]: *<?([^\s<>]+)>?(?: +["'(].*)?$/;
const TARGET = /^\.\. _`?([^`:]{1,200})`?: +(\S+)$/;

/** A Sphinx role, in reStructuredText or in MyST. */
const ROLE = /(?::((?:[a-z]{1,12}:)?[a-z-]{1,20}):|\{([a-z:-]{1,30})\})`([^`]{1,300})`/g;
const NUMBERED_ROLES = /^(issue|pr|pull|bug|gh|gh-issue|ghissue|ghpull|ticket)$/;
const PROSE_ROLES = /^(ref|doc|term|user|ghuser|abbr|guilabel)$/;

const CODE_DIRECTIVE = /^(code|code-block|sourcecode|doctest|parsed-literal)$/;
const NOTICE_DIRECTIVE = /^(note|warning|important|caution|attention|danger|tip|hint|seealso|deprecated|admonition)$/;

/** The addresses of the links that a file defines apart from their use, by label in lower case. */
export function definitionsIn(lines: string[]): Map<string, string> {
  const pairs = lines.flatMap((line) => {
    const [, label, url] = DEFINITION.exec(line) ?? TARGET.exec(line) ?? [];
    return label && url ? [[label.toLowerCase(), url] as const] : [];
  });
  return new Map(pairs.reverse());
}

export function convertToMarkdown(lines: string[], markup: Markup, definitions: Map<string, string>): string {
  const blocks = markup === "rst" ? rstBlocks(lines) : lines;
  const fenced = fencedLines(blocks);
  const texts: string[] = [];
  let prose: string[] = [];
  const flush = (): void => {
    if (prose.length > 0) texts.push(inline(prose.join("\n"), markup, definitions));
    prose = [];
  };
  for (const [index, line] of dedented(blocks).entries()) {
    if (fenced[index]) {
      flush();
      texts.push(line);
    } else if (!DEFINITION.test(line) && !/^<a (name|id)="[^"]*"><\/a>$/.test(line)) prose.push(line);
  }
  flush();
  const kept = texts.join("\n").split("\n");
  // Rules stand between releases, and headings with nothing below them are a template's.
  while (kept.length > 0 && /^(?:[-*_= ]*|#{1,6} [\w ]+)$/.test(kept.at(-1) ?? "")) kept.pop();
  return kept.join("\n").replace(/^\n+/, "");
}

/** A list that is indented as a whole would read as code. */
function dedented(lines: string[]): string[] {
  const margin = lines.reduce((least, line) => (line ? Math.min(least, indentOf(line)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Headings, literal blocks, directives and comments. Lists and paragraphs are Markdown's as they stand. */
function rstBlocks(lines: string[]): string[] {
  const headings = new Map(collectHeadings(lines, "rst").map((heading) => [heading.start, heading]));
  const blocks: string[] = [];
  let index = 0;
  /** Takes the lines that are indented further than `margin`. */
  const body = (margin: number): string[] => {
    const start = index;
    while (index < lines.length && (!lines[index] || indentOf(lines[index] ?? "") > margin)) index++;
    return dedented(lines.slice(start, index));
  };
  const code = (margin: number, language: string): string[] => {
    const text = body(margin).filter((line, at) => at > 3 || !/^:[\w-]+:/.test(line));
    const inner = text.slice(Math.max(text.findIndex(Boolean), 0), text.findLastIndex(Boolean) + 1);
    const fenced = inner.length > 0 ? [`~~~~${language}`, ...inner, "~~~~"] : [];
    return ["", ...fenced.map((line) => line && " ".repeat(margin) + line), ""];
  };
  const add = (more: string[]): void => {
    for (const line of more) blocks.push(line);
  };
  while (index < lines.length) {
    const heading = headings.get(index);
    const line = lines[index] ?? "";
    index = heading?.end ?? index + 1;
    const margin = indentOf(line);
    const [explicit, name = "", argument = ""] = /^\.\.(?: +([\w-]+):: *(.*)| .*|)$/s.exec(line.slice(margin)) ?? [];
    if (heading) add([`${"#".repeat(Math.min(heading.level + 2, 6))} ${heading.text}`]);
    else if (CODE_DIRECTIVE.test(name)) add(code(margin, /^[\w+-]*/.exec(argument)?.[0] ?? ""));
    else if (NOTICE_DIRECTIVE.test(name)) {
      const label = `**${name.charAt(0).toUpperCase()}${name.slice(1)}:** ${argument}`;
      add([label, ...body(margin)].map((text) => text && " ".repeat(margin) + text));
    } else if (explicit !== undefined) {
      body(margin);
      add([""]);
    } else if (line.endsWith("::") && !lines[index]) {
      const bullet = /^[-*+] +/.exec(line.slice(margin))?.[0] ?? "";
      add([line.slice(0, / ::$|^::$/.test(line) ? -2 : -1), ...code(margin + bullet.length, "")]);
    } else add([line]);
  }
  return blocks;
}

function inline(text: string, markup: Markup, definitions: Map<string, string>): string {
  const linked = (label: string, url: string | undefined): string | undefined =>
    url && `[${label}](${url.replaceAll("(", "%28").replaceAll(")", "%29")})`;
  const defined = (label: string): string | undefined => definitions.get(label.replace(/\s+/g, " ").toLowerCase());
  const plain = text.replace(ROLE, (whole, rst, myst, content, at: number) =>
    // In `a:b:` and `c`, the colons are within code.
    /[\w`]/.test(text.charAt(at - 1)) || (rst && markup === "markdown" && /^\s/.test(content))
      ? whole
      : roleText(rst ?? myst, content),
  );
  if (markup === "rst") {
    return plain.replace(
      /``[^`]+``|`([^`<]{0,300})(?:<([^<>`]{1,500})>)?`__?|`[^`]+`|<(?!https?:)/g,
      (whole, label?: string, url?: string) => {
        // With a default role, `Cart <shop.Cart>` is a reference that shows its first part.
        if (label === undefined) return whole === "<" ? "\\<" : whole.replace(/^`@?([^`<]+?) <[\w.~]+>`$/, "`$1`");
        const words = label.trim() || url || "";
        return linked(words, url?.replace(/\s/g, "") ?? defined(words)) ?? words;
      },
    );
  }
  // Pages show a changelog's HTML as text, so the tags that only lay it out go.
  return plain.replace(
    /`[^`\n]+`|<\/?(?:img|details|summary|br|small|sup|sub|kbd|strong|em|b|code|div|span|p|a)(?: [^<>]{0,1000}|\/)?>|(?<!\\)\[([^[\]]{1,200})\](?:\[([^[\]]{0,200})\])?(?!\()/g,
    (whole, label?: string, reference?: string) => {
      if (label === undefined) return whole.startsWith("<") ? "" : whole;
      return linked(label, defined(reference || label)) ?? whole;
    },
  );
}

function roleText(role: string, content: string): string {
  const kind = role.split(":").at(-1) ?? "";
  const opening = content.endsWith(">") ? content.lastIndexOf("<") : -1;
  const text = (opening > 0 ? content.slice(0, opening) : content).trim();
  if (NUMBERED_ROLES.test(kind)) return text.replace(/(?<![\w#/-])\d+\b/g, "#$&");
  if (kind === "pep" || kind === "rfc") return `${kind.toUpperCase()} ${text}`;
  if (PROSE_ROLES.test(kind)) return text.replace(/^\//, "");
  return `\`${text.startsWith("~") ? text.slice(text.lastIndexOf(".") + 1).replace("~", "") : text.replace(/^[!.]/, "")}\``;
}
