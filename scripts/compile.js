// Compiles the TypeScript entry points into lib/. Plain JavaScript, because it runs before anything is compiled.
import { copyFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const lib = join(root, "lib");
const require = createRequire(import.meta.url);

rmSync(lib, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: {
    cli: "scripts/cli/main.ts",
    astro: "src/site/astro.ts",
    "site-process": "src/site/host/process.ts",
  },
  outdir: lib,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  logLevel: "warning",
});

await build({
  absWorkingDir: root,
  entryPoints: { "compare-worker": "src/site/upgrade/worker.ts" },
  outdir: lib,
  bundle: true,
  minify: true,
  // Without it, a dependency picks a build that needs the DOM.
  conditions: ["worker"],
  target: "es2023",
  logLevel: "warning",
});

await build({
  absWorkingDir: root,
  entryPoints: ["src/site/client/page.ts", "src/site/styles/site.css", "src/site/styles/icon.svg"],
  outdir: join(lib, "assets"),
  entryNames: "[name].[hash]",
  chunkNames: "[name].[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox114", "safari16.4"],
  logLevel: "warning",
});

// Only the WebAssembly grammar is needed, so users are spared the native addon that its package installs.
copyFileSync(require.resolve("tree-sitter-python/tree-sitter-python.wasm"), join(lib, "tree-sitter-python.wasm"));
copyFileSync(require.resolve("tree-sitter-python/LICENSE"), join(lib, "tree-sitter-python.LICENSE"));
