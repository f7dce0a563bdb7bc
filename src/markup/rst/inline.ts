import { inlineCode, link, mergeText, text } from "../build.ts";
import { type Context, count, locate, warn } from "../context.ts";
import { joinLines, type Line } from "../lines.ts";
import type { Inline } from "../nodes.ts";
import { label } from "../sphinx/directives.ts";
import { normalizeName, readRole, splitTitle, substitute } from "../sphinx/roles.ts";

// Markup begins and ends only at the edge of a word. Every repeat is bounded, so unclosed marks take linear time.
const BEFORE = /(?<=^|[\s\-:/'"<([{]|(?!\p{ASCII})\p{P})/u.source;
const AFTER = /(?=$|[\s\-.,:;!?\\/'")\]}>]|(?!\p{ASCII})\p{P})/u.source;
const MARKUP = [
  /\*\*(?<strong>[^\s*].{0,999}?)(?<![\s\\])\*\*/,
  /(?!(?<=\()\*\)|(?<=\[)\*\]|(?<=")\*"|(?<=')\*')\*(?<emphasis>[^\s*].{0,999}?)(?<![\s\\])\*/,
  /_`(?<target>[^`]{1,300})`/,
  /`(?<phrase>[^\s`][^`]{0,999})(?<!\s)`(?:(?<link>__?)|:(?<suffix>[\w:+.-]{1,60}):)?/,
  /\|(?<substitution>[^\s|][^|]{0,99})(?<!\s)\|(?<linked>__?)?/,
  /\[(?<note>[\w#*.-]{1,60})\]_/,
  /(?<url>(?:https?:\/\/|ftp:\/\/|mailto:)[^\s<>"`]{0,2000}[\w/=#])/,
  /(?<email>\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5})/,
  /(?<word>[a-zA-Z\d]{1,60}(?:[_.+-][a-zA-Z\d]{1,60}){0,8})(?<marks>__?)/,
];
const INLINE = new RegExp(
  [
    /\\(?<escaped>.)/.source,
    // These two are never meant as text, so they count even where a letter follows.
    /(?<!`)``(?<literal>\S.{0,999}?)(?<!\s)``(?!`)/.source,
    /(?<![\w`]):(?<role>[a-zA-Z][\w:+.-]{0,60}):`(?<content>[^`]{1,999})`/.source,
    `${BEFORE}(?:${MARKUP.map(({ source }) => source).join("|")})${AFTER}`,
  ].join("|"),
  "gsu",
);

export function parseRstInline(lines: readonly Line[], context: Context): Inline[] {
  const source = joinLines(lines);
  const nodes: Inline[] = [];
  let [offset, row, rowEnd] = [0, 0, lines[0]?.text.length ?? 0];
  for (const match of /[\\`*|_:@]/.test(source) ? source.matchAll(INLINE) : []) {
    while (rowEnd < match.index) rowEnd += 1 + (lines[++row]?.text.length ?? 0);
    const at = lines[row];
    if (!at) break;
    nodes.push(text(source.slice(offset, match.index)));
    const found = readMarkup(match.groups ?? {}, at, context) ?? [text(match[0])];
    for (const node of found) nodes.push(...(node.type === "text" ? [node] : locate([node], at)));
    offset = match.index + match[0].length;
  }
  return mergeText([...nodes, text(source.slice(offset))]);
}

function unescaped(value: string): string {
  return value.replace(/\\(?:\s|(.))/gs, "$1");
}

function readMarkup(groups: Partial<Record<string, string>>, at: Line, context: Context): Inline[] | undefined {
  const { escaped, literal, role, content, strong, emphasis, target, phrase, substitution, note, url, email, word } =
    groups;
  if (escaped) return [text(escaped.trim())];
  if (literal) return [inlineCode(literal.replace(/\n */g, " "))];
  if (role && content) return readRole(role, /math|code/.test(role) ? content : unescaped(content), at, context);
  const stressed = strong ?? emphasis;
  if (stressed) {
    // The standard nests no markup, but authors do.
    const children =
      stressed.includes("`") && !stressed.includes("*")
        ? parseRstInline([{ ...at, text: stressed }], context)
        : [text(unescaped(stressed))];
    return [{ type: strong ? "strong" : "emphasis", children }];
  }
  if (target) return [label(target), text(target)];
  if (phrase && groups.link) return readLink(phrase, groups.link, at, context);
  if (phrase) return readRole(groups.suffix ?? context.defaultRole ?? "title-reference", phrase, at, context);
  if (substitution) {
    const nodes = substitute(substitution, at, context);
    const address = groups.linked && findTarget(substitution, groups.linked, context);
    return address ? [link(address, nodes)] : nodes;
  }
  if (note) return [{ type: "footnoteReference", identifier: nameFootnote(note, "reference", context), label: note }];
  if (url ?? email) return [link(url ?? `mailto:${email}`, [text(url ?? email ?? "")])];
  // Without a target, `name_` is more likely a name in a program than a broken link.
  const address = word && findTarget(word, groups.marks ?? "", context);
  return word && address ? [link(address, [text(word)])] : undefined;
}

/** Footnotes without a name are matched with their references in order. */
export function nameFootnote(name: string, side: "reference" | "definition", context: Context): string {
  if (name !== "#" && name !== "*") return name.replace(/^#/, "").toLowerCase();
  return `${name === "#" ? "auto" : "symbol"}-${count(context, `footnote ${name} ${side}`)}`;
}

function readLink(phrase: string, marks: string, at: Line, context: Context): Inline[] {
  const { title, target } = splitTitle(phrase);
  const isEmbedded = target !== phrase;
  const isAlias = isEmbedded && /[^\\]_$/.test(target) && !target.includes("/");
  const shown = [text(unescaped(title ?? target))];
  if (isEmbedded && !isAlias) {
    const url = unescaped(target.replace(/\s/g, ""));
    if (title && marks === "_") context.document.targets.set(normalizeName(title), url);
    return [link(url, shown)];
  }
  const name = isAlias ? target.slice(0, -1) : phrase;
  const url = findTarget(name, isAlias ? "_" : marks, context);
  if (url) return [link(url, shown)];
  warn(context, at, `The link "${name.replace(/\s+/g, " ")}" has no target.`);
  return shown;
}

function findTarget(name: string, marks: string, context: Context): string | undefined {
  const { targets, anonymousTargets } = context.document;
  let url = marks === "__" ? anonymousTargets[count(context, "anonymous links") - 1] : targets.get(normalizeName(name));
  for (let hops = 0; url?.endsWith("_") && !url.includes("/"); hops++)
    url = hops < 10 ? targets.get(normalizeName(url.slice(0, -1).replaceAll("`", ""))) : undefined;
  return url;
}
