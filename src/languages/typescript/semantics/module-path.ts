// The ids of a TypeScript package start with what users import from, in which `~` stands for a dot.
import { FOR_REQUIRE, firstPart, withoutCondition } from "../../../model/id.ts";

/** The name under which a module offers what it assigns with `export =`, besides `default`. */
export const REQUIRED = "export=";

/** What the name of an `export * from` another package starts with. The package follows. */
export const STAR = "* from ";

export { FOR_REQUIRE };

export function moduleId(specifier: string): string {
  return specifier.replaceAll(".", "~");
}

/** What users import from to reach an id. */
export function formatSpecifier(id: string): string {
  return withoutCondition(firstPart(id)).replaceAll("~", ".");
}
