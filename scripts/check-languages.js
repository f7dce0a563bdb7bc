// Refuses a language's id outside src/languages, and a registry that a browser could not load.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "esbuild";
import { withoutLazyParts } from "./lazy-parts.js";

const root = join(import.meta.dirname, "..");

/** The files that may spell an id, each with the reason. */
const EXCUSED = {
  "src/model/snapshot.ts": "It declares the type LanguageId, which makes the registry exhaustive.",
  "src/site/client/diff-colours.ts": "It imports the highlighter's grammars.",
  "src/site/diff/syntax.ts": "These are the highlighter's names of grammars.",
  "src/site/text/code.ts": "These are the highlighter's names of grammars.",
  "src/site/text/highlight.ts": "These are the highlighter's names of grammars.",
  "src/site/text/languages.ts": "These are the highlighter's names of grammars.",
  "src/markup/rst/blocks.ts": "Sphinx highlights a block as Python unless it is told otherwise.",
  "src/markup/sphinx/code.ts": "Sphinx highlights a block as Python unless it is told otherwise.",
};

// A static import of one of Node's modules fails here.
const { outputFiles } = await build({
  entryPoints: [join(root, "src/languages/index.ts")],
  bundle: true,
  write: false,
  format: "esm",
  platform: "browser",
  conditions: ["worker"],
  plugins: [withoutLazyParts],
});
const { LANGUAGES } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const id = `(?:${Object.keys(LANGUAGES).join("|")})`;
// As a string, as a property of the registry, and as the key of a table.
const naming = new RegExp(`(["'\`])${id}\\1|\\bLANGUAGES\\.${id}\\b|(?:^|[{,])\\s*${id}:|Record<LanguageId\\b`);
const comment = /^\s*(?:\/\/|\/?\*)/;

const files = ["src", "scripts/cli"]
  .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)))
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => /\.(ts|astro)$/.test(path) && !path.startsWith("src/languages/") && !(path in EXCUSED));

for (const file of files) {
  for (const [index, line] of readFileSync(join(root, file), "utf8").split("\n").entries()) {
    // dependency-cruiser does not read the components' imports.
    const importsLanguage = file.endsWith(".astro") && /from "[./]+languages\/[^/"]+\//.test(line);
    if (comment.test(line) || !(naming.test(line) || importsLanguage)) continue;
    console.error(`${file}:${index + 1}: ${line.trim()}`);
    process.exitCode = 1;
  }
}
if (process.exitCode) console.error("\nThese lines name a language. Ask for a fact: see src/languages/language.ts.");
