import type { ListItem } from "mdast";
import { inlineCode, listItem } from "../build.ts";
import { type BlockRule, deferInline, locate, parseBlocks } from "../context.ts";
import { dedent, endOfIndented, findLine, hanging, type Line, type Source, skipBlank } from "../lines.ts";
import type { DefinitionList, Field } from "../nodes.ts";

interface Item {
  marker: RegExpExecArray;
  lines: Line[];
}

/** The run of items at `start`, each a line that `match` accepts with the indented lines below it. */
function collectItems(
  source: Source,
  start: number,
  match: (text: string, index: number) => RegExpExecArray | null,
  endOfOpening = (index: number) => index + 1,
): { items: Item[]; end: number } {
  const items: Item[] = [];
  let end = start;
  for (let index = start; ; index = skipBlank(source, end)) {
    const marker = match(source.text(index) ?? "", index);
    if (!marker) return { items, end };
    end = endOfIndented(source, endOfOpening(index));
    items.push({ marker, lines: source.slice(index, end) });
  }
}

const BULLET = /^[-*+•‣⁃](?: +|$)/;
const NUMBER = /^(?:\((?=\w+\)|#\)))?(\d{1,9}|#|[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?: +|$)/;

export const list: BlockRule = (source, start, context) => {
  const ordered = !BULLET.test(source.text(start) ?? "");
  const match = (text: string, index: number): RegExpExecArray | null => {
    const next = source.text(index + 1);
    // "A. Name wrote" begins a paragraph if that goes on at the margin.
    if (ordered && next && !next.startsWith(" ") && !NUMBER.test(next)) return null;
    return (ordered ? NUMBER : BULLET).exec(text);
  };
  // As in Markdown, authors let an item's first paragraph go on at the margin.
  const endOfOpening = (index: number): number =>
    findLine(source, index + 1, (text) => !/^[\w`(]/.test(text) || NUMBER.test(text));
  const { items, end } = collectItems(source, start, match, endOfOpening);
  const toItem = ({ marker: [marker], lines }: Item): ListItem[] =>
    locate([listItem(parseBlocks(hanging(lines, marker.length), context))], lines[0], lines.at(-1));
  const first = items[0]?.marker[1] ?? "";
  const read = () => {
    const children = items.flatMap(toItem);
    const spread = children.some((item) => item.children.filter(({ type }) => type !== "list").length > 1);
    const data = /^[aAiI]$/.test(first) ? { attributes: { type: first } } : undefined;
    const number = ordered ? (/^\d/.test(first) ? Number(first) : 1) : undefined;
    return [{ type: "list" as const, ordered, start: number, spread, children, ...(data && { data }) }];
  };
  return items.length > 0 ? { end, read } : undefined;
};

const FIELD = /^:(?![: ])((?:[^:\\`]|\\.|:(?=[^ `])|`(?<!:`)){1,200}?):(?: +|$)/;

export const fieldList: BlockRule = (source, start, context) => {
  const { items, end } = collectItems(source, start, (text) => FIELD.exec(text));
  const toField = ({ marker: [marker, name = ""], lines }: Item): Field[] => {
    const children = parseBlocks(hanging(lines, marker.length), context);
    return locate<Field>([{ type: "field", name: name.replace(/\\(.)/g, "$1"), children }], lines[0], lines.at(-1));
  };
  return items.length > 0 ? { end, read: () => [{ type: "fieldList", children: items.flatMap(toField) }] } : undefined;
};

const OPTIONS = /^(--?\w[\w-]*(?:[ =][\w<][\w<>-]*)?(?:, --?\w[\w-]*(?:[ =][\w<][\w<>-]*)?)*) {2,}/;

export const optionList: BlockRule = (source, start, context) => {
  const { items, end } = collectItems(source, start, (text) => OPTIONS.exec(text));
  const toEntry = ({ marker: [marker, options = ""], lines }: Item): DefinitionList["children"] => [
    { type: "definitionTerm", children: [inlineCode(options)] },
    { type: "definitionDescription", children: parseBlocks(hanging(lines, marker.length), context) },
  ];
  return items.length > 0
    ? { end, read: () => [{ type: "definitionList", children: items.flatMap(toEntry) }] }
    : undefined;
};

export const definitionList: BlockRule = (source, start, context) => {
  const match = (text: string, index: number): RegExpExecArray | null => {
    const isOther = /^(?:\.\. |__ |>>>|\| )|::$/.test(text) || [BULLET, NUMBER, FIELD].some((each) => each.test(text));
    return source.text(index + 1)?.startsWith(" ") && !isOther ? /^\S/.exec(text) : null;
  };
  const { items, end } = collectItems(source, start, match);
  const toEntry = ({ lines }: Item): DefinitionList["children"] => {
    const term = lines.slice(0, 1);
    const entry: DefinitionList["children"] = [
      { type: "definitionTerm", children: deferInline(term, context) },
      { type: "definitionDescription", children: parseBlocks(dedent(lines.slice(1)), context) },
    ];
    return locate(entry, lines[0], lines.at(-1));
  };
  return items.length > 0
    ? { end, read: () => [{ type: "definitionList", children: items.flatMap(toEntry) }] }
    : undefined;
};
