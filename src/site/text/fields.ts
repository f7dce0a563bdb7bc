// Sphinx's fields, such as `:param int size:`, gathered under their headings.
import { inlineCode, listItem, paragraph, plainText, text } from "../../markup/build.ts";
import type { Block, DefinitionList, Field, FieldList, Inline } from "../../markup/nodes.ts";
import { groupBy } from "../../model/order.ts";

const HEADINGS = Object.entries({
  Parameters: "param parameter arg argument key keyword kwarg",
  Variables: "var ivar cvar",
  Returns: "return returns",
  "Return type": "rtype",
  Yields: "yield yields",
  Raises: "raise raises except exception",
});

export function groupFields({ children: fields }: FieldList): DefinitionList {
  const headingOf = ({ name }: Field): string | undefined =>
    HEADINGS.find(([, words]) => words.split(" ").includes(name.split(" ")[0] ?? ""))?.[0];
  const types = new Map(fields.map((field) => [/^(?:var)?type (.+)/.exec(field.name)?.[1], plainText(field)]));
  const describe = (field: Field): Block[] => {
    const words = headingOf(field) ? field.name.split(" ").slice(1) : [];
    const name = words.pop();
    if (!name) return field.children;
    const type = words.join(" ") || types.get(name);
    const lead: Inline[] = [inlineCode(name), ...(type ? [text(` (${type})`)] : [])];
    const [first, ...rest] = field.children;
    if (first?.type !== "paragraph") return [paragraph(lead), ...field.children];
    return [paragraph([...lead, text(" – "), ...first.children]), ...rest];
  };
  const shown = fields.filter(({ name }) => !/^(?:(?:var)?type|meta) /.test(name));
  const children = [...groupBy(shown, (field) => headingOf(field) ?? field.name)].flatMap(
    ([heading, held]): DefinitionList["children"] => [
      { type: "definitionTerm", children: [text(heading)] },
      {
        type: "definitionDescription",
        children: held.length > 1 ? [{ type: "list", children: held.map(describe).map(listItem) }] : describe(held[0]),
      },
    ],
  );
  return { type: "definitionList", children };
}
