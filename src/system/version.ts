import { readFileSync } from "node:fs";
import { sha256 } from "./hash.ts";
import { packagePath } from "./paths.ts";

export function changebookVersion(): string {
  return (JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as { version: string }).version;
}

let code: string | undefined;

/** A hash of the running code, for cache keys. The compiled entries name their chunks by their content. */
export function codeKey(): string {
  const compiled = (entry: string): string => readFileSync(packagePath("lib", entry), "utf8");
  code ??= sha256(changebookVersion() + ["cli.js", "astro.js"].map(compiled).join("")).slice(0, 16);
  return code;
}
