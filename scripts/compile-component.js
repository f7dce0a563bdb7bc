// Astro's components are compiled once, with the rest of the code, and not at each build of a site.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { transform } from "@astrojs/compiler-rs";

/** Gives the module that an `.astro` file stands for. */
export function compileComponent(path) {
  const { code, diagnostics } = transform(readFileSync(path, "utf8"), {
    filename: basename(path),
    compact: "jsx",
    internalURL: "@astrojs/runtime/compiler-runtime",
    resultScopedSlot: true,
    // Without it, each component imports the others' metadata, which only islands need.
    resolvePath: (specifier) => specifier,
  });
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new Error(`${path}:${error.labels[0]?.line}: ${error.text}`);
  return code;
}
