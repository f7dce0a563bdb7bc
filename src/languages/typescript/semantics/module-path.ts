// The ids of a TypeScript package start with what users import from, in which `~` stands for a dot.

/** The name under which a module offers what it assigns with `export =`, besides `default`. */
export const REQUIRED = "export=";

/** What the name of an `export * from` another package starts with. The package follows. */
export const STAR = "* from ";

/** What follows the name of a module in the ids of declarations that only `require` gets. */
export const FOR_REQUIRE = " (require)";

export function moduleId(specifier: string): string {
  return specifier.replaceAll(".", "~");
}

/** What users import from to reach an id. */
export function formatSpecifier(id: string): string {
  return (id.split(".")[0] ?? "").replace(FOR_REQUIRE, "").replaceAll("~", ".");
}
