import type { Node } from "mdast";
import type { Attributes } from "../nodes.ts";

const ITEM = `(?:[.#][\\w:.-]+|[\\w:-]+=(?:"[^"\\n]*"|'[^'\\n]*'|[^\\s"'{}]+))`;
/** An attribute list, as in `{: #id .class key="value" }`. Its content is the first group. */
export const ATTRIBUTE_LIST = `\\{:? {0,9}(${ITEM}(?: +(?:${ITEM}|[a-z][\\w-]*)){0,20}) {0,9}\\}`;

export function parseAttributes(list: string): Attributes {
  const attributes: Attributes = {};
  for (const [, mark, name = "", double, single, bare] of list.matchAll(
    /([.#]?)([\w:.-]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s{}]+)))?/g,
  )) {
    if (mark === "#") attributes.id = name;
    else if (mark) attributes.class = [attributes.class ?? [], name.split(".")].flat().join(" ");
    else attributes[name] = double ?? single ?? bare ?? "";
  }
  return attributes;
}

export function addAttributes(node: Node, attributes: Attributes): void {
  node.data = { ...node.data, attributes: { ...node.data?.attributes, ...attributes } };
}
