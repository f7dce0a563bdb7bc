import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["tests/support/compile.ts"],
    projects: [
      {
        test: {
          name: "main",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/real/**"],
          testTimeout: 120_000,
          hookTimeout: 600_000,
        },
      },
      { test: { name: "real", include: ["tests/real/**/*.test.ts"], testTimeout: 600_000, hookTimeout: 900_000 } },
    ],
  },
});
