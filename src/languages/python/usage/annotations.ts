import type { Node } from "web-tree-sitter";
import { add, inRole, unknown } from "../../../impact/draft.ts";
import type { Expression } from "../../../impact/form.ts";
import { idParts, lastPart } from "../../../model/id.ts";
import type { Primitive } from "../../../model/type.ts";
import { childrenOf, withTree } from "../reader/syntax/parser.ts";
import { field, lineOf, type PythonPlace, sourceTextOf } from "./place.ts";

const PRIMITIVES = new Map<string, Primitive>([
  ["str", "string"],
  ["int", "integer"],
  ["float", "number"],
  ["bool", "boolean"],
  ["bytes", "bytes"],
]);
/** Their first argument is what the value is, or will be. */
const WRAPPERS = /^(Annotated|Final|ClassVar|Required|NotRequired|Awaitable|Input|InputType|Output)$/;
const LISTS = /^(list|List|(Mutable)?Sequence|(Async)?(Iterable|Iterator|Generator)|Collection|[sS]et|[tT]uple)$/;
const MAPS = /^([dD]ict|(Mutable)?Mapping|[dD]efault[dD]ict|OrderedDict)$/;

/** A value of the type that an annotation names. */
export function readAnnotation(place: PythonPlace, node: Node): Expression {
  const line = lineOf(place, node);
  const inner = (part: Node): Expression => readAnnotation(place, part);
  const parts = childrenOf(node);
  switch (node.type) {
    case "type":
    case "parenthesized_expression":
    case "expression_statement":
    case "module":
      return parts[0] ? inner(parts[0]) : unknown(place, line);
    case "string": {
      const content = parts.find(({ type }) => type === "string_content");
      const source = `(${sourceTextOf(place, content)})`;
      return (
        withTree(place.parser, source, (root) =>
          root.hasError ? unknown(place, line) : readAnnotation({ ...place, source, line }, root),
        ) ?? unknown(place, line)
      );
    }
    case "none":
      return add(place, line, { kind: "literal", value: null });
    case "union_type":
    case "binary_operator":
      return add(place, line, { kind: "either", options: parts.map(inner), declared: true });
    case "generic_type":
      return readGeneric(place, parts[0] ?? node, childrenOf(parts[1]));
    case "subscript":
      return readGeneric(place, field(node, "value") ?? node, parts.slice(1));
    case "identifier":
    case "attribute":
    case "member_type": {
      const name = PRIMITIVES.get(sourceTextOf(place, node));
      return add(place, line, name ? { kind: "primitive", name } : { kind: "instance", of: namedBy(place, node) });
    }
    default:
      for (const part of parts) inner(part);
      return unknown(place, line);
  }
}

function readGeneric(place: PythonPlace, head: Node, given: Node[]): Expression {
  const line = lineOf(place, head);
  const name = lastPart(sourceTextOf(place, head));
  const of = namedBy(place, head);
  if (name === "Literal") return unknown(place, line);
  const types = (name === "Annotated" ? given.slice(0, 1) : given).map((one) => readAnnotation(place, one));
  const [first = unknown(place, line), second] = types;
  if (WRAPPERS.test(name)) return first;
  if (name === "type" || name === "Type") return first.kind === "instance" ? first.of : unknown(place, line);
  if (name === "Optional") types.push(add(place, line, { kind: "literal", value: null }));
  if (name === "Optional" || name === "Union")
    return add(place, line, { kind: "either", options: types, declared: true });
  if (LISTS.test(name))
    return add(place, line, { kind: "list", items: /uple$/.test(name) ? types : [first], open: true });
  if (MAPS.test(name)) return add(place, line, { kind: "record", fields: [], spreads: [], rest: second ?? first });
  return add(place, line, { kind: "instance", of, typeArguments: types });
}

function namedBy(place: PythonPlace, node: Node): Expression {
  const line = lineOf(place, node);
  const [first = "", ...rest] = idParts(sourceTextOf(place, node).replace(/\s/g, ""));
  const start = inRole("annotation", add(place, line, { kind: "name", name: first, scope: place.scope }));
  return rest.reduce<Expression>(
    (object, name) => inRole("annotation", add(place, line, { kind: "attribute", object, name })),
    start,
  );
}
