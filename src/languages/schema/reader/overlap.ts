import { type Json, jsonText, listAt, objectAt, textsAt } from "./json.ts";

/** The JSON types that all of the schemas allow, or undefined where none states any. */
export function statedKinds(nodes: Json[]): string[] | undefined {
  const lists = nodes.flatMap((node) => {
    if (node["x-kubernetes-int-or-string"] === true) return [["integer", "string"]];
    // In YAML, an unquoted `null` in a list of types is no text.
    return typeof node.type === "string" || Array.isArray(node.type)
      ? [[node.type].flat().map((kind) => String(kind).trim().toLowerCase())]
      : [];
  });
  const allows = (list: string[], kind: string): boolean =>
    list.includes(kind) || (kind === "integer" && list.includes("number"));
  const kinds = [...new Set(lists.flat())].filter((kind) => lists.every((list) => allows(list, kind)));
  return lists.length > 0 ? kinds.filter((kind) => kind !== "integer" || !kinds.includes("number")) : undefined;
}

/** The values that all of the schemas list, or undefined where none lists any. */
export function statedValues(nodes: Json[]): unknown[] | undefined {
  const lists = nodes.flatMap((node) => [
    ...("const" in node ? [[node.const]] : []),
    ...(Array.isArray(node.enum) ? [node.enum] : []),
  ]);
  const others = lists.slice(1).map((list) => new Set(list.map(jsonText)));
  return lists[0]?.filter((value) => others.every((texts) => texts.has(jsonText(value))));
}

export function kindOf(value: unknown): string {
  if (value === null || Array.isArray(value)) return value ? "array" : "null";
  return Number.isInteger(value) || typeof value === "bigint" ? "integer" : typeof value;
}

/** Whether no value can match two of a `oneOf`'s branches, each given as its conjuncts. It is then an `anyOf`. */
export function areDisjoint(branches: Json[][]): boolean {
  const kinds = (nodes: Json[]): string[] | undefined =>
    (statedValues(nodes)?.map(kindOf) ?? statedKinds(nodes))?.map((kind) => (kind === "integer" ? "number" : kind));
  const apart = (a?: unknown[], b?: unknown[]): boolean =>
    a !== undefined && b !== undefined && !a.some((value) => listAt(b).map(jsonText).includes(jsonText(value)));
  const tag = (nodes: Json[], name: string): unknown[] | undefined =>
    statedValues(nodes.map((node) => objectAt(objectAt(node.properties)[name])));
  const byTag = (a: Json[], b: Json[]): boolean =>
    [a, b].some((nodes) => kinds(nodes)?.join() === "object") &&
    [...a, ...b].flatMap((node) => textsAt(node.required)).some((name) => apart(tag(a, name), tag(b, name)));
  return branches.every((a, index) =>
    branches
      .slice(index + 1)
      .every((b) => apart(kinds(a), kinds(b)) || apart(statedValues(a), statedValues(b)) || byTag(a, b)),
  );
}
