import { isMapping } from "../../../model/mapping.ts";
import { byText, distinct } from "../../../model/order.ts";
import { type Json, jsonText, objectAt } from "./json.ts";
import type { Located, Resolver } from "./resolver.ts";

const ANNOTATION = /^(description|title|\$comment|examples?|\$id|\$schema|\$defs|definitions|x-.*)$/;
const HOLDS_NAMES = /^(properties|patternProperties|dependencies|dependentRequired|dependentSchemas)$/;
const UNORDERED = /^(required|enum|type|allOf|anyOf|oneOf)$/;

/** How many references one keyword's text follows. */
const MOST_FOLLOWED = 200;

/** Keyword → its value, in a spelling that docs, order and references do not change. */
export function unreasonedIn(
  parts: Located<Json>[],
  keywords: string[],
  resolver: Resolver,
): Record<string, string> | undefined {
  const entries = keywords.flatMap((keyword) => {
    const texts = parts
      .filter(({ node }) => node[keyword] !== undefined)
      .map(({ node, file }) => jsonText(plain(keyword, { node: node[keyword], file }, resolver)));
    return texts.length > 0 ? [[keyword, distinct(texts).sort(byText).join(" and ")] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function plain(keyword: string, start: Located, resolver: Resolver): unknown {
  let followed = 0;
  const visit = (key: string, { node, file }: Located, open: unknown[]): unknown => {
    if (key === "const" || key === "default") return node;
    if (Array.isArray(node)) {
      const items = node.map((item) => (key === "enum" ? item : visit("", { node: item, file }, open)));
      return UNORDERED.test(key) ? items.sort((a, b) => byText(jsonText(a), jsonText(b))) : items;
    }
    if (!isMapping(node)) return node;
    const named = HOLDS_NAMES.test(key);
    const target = !named && typeof node.$ref === "string" ? resolver.target({ node, file }) : undefined;
    const follows = target && !open.includes(target.node) && followed++ < MOST_FOLLOWED;
    const own = Object.entries(node)
      .filter(([name]) => named || !(ANNOTATION.test(name) || (follows && name === "$ref")))
      .map(([name, inner]) => [name, visit(named ? "" : name, { node: inner, file }, open)]);
    if (!follows) return Object.fromEntries(own);
    const inlined = visit("", target, [...open, target.node]);
    return own.length > 0 ? { ...Object.fromEntries(own), $ref: inlined } : inlined;
  };
  return visit(keyword, start, []);
}

/** Draft 2019-09 split `dependencies` in two. */
export function withDependents({ node, file }: Located<Json>): Located<Json> {
  const { dependencies, ...rest } = node;
  const among = (areNames: boolean): Json | undefined => {
    const entries = Object.entries(objectAt(dependencies)).filter(([, value]) => Array.isArray(value) === areNames);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  return { node: { dependentRequired: among(true), dependentSchemas: among(false), ...rest }, file };
}
