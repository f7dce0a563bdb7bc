import type { Edge } from "../../../compare/edge.ts";
import { perObject } from "../../../model/memoized.ts";

const indexNames = perObject(
  ({ before, after }: Edge) =>
    new Map(
      [before, after].flatMap(({ symbols }) =>
        [...symbols.values()].flatMap(({ name, declaredName }) =>
          declaredName ? [[name, declaredName] as const] : [],
        ),
      ),
    ),
);

/** A class that cannot be imported has an id such as `shop._Receipt`, and is shown by the name that it was given. */
export function display(text: string, edge: Edge): string {
  return text.replace(/(?<!\w)_\w+/g, (name) => indexNames(edge).get(name) ?? name);
}
