// Compiles the TypeScript entry points into lib/. Plain JavaScript, because it runs before anything is compiled.

import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative } from "node:path";
import { build } from "esbuild";
import { compileComponent } from "./compile-component.js";
import { writeDeclarations } from "./declarations.js";
import { withoutLazyParts } from "./lazy-parts.js";

const root = join(import.meta.dirname, "..");
const lib = join(root, "lib");
const require = createRequire(import.meta.url);

// Node takes longer to load a library of many small files than a short command takes to run, so most are bundled. These
// are not: they have native code, look for their own files, or are large and seldom needed.
const EXTERNAL = [
  ...["shiki/langs", "pagefind", "oxc-parser", "typescript", "web-tree-sitter", "tar", "yauzl"],
  ...["pacote", "@npmcli/config", "npm-package-arg", "make-fetch-happen", "write-file-atomic"],
];

const components = {
  name: "astro-components",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.astro$/ }, ({ path }) => ({ contents: compileComponent(path), loader: "ts" })),
};

const bundled = new Set();

async function compile(options) {
  const { metafile } = await build({
    absWorkingDir: root,
    bundle: true,
    metafile: true,
    logLevel: "warning",
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) bundled.add(folder);
  }
}

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version}\n\n${file ? readFileSync(join(root, folder, file), "utf8").trim() : license}\n`;
}

rmSync(lib, { recursive: true, force: true });
await compile({
  entryPoints: {
    cli: "scripts/cli/main.ts",
    index: "src/index.ts",
    astro: "src/site/astro.ts",
  },
  outdir: lib,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Less to parse at each start. Names stay, for the stack traces in bug reports.
  minifyWhitespace: true,
  minifySyntax: true,
  external: EXTERNAL,
  plugins: [components],
  mainFields: ["module", "main"],
  // For the libraries that are CommonJS.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});

await compile({
  entryPoints: { "compare-worker": "src/site/upgrade/worker.ts" },
  outdir: lib,
  minify: true,
  // Without it, a dependency picks a build that needs the DOM.
  conditions: ["worker"],
  plugins: [withoutLazyParts],
  target: "es2023",
});

await compile({
  entryPoints: ["src/site/client/page.ts", "src/site/styles/site.css", "src/site/styles/icon.svg"],
  outdir: join(lib, "assets"),
  entryNames: "[name].[hash]",
  chunkNames: "[name].[hash]",
  assetNames: "[name].[hash]",
  loader: { ".svg": "copy", ".woff2": "file" },
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
});

writeDeclarations(join(root, "src"), "index.ts", join(lib, "types"));

// Only the WebAssembly grammar is needed, so users are spared the native addon that its package installs.
copyFileSync(require.resolve("tree-sitter-python/tree-sitter-python.wasm"), join(lib, "tree-sitter-python.wasm"));
bundled.add(relative(root, dirname(require.resolve("tree-sitter-python/LICENSE"))));

writeFileSync(
  join(lib, "LICENSES.txt"),
  [...bundled]
    .sort()
    .map(licenceOf)
    .join(`\n${"-".repeat(80)}\n\n`),
);
