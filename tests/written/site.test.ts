import { join } from "node:path";
import { expect, test } from "vitest";
import { keepChangelog } from "../../src/content/store/written.ts";
import { openSite } from "../../src/site/site.ts";
import { withinMarkdownLimits } from "../../src/site/text/limits.ts";
import { MARKDOWN_FILE } from "../../src/site/urls.ts";
import { bounded } from "../../src/site/written/bounded.ts";
import { scratch, writeTree } from "../support/scratch.ts";
import { storeReleases } from "../support/stored.ts";

const HOSTILE = "<script>x</script> [a](javascript:x) [b](/shop/) ![c](https://example.com/c.png) <iframe src=x>";

async function siteWith(tree, check = undefined, prepare = (_content) => {}) {
  const content = scratch();
  await storeReleases(content, "shop", {
    "1.0.0": "def pay(): ...\ndef ship(): ...\ndef track(): ...",
    "1.1.0": {
      "shop/__init__.py": "def track(): ...",
      "CHANGELOG.md": `## 1.1.0\n\nRemoved \`ship\`. ${HOSTILE}\n\n## 1.0.1\n\nA fix.`,
    },
  });
  writeTree(content, tree);
  prepare(content);
  const log = [];
  const site = await openSite({ content, check }, "/docs/", (line) => log.push(line));
  return { site, log, view: site.pages.get("shop/releases/1.1.0")().view };
}

const labels = ({ marks }) => marks.map(({ label }) => label);

test("a release's own changelog is shown as text, and what it leaves out is marked", async () => {
  const { site, view } = await siteWith({});
  const [html] = view.written.changelog;
  expect(html).toContain('<a href="/docs/shop/api/shop.ship/"><code>ship</code></a>');
  expect(html).not.toMatch(/<script|<iframe|<img|javascript:|href="\/shop/);
  expect(view.written.between.map(({ title }) => title)).toEqual(["Changelog for 1.0.1"]);
  expect(view.sections[0].entries[0].items.map(labels)).toEqual([["unannounced"], []]);
  expect(view.flags.map(({ label }) => label)).toContain("unannounced");
  const files = site.feedFiles("https://docs.example");
  expect(files.get("shop/feed.xml")()).toContain('Removed <a href="https://docs.example/docs/shop/api/shop.ship/">');
  const markdown = files.get(`shop/releases/1.1.0/${MARKDOWN_FILE}`)();
  expect(markdown).toMatch(/From the changelog\n\nRemoved `ship`[\s\S]*Unannounced: `pay`/);
  expect(markdown).not.toMatch(/[^\\]<script|javascript:/);
});

test("the config's changelog goes first, and an accepted break has its reason", async () => {
  const { site } = await siteWith({});
  const [{ id }] = JSON.parse(site.reports.get("shop/releases/1.1.0")()).entries;
  const check = { accept: [{ id, reason: "Unused.", release: "1.1.0" }] };
  const { view } = await siteWith({}, check, (content) =>
    keepChangelog(join(content, "shop"), "NEWS", "1.1.0\n=====\n\nBoth ``pay`` and ``ship`` went."),
  );
  const [entry] = view.sections[0].entries;
  expect([labels(entry), entry.reasons]).toEqual([["breaking", "accepted"], [[{ text: "Unused." }]]]);
  expect(view.written.changelog).toEqual([expect.stringContaining("Both")]);
});

const NOTE =
  "---\ntitle: x\n---\n# 1.1.0\n\nSee [how](../../guides/start.md#a) and [before](1.0.0.md).\n\n## Migrating `pay`\n\nStop.\n";

test.each([
  ["1.1.0.md", NOTE],
  ["V1.1.MD", Buffer.from(`\uFEFF${NOTE.replaceAll("\n", "\r\n")}`, "utf16le")],
])("the note %s leads the page and advises on its entry", async (name, data) => {
  const { site, view } = await siteWith({ [`shop/notes/${name}`]: data });
  expect(view.written.notes.map((html) => html.trim())).toEqual([
    '<p>See <a href="/docs/guides/start/#a">how</a> and <a href="/docs/shop/releases/1.0.0/">before</a>.</p>',
  ]);
  expect(view.sections[0].entries[0].migrations).toEqual(["<p>Stop.</p>"]);
  expect(site.writtenLinks[0].source).toMatch(/:6$/);
});

test("a note that no page shows, a dead link and two notes for one release are reported", async () => {
  expect((await siteWith({ "shop/notes/1.2.0.md": "x" })).log.at(-1)).toMatch(
    /^warning: .*1.2.0.md: shop has no release 1.2.0/,
  );
  await expect(siteWith({ "shop/notes/1.1.0.md": "\n[a](javascript:x)" })).rejects.toThrow(/1.1.0.md:2: the link/);
  await expect(siteWith({ "shop/notes/1.1.0.md": "a", "shop/notes/v1.1.md": "b" })).rejects.toThrow(
    "notes for one release",
  );
});

test("a text that would stall the Markdown parser is shown as code, and a huge one is cut", () => {
  for (const text of [">".repeat(5000), "[".repeat(5000), "*a ".repeat(5000)])
    expect(withinMarkdownLimits(bounded(text))).toBe(`    ${text}`);
  expect(bounded("- a\n".repeat(100_000))).toMatch(/^(- a\n){1500}\n\*The rest is left out/);
});
