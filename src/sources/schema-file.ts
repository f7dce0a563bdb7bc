import { splitVersion } from "./names.ts";

const ENDING = /\.(json|ya?ml)$/i;

export function isSchemaName(file: string): boolean {
  return ENDING.test(file);
}

/** The version in a name such as `2.4.0.json` or `openapi-2024-06-01.yaml`. */
export function splitSchemaName(file: string): { prefix: string; version: string } | undefined {
  return splitVersion(file.replace(ENDING, "").replace(/ ?\(\d+\)$/, ""));
}

/** A lone file's name without its version, so that each release has the same file. */
export function steadyName(file: string): string {
  const split = splitSchemaName(file);
  return split ? `${split.prefix || "schema"}${ENDING.exec(file)?.[0].toLowerCase()}` : file;
}
