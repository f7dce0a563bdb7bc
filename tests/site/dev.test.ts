import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { dev } from "../../src/commands/dev/index.ts";
import { ingest } from "../../src/commands/ingest.ts";
import { project } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { readTree } from "../support/folders.ts";
import { repository } from "../support/git.ts";
import { writeTree } from "../support/scratch.ts";

isolateEnvironment();

const LANGUAGES = {
  python: {
    files: project("1.0.0", {}),
    code: (summary) => ({ "shop/__init__.py": `def buy():\n    """${summary}"""\n` }),
  },
  typescript: {
    files: { "package.json": '{ "name": "shop", "version": "1.0.0" }' },
    code: (summary) => ({ "index.d.ts": `/** ${summary} */\nexport function buy(): void;\n` }),
  },
  javascript: {
    files: { "package.json": '{ "name": "shop", "version": "1.0.0" }' },
    code: (summary) => ({ "index.js": `/** ${summary} */\nexports.buy = function () {};\n` }),
  },
};

test.each(Object.entries(LANGUAGES))(
  "dev shows saved %s code and docs, and stores nothing",
  async (_, { files, code }) => {
    const { folder, commit } = repository();
    const config = "packages:\n  - source: git:.@v*\ndocs:\n  folder: docs\n";
    commit(
      { ...files, ...code("Pays in cash."), "docs/index.md": "# Shop", "changebook.config.yaml": config },
      "v1.0.0",
    );
    const faults = [];
    const options = { folder, log() {}, fail: (fault) => faults.push(fault) };
    await ingest([], options);
    const stored = readTree(join(folder, "content"));
    const { url, stop } = await dev({ ...options, port: 0 });
    const read = async (path) => (await fetch(url + path)).text();
    const save = (tree, path, text) => {
      writeTree(folder, tree);
      return vi.waitFor(async () => expect(await read(path)).toContain(text), 20_000);
    };
    try {
      expect(await read("shop/api/shop.buy/")).toContain("Pays in cash.");
      await save(code("Pays by card."), "shop/api/shop.buy/", "Pays by card.");
      await save({ "docs/index.md": "# Shop\n\nOpen daily." }, "", "Open daily.");
      await save(code("Pays in kind."), "shop/api/shop.buy/", "Pays in kind.");
      expect(await read("shop/releases/")).toMatch(/1\.0\.1[.-]dev/);
    } finally {
      await stop();
    }
    expect(faults).toEqual([]);
    expect(readTree(join(folder, "content"))).toEqual(stored);
  },
);
