import type { Node } from "web-tree-sitter";
import { add, bind, scopeIn, typed, unknown } from "../../../impact/draft.ts";
import type { Expression, Parameter, Routine } from "../../../impact/form.ts";
import { flag } from "../../../model/facts.ts";
import { childrenOf } from "../reader/syntax/parser.ts";
import { readAnnotation } from "./annotations.ts";
import { field, isAsync, lineOf, type PythonPlace, sourceTextOf } from "./place.ts";

/** A `def` or a `lambda`. `decorators` are the last names of its own. */
export function readRoutine(
  outer: PythonPlace,
  node: Node,
  decorators: string[],
  readBody: (place: PythonPlace, body: Node | undefined) => void,
): Expression {
  const line = lineOf(outer, node);
  const result = field(node, "return_type");
  const routine: Routine = {
    parameters: [],
    results: [],
    returns: result && readAnnotation(outer, result),
    async: isAsync(node),
    getter: flag(decorators.some((name) => name.endsWith("property"))),
  };
  const scope = scopeIn(outer.scope, "function");
  const place: PythonPlace = { ...outer, scope, routine, until: Infinity, loop: undefined, outer: new Map() };
  const owner = outer.scope.kind === "class" && !decorators.includes("staticmethod") ? outer.owner : undefined;
  let keywordsOnly = false;
  for (const [at, one] of childrenOf(field(node, "parameters")).entries()) {
    const written = sourceTextOf(
      outer,
      one.type === "identifier"
        ? one
        : (field(one, "name") ?? (one.type === "typed_parameter" ? childrenOf(one)[0] : one)),
    );
    const name = written.replace(/^\*+\s*/, "");
    const rest = written.startsWith("**") ? "rest-keywords" : written.startsWith("*") ? "rest" : undefined;
    const passing: Parameter["passing"] = rest ?? (keywordsOnly ? "keyword" : undefined);
    keywordsOnly ||= rest === "rest";
    if (!name || name === "/") continue;
    if (owner && at === 0 && !rest) {
      const isClass = decorators.includes("classmethod") || sourceTextOf(outer, field(node, "name")) === "__new__";
      bind(place, name, isClass ? owner : add(place, line, { kind: "instance", of: owner }), node.startIndex);
      place.receiver = name;
      continue;
    }
    const [annotation, fallback] = [field(one, "type"), field(one, "value")];
    const type = annotation && readAnnotation(outer, annotation);
    if (fallback) typed(outer, outer.read(outer, fallback), type);
    const index = routine.parameters.push({ name, type, passing, required: flag(!fallback && !rest) }) - 1;
    const value = rest ? unknown(place, line) : add(place, line, { kind: "parameter", of: routine, index });
    bind(place, name, value, node.startIndex).declared = rest ? undefined : type;
  }
  readBody(place, field(node, "body"));
  return add(outer, line, { kind: "function", routine });
}
