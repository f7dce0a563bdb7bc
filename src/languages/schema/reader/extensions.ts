// An `allOf` that only adds fields to a large named object. Its type names that object, so that it is stored once.
import { asserts, collectConjuncts } from "./conjuncts.ts";
import { type Json, objectAt, textsAt } from "./json.ts";
import type { Located, Resolver } from "./resolver.ts";

/** Below this many fields, a copy costs little, and a page that shows them all reads better. */
const LEAST_FIELDS = 100;

export function findExtension(
  parts: Located<Json>[],
  resolver: Resolver,
): { base: Located & { pointer: string[] }; own: Located<Json>[] } | undefined {
  const isPlain = ({ node }: Located<Json>): boolean =>
    !asserts(node, "type", "properties", "required") && !node.discriminator && (node.type ?? "object") === "object";
  const reference = parts.find(({ node }) => typeof node.$ref === "string");
  const base = reference && parts.every(isPlain) ? resolver.target(reference) : undefined;
  if (!base) return undefined;
  const inherited = collectConjuncts([base], resolver).parts.map(({ node }) => node);
  const own = parts.filter(({ node }) => !inherited.includes(node));
  const namesIn = (node: Json): string[] => [...Object.keys(objectAt(node.properties)), ...textsAt(node.required)];
  const [taken, added] = [new Set(inherited.flatMap(namesIn)), own.flatMap(({ node }) => namesIn(node))];
  const onlyAdds = added.length > 0 && !added.some((name) => taken.has(name));
  return taken.size >= LEAST_FIELDS && onlyAdds ? { base, own } : undefined;
}
