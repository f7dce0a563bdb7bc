// The ids of a TypeScript package start with what users import from, in which `~` stands for a dot.

/** The name under which a module offers what it assigns with `export =`, besides `default`. */
export const REQUIRED = "export=";

export function moduleId(specifier: string): string {
  return specifier.replaceAll(".", "~");
}

/** What users import from to reach an id. */
export function specifierOf(id: string): string {
  return (id.split(".")[0] ?? "").replaceAll("~", ".");
}
