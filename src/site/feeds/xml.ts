import { visit } from "unist-util-visit";
import type { Element } from "xast";
import { toXml } from "xast-util-to-xml";
import { x } from "xastscript";
import { terminalSafe } from "../../report/terminal.ts";

/** XML has no way to write most control characters, not even as references, so they are spelt out. */
export function xmlDocument(root: Element): string {
  const tree = x(null, [{ type: "instruction", name: "xml", value: 'version="1.0" encoding="utf-8"' }, "\n", root]);
  visit(tree, "text", (node) => {
    node.value = terminalSafe(node.value).replace(/[\ufffe\uffff\p{Cs}]/gu, "\ufffd");
  });
  // The library leaves `>` as it is, which XML allows everywhere but after `]]`.
  return `${toXml(tree, { closeEmptyElements: true }).replaceAll("]]>", "]]&gt;")}\n`;
}
