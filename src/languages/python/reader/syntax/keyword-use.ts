import type { Node } from "web-tree-sitter";
import { distinct } from "../../../../model/order.ts";
import { readExpression, type Source } from "./expression.ts";
import { type KeywordUse, stringOf } from "./outline.ts";
import { childrenOf, textOf } from "./parser.ts";

/** What a function's body does with its variable keywords, which are called `name`. */
export function readKeywordUse(body: Node, name: string, source: Source): KeywordUse | undefined {
  const use: KeywordUse = { calls: [], keys: [], refusesOthers: false, escapes: false };
  const text = textOf(body, source.text);
  const keyIn = (node: Node | null | undefined): void => {
    const key = node?.type === "string" ? stringOf(readExpression(node, source)) : undefined;
    if (key === undefined) use.escapes = true;
    else use.keys.push(key);
  };
  let [skipTo, isMentioned] = [0, false];
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length)) {
    const start = body.startIndex + at;
    const node = start < skipTo ? null : body.descendantForIndex(start, start + name.length);
    const parent = node?.type === "identifier" && textOf(node, source.text) === name ? node.parent : null;
    if (!node || !parent || isLabel(node, parent)) continue;
    isMentioned = true;
    const outer = parent.parent;
    if (parent.type === "dictionary_splat_pattern") return undefined;
    if (parent.type === "dictionary_splat" && outer?.parent?.type === "call") {
      use.calls.push(readExpression(outer.parent, source));
    } else if (parent.type === "attribute" && outer?.type === "call") {
      const method = textOf(parent, source.text).slice(name.length + 1);
      if (method === "pop" || method === "get") keyIn(childrenOf(outer.childForFieldName("arguments"))[0]);
      else use.escapes ||= method !== "setdefault" && method !== "update";
    } else if (parent.type === "subscript") {
      if (outer?.type !== "assignment" || outer.firstChild?.id !== parent.id) keyIn(childrenOf(parent)[1]);
    } else if (parent.type === "comparison_operator") {
      keyIn(parent.firstNamedChild);
    } else if (parent.type === "if_statement") {
      const branch = parent.childForFieldName("consequence");
      if (childrenOf(branch).at(-1)?.type !== "raise_statement") continue;
      use.refusesOthers = true;
      skipTo = branch?.endIndex ?? 0;
    } else use.escapes = true;
  }
  return isMentioned ? { ...use, keys: distinct(use.keys) } : undefined;
}

/** The name in `self.kwargs` and in `f(kwargs=…)` is not the variable. */
function isLabel(node: Node, parent: Node): boolean {
  const isFirst = parent.startIndex === node.startIndex;
  return parent.type === "attribute" ? !isFirst : parent.type === "keyword_argument" && isFirst;
}
