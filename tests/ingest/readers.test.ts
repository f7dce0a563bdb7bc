import { afterEach, expect, test, vi } from "vitest";
import { createReaders, identify, readRelease } from "../../src/content/ingest/read.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { emptySnapshot } from "../../src/model/snapshot.ts";
import { listFiles } from "../../src/site/files.ts";
import { openSite } from "../../src/site/site.ts";
import { project } from "../support/archives.ts";
import { workspace } from "../support/ingest.ts";
import { filesFrom } from "../support/npm.ts";

afterEach(() => {
  delete LANGUAGES.words;
  vi.restoreAllMocks();
});

test.each([
  ["python", { "package.json": "{}", "shop.py": "" }],
  ["python", { "acme/shop/cart.py": "" }],
  ["typescript", { "package.json": "{}", "tools/build.py": "" }],
  ["typescript", { "package.json": "{}", "index.js": "", "shop.py": "" }],
  ["jsonschema", { "package.json": "{}", "shop.json": '{"type": "object"}' }],
])("the surest language gets the files: %s, for %j", async (language, tree) => {
  expect(await identify(filesFrom(tree), "shop")).toMatchObject({ language });
});

test("no reader loads after the one that is certain", async () => {
  const later = vi.spyOn(LANGUAGES.jsonschema, "reader");
  expect(await identify(filesFrom(project("1.0")), "shop")).toMatchObject({ language: "python" });
  expect(later).not.toHaveBeenCalled();
});

test("releases share their unchanged symbols within a run, and not between runs", async () => {
  const read = async (version, readers) => {
    const opened = { form: "folder", files: filesFrom(project(version)), warnings: [] };
    return (await readRelease(opened, "shop", () => {}, readers)).snapshot.symbols.get("shop.buy");
  };
  const run = createReaders();
  const first = await read("1.0", run);
  expect(first).toMatchObject({ kind: "function" });
  expect(await read("1.1", run)).toBe(first);
  expect(await read("1.1", createReaders())).not.toBe(first);
});

test("a language that is only in the registry goes from files to notes and pages", async () => {
  const read = async (files) => {
    const names = new TextDecoder().decode(files.get("api.words")).split(" ");
    const symbols = new Map(names.map((id) => [id, { id, name: id, namespace: "words", kind: "function" }]));
    const namespaces = new Map([["words", { id: "words" }]]);
    return { snapshot: { ...emptySnapshot("words"), namespaces, symbols }, warnings: [] };
  };
  LANGUAGES.words = {
    id: "words",
    name: "Words",
    revision: 1,
    notation: { ...LANGUAGES.python.notation },
    semantics: { relate: () => ({ oldFitsNew: "unknown", newFitsOld: "unknown" }) },
    pages: { ...LANGUAGES.jsonschema.pages },
    ecosystem: { projectFiles: ["api.words"], exactNames: /^\w+$/ },
    reader: async () => ({
      claim: (files) => (files.has("api.words") ? "certain" : undefined),
      identify: () => ({ name: "Word_List" }),
      read,
    }),
  };
  const { run, content } = workspace({ "all/1.0/api.words": "buy", "all/2.0/api.words": "buy sell" });
  expect(await run(["all"])).toMatchObject({ outcomes: ["added 1.0", "added 2.0"], errors: [] });
  const stored = openPackage(content, "word-list");
  expect(stored).toMatchObject({ name: "Word_List", language: "words" });
  expect([...stored.snapshot("2.0").symbols.keys()]).toEqual(["buy", "sell"]);
  const files = listFiles(await openSite({ content }, "/", () => {}));
  expect(await files.get("word-list/releases/2.0/index.html")()).toContain("a new function");
  expect(await files.get("word-list/api/sell/index.html")()).toContain("sell");
});
