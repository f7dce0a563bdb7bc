import { distinct } from "../../../../model/order.ts";
import { endOfFence } from "../../../../model/prose.ts";
import { saysInternal } from "../../../../model/prose-internal.ts";
import { deprecationIn, stabilityIn } from "../../../../model/prose-status.ts";
import type { Stability } from "../../../../model/symbol.ts";
import { cleanLines } from "./clean.ts";
import { proseToMarkdown } from "./document.ts";
import { withoutBlankEnds } from "./lines.ts";
import { type Convert, codeSpan, fenced, labelled, listItem } from "./markdown.ts";
import { splitNotices } from "./notices.ts";
import type { Item, Part } from "./parts.ts";
import { looksLikePython } from "./rst-blocks.ts";
import { definitionsIn } from "./rst-directives.ts";
import { bulletSection, googleSection, numpySection } from "./sections.ts";
import { sphinxField } from "./sphinx.ts";

/** What a docstring says of one parameter or attribute. */
export interface MemberDocs {
  docs: string;
  deprecated?: string;
  stability?: Stability;
}

/** Every text is Markdown. */
export interface Docstring {
  /** The body, with sections such as Raises and Examples, and without what the other fields hold. */
  text: string;
  /** By name, without the stars of `*args`. */
  parameters: Map<string, MemberDocs>;
  attributes: Map<string, MemberDocs>;
  returns?: string;
  /** The author's message, or the empty string for none. */
  deprecated?: string;
  stability?: Stability;
  /** It says that what it describes is not meant for users. */
  isPrivate?: true;
}

/** One line that begins with a letter and holds no markup, and no word that could tell a status. */
const PLAIN = /^[a-zA-Z][^\n\r\f\b`*_~|<{\\]*$/;
const TELLING = /::|depreci?at|alpha|beta|experimental/i;

/** Reads a docstring in the Sphinx, Google or NumPy style, or in Markdown. `raw` is the string's value as it stands. */
export function parseDocstring(raw: string, options: { markup?: "markdown" } = {}): Docstring {
  const parameters = new Map<string, MemberDocs>();
  const attributes = new Map<string, MemberDocs>();
  const trimmed = raw.trim();
  const mark = (saysInternal(trimmed) || trimmed.includes(":meta private:")) && ({ isPrivate: true } as const);
  if (isPlain(trimmed)) return { text: trimmed, parameters, attributes, ...mark };

  const isMarkdown = options.markup === "markdown";
  const lines = cleanLines(raw);
  const definitions = definitionsIn(lines);
  const convert: Convert = (prose) =>
    prose.length === 1 && isPlain(prose[0] ?? "")
      ? (prose[0] ?? "")
      : proseToMarkdown(withoutBlankEnds(prose), definitions, isMarkdown);
  const parts = parseParts(lines, isMarkdown);
  for (const part of parts) {
    if (part.kind !== "parameters" && part.kind !== "attributes") continue;
    for (const { name, lines } of part.items) {
      const described = describe([{ kind: "prose", lines }], convert, new Set());
      const members = part.kind === "parameters" ? parameters : attributes;
      for (const one of name.split(",").map((text) => text.replace(/[\\*`\s]/g, ""))) {
        // A name may be described twice, once for each way of calling.
        const earlier = members.get(one);
        const docs = distinct([earlier?.docs, described.docs]).filter(Boolean).join("\n\n");
        members.set(one, { ...earlier, ...described, docs });
      }
    }
  }
  const { docs, ...status } = describe(parts, convert, new Set([...parameters.keys(), ...attributes.keys()]));
  const results = parts.flatMap((part) => (part.kind === "returns" ? part.items : []));
  const returns =
    results.length === 1
      ? convert(results[0]?.lines ?? []) || listOf(results, convert).slice(2)
      : listOf(results, convert);
  return {
    text: docs,
    parameters,
    attributes,
    ...(returns && { returns }),
    ...status,
    ...mark,
  };
}

function isPlain(text: string): boolean {
  return PLAIN.test(text) && !TELLING.test(text);
}

function parseParts(lines: readonly string[], isMarkdown: boolean): Part[] {
  const parts: Part[] = [];
  let prose: string[] = [];
  for (let start = 0; start < lines.length; ) {
    const found =
      sphinxField(lines, start, isMarkdown) ??
      (isMarkdown
        ? undefined
        : (numpySection(lines, start) ?? googleSection(lines, start) ?? bulletSection(lines, start)));
    const end = found?.end ?? Math.max(start + 1, endOfFence(lines, start));
    if (found) {
      if (prose.some(Boolean)) parts.push({ kind: "prose", lines: prose });
      prose = [];
      for (const part of found.parts) {
        const last = parts.at(-1);
        if (part.kind === "list" && last?.kind === "list" && last.title === part.title) last.items.push(...part.items);
        else parts.push(part);
      }
    } else {
      for (const line of lines.slice(start, end)) prose.push(line);
    }
    start = end;
  }
  return [...parts, { kind: "prose", lines: prose }];
}

/** The text and status of a docstring or of one item in it. `members` are the names that it describes besides. */
function describe(parts: readonly Part[], convert: Convert, members: ReadonlySet<string>): MemberDocs {
  const notices: string[] = [];
  const texts = parts.map((part) => {
    if (part.kind === "deprecated") notices.push(convert(part.lines));
    if (part.kind === "list") return `**${part.title}**\n\n${listOf(part.items, convert)}`;
    if (part.kind !== "prose") return "";
    const split = part.lines.some((line) => line.startsWith(".."))
      ? splitNotices(part.lines, convert, members)
      : undefined;
    notices.push(...(split?.notices ?? []));
    const text = convert(split?.kept ?? part.lines);
    if (!part.title || !text) return text;
    if (/^(?:note|warning)$/i.test(part.title)) return labelled(`**${part.title}:**`, text);
    // An example may be bare code.
    const isCode =
      /^(?:example|usage)/i.test(part.title) &&
      looksLikePython(part.lines[0] ?? "") &&
      !/^(?:>>>|```)/m.test(part.lines.join("\n"));
    return `**${part.title}**\n\n${isCode ? fenced(part.lines.join("\n"), "python") : text}`;
  });
  const text = texts.filter(Boolean).join("\n\n");
  if (!TELLING.test(text) && notices.length === 0) return { docs: text };
  const stability = stabilityIn(text);
  const said = notices.length > 0 ? { message: notices.join("\n\n").trim(), rest: text } : deprecationIn(text);
  return { docs: said?.rest ?? text, ...(said && { deprecated: said.message }), ...(stability && { stability }) };
}

function listOf(items: readonly Item[], convert: Convert): string {
  return items
    .map(({ name, lines }) => {
      const label = name.includes("`") ? convert([name]) : codeSpan(name.replace(" : ", ": ").replace(/^~/, ""));
      const text = convert(lines);
      return label && text ? labelled(`${label}:`, text) : label || text;
    })
    .filter(Boolean)
    .map((text) => listItem(text))
    .join("\n");
}
