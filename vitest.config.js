import { readdirSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { defineConfig } from "vitest/config";
import { compileComponent } from "./scripts/compile-component.js";

// Tests keep out of the user's own cache.
process.env.CHANGEBOOK_CACHE ??= resolve(import.meta.dirname, ".cache/tests");

const plugins = [
  { name: "astro-components", load: (id) => (id.endsWith(".astro") ? compileComponent(id) : undefined) },
];

// Loading the source anew for each file would take a third of the time, so only files that replace a module do.
const mocking = readdirSync(join(import.meta.dirname, "tests"), { recursive: true })
  .map((path) => `tests/${path.replaceAll(sep, "/")}`)
  .filter((path) => path.endsWith(".test.ts") && !path.startsWith("tests/real/"))
  .filter((path) => readFileSync(join(import.meta.dirname, path), "utf8").includes("vi.mock("));

// A test that wants a dependency from a registry starts one, and unsets this.
const env = { CHANGEBOOK_DEPENDENCIES: "installed" };

const project = (test) => ({
  plugins,
  test: { setupFiles: ["tests/support/cleanup.ts"], testTimeout: 120_000, hookTimeout: 600_000, ...test },
});

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    globalSetup: ["tests/support/compile.ts"],
    projects: [
      project({
        name: "main",
        include: ["tests/**/*.test.ts"],
        exclude: ["tests/real/**", ...mocking],
        isolate: false,
        env,
      }),
      project({ name: "main-mocking", include: mocking, env }),
      project({ name: "real", include: ["tests/real/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 900_000 }),
    ],
  },
});
