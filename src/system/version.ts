import { readFileSync } from "node:fs";
import { once } from "../model/memoized.ts";
import { sha256 } from "./hash.ts";
import { packagePath } from "./paths.ts";

export function changebookVersion(): string {
  return (JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as { version: string }).version;
}

/** A hash of the running code, for cache keys. The compiled entries name their chunks by their content. */
export const codeKey = once((): string => {
  const compiled = (entry: string): string => readFileSync(packagePath("lib", entry), "utf8");
  return sha256(changebookVersion() + ["cli.js", "astro.js"].map(compiled).join("")).slice(0, 16);
});
