import type { Node } from "web-tree-sitter";
import { add, buildCall, inRole, recordOfKeywords, spreadItem, unknown } from "../../../impact/draft.ts";
import type { Argument, Expression } from "../../../impact/form.ts";
import { childrenOf } from "../reader/syntax/parser.ts";
import { readAnnotation } from "./annotations.ts";
import { field, lineOf, type PythonPlace, sourceTextOf, spanOf } from "./place.ts";

export function readCall(place: PythonPlace, node: Node): Expression {
  const [head, list] = [field(node, "function"), field(node, "arguments")];
  const name = sourceTextOf(place, head);
  const line = lineOf(place, node);
  if (name === "super" && place.owner) return add(place, line, { kind: "super", of: place.owner });
  const callee = place.read(place, head);
  const nodes = list?.type === "argument_list" ? childrenOf(list) : list ? [list] : [];
  const [first, second] = nodes;
  if (/^(\w+\.)?cast$/.test(name) && first && second && nodes.length === 2 && /^(cast|t\.|typing)/.test(name)) {
    place.read(place, second);
    return readAnnotation(place, first);
  }
  const given = nodes.map((one) => readArgument(place, one));
  const [subject, key] = given.map(({ value }) => value);
  if (name === "dict") return add(place, line, recordOfKeywords(given));
  if (name === "getattr" && given.length === 2 && subject && key?.kind === "literal")
    return add(place, key.line, { kind: "attribute", object: subject, name: String(key.value) });
  if (/^(list|tuple|sorted|reversed)$/.test(name) && subject)
    return add(place, line, { kind: "list", items: [spreadItem(place, subject)], open: true });
  if (/^(functools\.)?partial$/.test(name) && subject) {
    // The rest of the arguments come later.
    const later = (["positions", "keywords"] as const).map((spread) => ({ value: unknown(place, line), line, spread }));
    inRole("discarded", buildCall(place, line, subject, [...given.slice(1), ...later]));
    return unknown(place, line);
  }
  if (/^is(instance|subclass)$/.test(name) && key) markTested(key);
  return buildCall(place, callee.kind === "attribute" ? callee.line : line, callee, given);
}

/** A class or a tuple of them. */
export function markTested(classes: Expression): Expression {
  const all = classes.kind === "list" ? classes.items : [classes];
  const options = all.map((one) => inRole("tested", one));
  return { kind: "either", options, declared: true, file: classes.file, line: classes.line };
}

function readArgument(place: PythonPlace, node: Node): Argument {
  const line = lineOf(place, node);
  const spread = node.type === "list_splat" ? "positions" : node.type === "dictionary_splat" ? "keywords" : undefined;
  if (spread) return { value: place.read(place, childrenOf(node)[0]), line, spread };
  const keyword = node.type === "keyword_argument" ? sourceTextOf(place, field(node, "name")) : undefined;
  const span = spanOf(place, keyword ? field(node, "name") : node);
  // A generator that is the only argument has the call's own brackets.
  const isBare = node.type === "generator_expression" || node.type === "named_expression";
  return {
    value: place.read(place, node),
    line,
    keyword,
    spelling: keyword || !span ? span : isBare ? undefined : { ...span, end: span.start },
  };
}
