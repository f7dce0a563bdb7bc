// The blocks of Python-Markdown, PyMdown Extensions and mkdocstrings.
import type { Heading } from "mdast";
import { admonition, caption, element, tab } from "../build.ts";
import { type BlockRule, deferInline, parseBlocks, warn } from "../context.ts";
import { dedent, endOfIndented, findLine, type Line, type Source, withText } from "../lines.ts";
import type { Block } from "../nodes.ts";
import { parseMapping } from "../yaml.ts";

/** The block that is indented below a line. Authors often indent by less than the four spaces that are asked for. */
function takeBody(source: Source, start: number): { end: number; lines: () => Line[] } {
  const end = endOfIndented(source, start + 1, 2);
  // Text right below the opening line belongs to it, even at the margin.
  const last =
    end === start + 1 ? findLine(source, end, (text) => !/^[\w*`[]/.test(text) || text.startsWith("```")) : end;
  return { end: last, lines: () => dedent(source.slice(start + 1, last), 4) };
}

export const callout: BlockRule = (source, start, context) => {
  const [, marker, words = "", quoted] =
    /^(!!!|\?\?\?\+?) ?([^"']*|\w+ [^"'].*)(?:["'](.*)["'])?$/.exec(source.text(start) ?? "") ?? [];
  if (!marker || !/^\w/.test(words || (quoted ? "x" : ""))) return undefined;
  const { end, lines } = takeBody(source, start);
  const read = (at: Line): Block[] => {
    const [kind, ...rest] = words.trim().split(/ +/);
    // Further words are CSS classes, but a capital shows that the author meant a title.
    const title = quoted ?? (/^[A-Z]/.test(rest[0] ?? "") ? rest.join(" ") : undefined);
    const head = title === undefined ? undefined : title !== "" && caption(title, at, context);
    const node = admonition(kind?.toLowerCase() || "details", head, parseBlocks(lines(), context));
    return [marker === "!!!" ? node : { ...node, collapsed: marker === "???" }];
  };
  return { end, read };
};

export const tabbed: BlockRule = (source, start, context) => {
  const [, flags = "", title] = /^===([!+]{0,2}) +["'](.*)["']$/.exec(source.text(start) ?? "") ?? [];
  if (title === undefined) return undefined;
  const { end, lines } = takeBody(source, start);
  const read = (at: Line): Block[] => [
    ...(flags.includes("!") ? [{ type: "tabs" as const, children: [] }] : []),
    tab(caption(title, at, context), parseBlocks(lines(), context), flags.includes("+")),
  ];
  return { end, read };
};

/** `/// note | Title`, closed by as many slashes. */
export const slashBlock: BlockRule = (source, start, context) => {
  const [, fence, name, title] = /^(\/{3,}) *([\w-]+) *(?:\| *(.*))?$/.exec(source.text(start) ?? "") ?? [];
  if (!name) return undefined;
  const last = findLine(source, start + 1, (text) => text === fence);
  const read = (at: Line): Block[] => {
    const bodyStart = Math.min(
      last,
      findLine(source, start + 1, (text) => !/^ {4} *[\w-]+:/.test(text)),
    );
    const options = parseMapping(source.slice(start + 1, bodyStart), context);
    const children = parseBlocks(source.slice(bodyStart, last), context);
    if (name === "html" || name === "define") return children;
    if (name.endsWith("caption")) return [element("figcaption", children)];
    const head = title ? caption(title, at, context) : undefined;
    if (name === "tab") return [tab(head ?? "Tab", children, options.select === true)];
    const node = admonition(String(options.type ?? (name === "admonition" ? "note" : name)), head, children);
    return [name === "details" ? { ...node, collapsed: options.open !== true } : node];
  };
  return { end: source.text(last) === undefined ? last : last + 1, read };
};

/** mkdocstrings gives its options as YAML, and mkautodoc as `:members:`. */
export const embed: BlockRule = (source, start, context) => {
  const [, hashes, target] = /^(?:(#{1,6}) *)?::: ?([\w./:-]+)$/.exec(source.text(start) ?? "") ?? [];
  if (!target) return undefined;
  const end = /^ /.test(source.text(start + 1) ?? "") ? endOfIndented(source, start + 1) : start + 1;
  const read = (): Block[] => {
    const lines = source
      .slice(start + 1, end)
      .map((line) => withText(line, line.text.replace(/^( +):(\w+):(.*)/, '$1$2: "$3"')));
    const { options, selection, rendering, ...rest } = parseMapping(lines, context);
    const all: Record<string, unknown> = Object.assign(
      rest,
      selection,
      rendering,
      options,
      hashes && { heading_level: hashes.length },
    );
    for (const [name, value] of Object.entries(all)) if (typeof value === "string") all[name] = value.trim();
    return [{ type: "embed", target, options: all, children: [] }];
  };
  return { end, read };
};

export const abbreviation: BlockRule = (source, start, { document }) => {
  const [, short, long = ""] = /^\*\[([^\]]+)\] ?: *(.*)/.exec(source.text(start) ?? "") ?? [];
  const read = (): Block[] => {
    if (short) document.abbreviations.set(short, long);
    return [];
  };
  return short ? { end: start + 1, read } : undefined;
};

/** Python-Markdown needs no space behind the hashes. A number is rather an issue's, at the start of a wrapped line. */
export const tightHeading: BlockRule = (source, start, context) => {
  const [, hashes, title = ""] = /^(#{1,6})(\p{L}[^#]*)#*$/u.exec(source.text(start) ?? "") ?? [];
  if (!hashes) return undefined;
  const depth = hashes.length as Heading["depth"];
  return {
    end: start + 1,
    read: (at) => [{ type: "heading", depth, children: deferInline([withText(at, title.trim())], context) }],
  };
};

/** A line that a plugin would fill in. */
export const template: BlockRule = (source, start, context) => {
  const text = source.text(start) ?? "";
  if (!/^(?:\{\{.*\}\}|\{%.*%\}|\{\*.*\*\})$/.test(text)) return undefined;
  const read = (at: Line): Block[] => {
    warn(context, at, `${text} needs a plugin to fill it in, so nothing is shown for it.`);
    return [];
  };
  return { end: start + 1, read };
};
