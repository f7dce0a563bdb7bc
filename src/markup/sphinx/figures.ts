// Images, figures and tables.
import { parse } from "csv-parse/sync";
import { element, link, paragraph } from "../build.ts";
import { type Context, deferInline, parseBlocks, warn } from "../context.ts";
import { joinLines, withText } from "../lines.ts";
import type { Block, Inline } from "../nodes.ts";
import { buildTable, type Cell } from "../table.ts";
import { includeFor } from "./code.ts";
import { type Directive, type DirectiveReader, type DirectiveTable, toNumber } from "./directive.ts";

export function readImage({ argument, options }: Directive): Inline {
  const attributes = Object.fromEntries(
    Object.entries(options).filter(([name]) => /^(?:width|height|align|class)$/.test(name)),
  );
  const image: Inline = {
    type: "image",
    url: argument.replaceAll(" ", ""),
    alt: options.alt ?? "",
    data: { attributes },
  };
  return options.target ? link(options.target.replaceAll(" ", ""), [image]) : image;
}

const figure: DirectiveReader = (directive, context) => {
  const legend = parseBlocks(directive.body, context);
  return [element("figure", [readImage(directive), ...(legend.length > 0 ? [element("figcaption", legend)] : [])])];
};

function titled(blocks: Block[], { lead }: Directive, context: Context): Block[] {
  return lead.length > 0 ? [element("figure", [element("figcaption", deferInline(lead, context)), ...blocks])] : blocks;
}

const listTable: DirectiveReader = (directive, context) => {
  const blocks = parseBlocks(directive.body, context);
  const [list] = blocks;
  const rows = (list?.type === "list" ? list.children : []).map(({ children: [cells, ...rest] }) =>
    cells?.type === "list" && rest.length === 0
      ? cells.children.map(({ children }): Cell => ({ blocks: children }))
      : [],
  );
  if (blocks.length === 1 && rows.length > 0 && rows.every((cells) => cells.length > 0))
    return titled([buildTable(rows, toNumber(directive.options["header-rows"]) ?? 0)], directive, context);
  warn(context, directive.at, "A list-table must be a list of lists, so this one is shown as it is.");
  return titled(blocks, directive, context);
};

const csvTable: DirectiveReader = (directive, context) => {
  const { at, options, body } = directive;
  const lines = options.file ? (includeFor(directive, options.file, context)?.lines ?? []) : body;
  const delimiter = options.delim === "tab" ? "\t" : options.delim === "space" ? " " : options.delim || ",";
  const split = (csv: string, delimiter: string): string[][] =>
    parse(csv, {
      delimiter,
      quote: options.quote || '"',
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
    });
  let header: string[][];
  let records: string[][];
  try {
    header = split(options.header ?? "", ",");
    records = split(
      lines.map(({ text, written }) => (delimiter === "\t" ? (written?.trimStart() ?? text) : text)).join("\n"),
      delimiter,
    );
  } catch {
    warn(context, at, "The table is not valid CSV, so it is shown as it was written.");
    return [{ type: "code", value: joinLines(lines) }];
  }
  const rows = [...header, ...records].map((cells, row) =>
    cells.map((cell): Cell => {
      const place = lines[row - header.length] ?? at;
      return {
        blocks: parseBlocks(
          cell.split("\n").map((text) => withText(place, text.trimEnd())),
          context,
        ),
      };
    }),
  );
  return titled([buildTable(rows, header.length + (toNumber(options["header-rows"]) ?? 0))], directive, context);
};

export const FIGURE_DIRECTIVES: DirectiveTable = [
  ["image", (directive) => [paragraph([readImage(directive)])]],
  ["figure", figure],
  ["table", (directive, context) => titled(parseBlocks(directive.body, context), directive, context)],
  ["list-table", listTable],
  ["csv-table", csvTable],
];
