// Keeps the page of a very large schema light. A CRD that embeds a pod's spec says the same things dozens of times.

import { nestedFields, shapeOf } from "../../../model/nested.ts";
import { groupBy } from "../../../model/order.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Scope } from "../../catalog/links.ts";
import { fieldAnchor } from "../../catalog/slots.ts";
import { summaryOf } from "../../text/markdown.ts";
import type { FieldView } from "../fields.ts";

/** In characters of description. Past the first, repeats are linked; past the second, the deepest are cut short. */
const MOST_WITH_REPEATS = 150_000;
const MOST_IN_FULL = 300_000;

/** A shorter text costs less than a link to it. */
const SHORTEST_LINKED = 40;

/** What a field's row says in place of its description, or nothing where that is printed in full. */
export type Abridge = (docs: string | undefined, steps: string[]) => Pick<FieldView, "notes"> | undefined;

export function createAbridger(scope: Scope, symbol: ApiSymbol): Abridge {
  const type = shapeOf(symbol) ?? { kind: "object", members: symbol.members ?? [] };
  const long = nestedFields(type)
    .map(({ path, member: { docs = "" } }) => ({ path, docs }))
    .filter(({ docs }) => docs.length >= SHORTEST_LINKED);
  if (long.reduce((sum, { docs }) => sum + docs.length, 0) <= MOST_WITH_REPEATS) return () => undefined;
  const homes = new Map<string, string[]>();
  let room = MOST_IN_FULL;
  const shallowFirst = long.toSorted((a, b) => a.path.length - b.path.length);
  for (const [docs, [{ path }]] of groupBy(shallowFirst, (field) => field.docs)) {
    room -= docs.length;
    if (room >= 0) homes.set(docs, path);
  }
  return (docs, steps) => {
    if (!docs || docs.length < SHORTEST_LINKED) return undefined;
    const home = homes.get(docs);
    if (!home) {
      const text = summaryOf(scope.texts, docs);
      return text === docs ? undefined : { notes: [[{ text: `${text} (Shortened.)` }]] };
    }
    if (fieldAnchor(home) === fieldAnchor(steps)) return undefined;
    return { notes: [[{ text: "Described elsewhere on this page", href: `#${fieldAnchor(home)}` }]] };
  };
}
