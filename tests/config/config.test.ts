import { join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { jsonSchema } from "../../src/config/schema.ts";
import { scratch } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";

const NAME = "changebook.config.yaml";

const FULL = `# Our SDKs
packages:
  - source: pypi:shop@>=1,<2
  - name: Café
    sources: [wheels, "git:.@v*"]
    pre: true
content: ../data
keepTexts: false
site:
  title: Changes
  url: https://example.com
  base: /changes/
`;

test.each([
  ["plain", FULL],
  ["with a BOM and CRLF", `\uFEFF${FULL.replaceAll("\n", "\r\n")}`],
  ["copied from a web page", FULL.replaceAll("  ", "\u00a0 ").replaceAll(": ", ":\u00a0")],
  ["in UTF-16", Buffer.from(`\uFEFF${FULL}`, "utf16le")],
])("a config %s is read, with paths relative to it", (_, data) => {
  const folder = scratch({ "docs/book.yaml": data });
  expect(loadConfig(folder, "docs/book.yaml")).toEqual({
    file: join(folder, "docs/book.yaml"),
    folder: join(folder, "docs"),
    packages: [
      { sources: ["pypi:shop@>=1,<2"], pre: false },
      { name: "Café", sources: ["wheels", "git:.@v*"], pre: true },
    ],
    content: join(folder, "data"),
    keepTexts: false,
    site: { title: "Changes", url: "https://example.com", base: "/changes/" },
  });
});

test.each([
  ["no file", {}],
  ["an empty file", { [NAME]: "" }],
  ["only comments and empty keys", { "changebook.config.yml": "---\npackages:\n#  - source: a\nsite:\n" }],
])("%s gives the defaults", (_, tree) => {
  const folder = scratch(tree);
  expect(loadConfig(folder)).toMatchObject({ packages: [], content: join(folder, "content"), keepTexts: true });
});

test.each([
  ["\npakages: []", '2: unknown key "pakages". Did you mean "packages"?'],
  ["keep_texts: false", '1: unknown key "keep_texts". Did you mean "keepTexts"?'],
  [
    "packages:\n  - source: a\n  - name: b\n    sorce: c",
    '4: unknown key "sorce" in packages[1]. Did you mean "source"?',
  ],
  ["title: A", '1: unknown key "title". It belongs under "site".'],
  [
    "site:\n  palette: red",
    '2: unknown key "palette" in site. The keys here are title, description, logo, color, links, url, base.',
  ],
  ["packages:\n  - source: a\n  - name: b", '3: packages[1] needs either "source" or "sources".'],
  ["packages:\n  - source: a\n    sources: [b]", '2: packages[0] needs either "source" or "sources".'],
  ["packages:\n  - source: a\n    pre: maybe", "3: packages[0].pre must be true or false."],
  ["packages:\n  - pypi:a", "2: packages[0] must be a mapping of keys to values. The keys here are source,"],
  ["docs:\n  folder: docs\n  redirects: [a]", "3: docs.redirects must be a mapping of keys to values."],
  ["packages:\n  source: a", "1: packages must be a list."],
  ["packages:\n  - source: 1.10", "2: packages[0].source must be text."],
  ['content: ""', "1: content is empty."],
  ["site:\n  url: example.com", "2: site.url must be a URL such as"],
  ["- a", "1: the config must be a mapping"],
  ["content: a\ncontent: b", "2: Map keys must be unique."],
  ["site:\n\ttitle: a", "2: Tabs are not allowed"],
  ["site: {}\ncontent: *.whl", "2: *.whl names no anchor."],
])("%j is refused with its line", async (text, message) => {
  const load = async () => loadConfig(scratch({ [NAME]: text }));
  expect(await problemOf(load())).toContain(`${NAME}:${message}`);
});

test("a missing or ambiguous file is refused", () => {
  expect(() => loadConfig(scratch(), "other.yaml")).toThrow("other.yaml: there is no such file");
  expect(() => loadConfig(scratch({ [NAME]: "", "changebook.config.yml": "" }))).toThrow("There is both");
});

test("changebook.schema.json is current (`npm test -- tests/config --update` writes it)", async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot("../../changebook.schema.json");
});
