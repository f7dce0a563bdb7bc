import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { compileComponent } from "./scripts/compile-component.js";

// Tests keep out of the user's own cache.
process.env.CHANGEBOOK_CACHE ??= resolve(import.meta.dirname, ".cache/tests");

const plugins = [
  { name: "astro-components", load: (id) => (id.endsWith(".astro") ? compileComponent(id) : undefined) },
];

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    globalSetup: ["tests/support/compile.ts"],
    projects: [
      {
        plugins,
        test: {
          name: "main",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/real/**"],
          // A test that wants a dependency from a registry starts one, and unsets this.
          env: { CHANGEBOOK_DEPENDENCIES: "installed" },
          testTimeout: 120_000,
          hookTimeout: 600_000,
        },
      },
      {
        plugins,
        test: { name: "real", include: ["tests/real/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 900_000 },
      },
    ],
  },
});
