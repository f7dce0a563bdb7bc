/** The syntaxes that a diff can highlight, by shiki's names. */
export type Syntax = "python" | "typescript" | "json" | "yaml" | "toml" | "ini" | "markdown";

const NAMES: [RegExp, Syntax][] = [
  [/\.pyi?$/i, "python"],
  [/\.[cm]?[jt]s$/i, "typescript"],
  [/\.json$/i, "json"],
  [/\.ya?ml$/i, "yaml"],
  [/\.toml$/i, "toml"],
  [/\.(ini|cfg)$|(^|\/)entry_points\.txt$/i, "ini"],
  [/\.md$/i, "markdown"],
];

export function readSyntax(path: string): Syntax | undefined {
  return NAMES.find(([name]) => name.test(path))?.[1];
}
