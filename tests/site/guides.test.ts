import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listPackages } from "../../src/content/store/read.ts";
import { buildCatalog } from "../../src/site/catalog/catalog.ts";
import { openGuides } from "../../src/site/guides/guides.ts";
import { describeDeadLink, findDeadLinks } from "../../src/site/guides/site-links.ts";
import { createResolver } from "../../src/site/references/resolver.ts";
import { apiFindables } from "../../src/site/search/findables.ts";
import { openSite } from "../../src/site/site.ts";
import { scratchFolder } from "../support/folders.ts";
import { scratch, under, writeTree } from "../support/scratch.ts";
import { problemOf } from "../support/sources.ts";
import { KILN, ODD, storePackage, symbol } from "./content.ts";

const packages = scratchFolder();
await storePackage(packages, "kiln", KILN);
await storePackage(packages, "odd", ODD);
const scopes = listPackages(packages).map((stored) => ({ ...buildCatalog(stored), base: "/docs/" }));
const resolve = createResolver(
  scopes.map((scope) => ({ scope, names: apiFindables(scope) })),
  "/docs/",
).within();

const open = (tree) => openGuides(scratch(under("guides", tree)), "/docs/", [], resolve);
const refusal = async (work) => (await problemOf((async () => work())())).replaceAll("\\", "/");
const urlsIn = ({ html }) => [...html.matchAll(/(?:href|src)="(.*?)"/g)].map(([, url]) => url);

test("guides are ordered, titled and put in sections", () => {
  const { guides } = open({
    "README.md": "# Welcome",
    "10-last.md": "No heading.",
    "2-early.md": "",
    "z.md": "---\ntitle: 1.10\norder: 1\ntags: [other, tools]\n---\n",
    "deep/index.md": "# Going deeper",
    "deep/a b.markdown": "Setext\n===",
    "a_folder/x.MD": "---\nNot front matter\n\n---\n",
    ".draft.md": "[dead](nowhere.md)",
  });
  expect(guides.map(({ path, title, section }) => [path, title, section])).toEqual([
    ["guides", "Welcome", ""],
    ["guides/z", "1.10", ""],
    ["guides/2-early", "2 early", ""],
    ["guides/10-last", "10 last", ""],
    ["guides/a_folder/x", "X", "A folder"],
    ["guides/deep", "Going deeper", "Going deeper"],
    ["guides/deep/a~20b", "Setext", "Going deeper"],
  ]);
});

test("a guide reads the same however it was saved", () => {
  const text = "---\ntitle: Größe\n---\n\nIt is `Shelf`.\n\n## Use\n\n```python\nx = 1\n```\n";
  const forms = [`\ufeff${text}`, text.replaceAll("\n", "\r\n"), Buffer.from(`\ufeff${text}`, "utf16le"), `\n${text}`];
  forms.push(text.replace(/(?<=##|title:) /g, "\u00a0"));
  const clean = open({ "a.md": text }).guides;
  expect(clean).toMatchObject([{ title: "Größe", description: "It is Shelf." }]);
  for (const form of forms) expect(open({ "a.md": form }).guides).toEqual(clean);
});

test("a guide in an old encoding is refused, not garbled", async () => {
  const tree = { "a.md": Buffer.from("# A\n\nGröße", "latin1") };
  expect(await refusal(() => open(tree))).toContain("a.md:3: this line is not UTF-8.");
});

test("headings get GitHub's ids, and none that the page has", () => {
  const [guide] = open({ "a.md": "# T\n## What's `new`?\n#### Use\n## Use\n## Page content\n## Größe" }).guides;
  expect(guide.headings.map(({ id, level }) => `${level} ${id}`)).toEqual([
    "2 whats-new",
    "3 use",
    "2 use-1",
    "2 page-content-1",
    "2 größe",
  ]);
});

test.each([
  ["`Oven`", "kiln/api/kiln.v1.Oven/"],
  ["`v1alpha1.Oven`", "kiln/api/kiln.v1alpha1.Oven/"],
  ["`ShelfArgs`", "kiln/api/kiln.v1.Shelf/"],
  ["`glazeRecipe`", "kiln/api/kiln.v1.Oven/#input-glaze_recipe"],
  ["`Option.run()`", "odd/api/odd.Option/#run"],
  ["`run`", "odd/api/odd.Option/#run"],
  ["`option`", "odd/api/odd.option-function/"],
  ["`odd.tools`", undefined],
  ["`oven`", undefined],
  ["`other.Oven`", undefined],
  ["## `Oven`", undefined],
  ["```\nOven\n```", undefined],
])("%j links to %s", (text, path) => {
  expect(urlsIn(open({ "a.md": text }).guides[0])).toEqual(path ? [`/docs/${path}`] : []);
});

test("links lead to guides, files and pages under the base, and only linked files are published", () => {
  const { guides, files } = open({
    "a.md": "# A\n\n## Größe",
    "sub/b.md": [
      "[1](../a.md#größe) [2](../a#a) [3](/guides/a/) [4](#here) ![5](<my chart.png>) [6](/kiln/compare/?from=1#x)",
      '[7](../../kiln/) [8](https://example.org/) <img src="my%20chart.png"> ![9](https://example.org/a.png) [10](../)',
      "## Here",
    ].join("\n"),
    "sub/my chart.png": "picture",
    "private.txt": "unlinked",
  });
  expect(urlsIn(guides[1])).toEqual([
    "/docs/guides/a/#gr%C3%B6%C3%9Fe",
    "/docs/guides/a/#a",
    "/docs/guides/a/",
    "/docs/guides/sub/b/#here",
    "/docs/guides/sub/my~20chart.png",
    "/docs/kiln/compare/?from=1#x",
    "/docs/kiln/",
    "https://example.org/",
    "/docs/guides/sub/my~20chart.png",
    "https://example.org/a.png",
    "/docs/guides/",
  ]);
  expect(guides[1].html).not.toContain('src="https');
  expect([...files.keys()]).toEqual(["guides/sub/my~20chart.png"]);
});

test("footnotes work, and scripts go", () => {
  const [{ html }] = open({ "a.md": 'A[^1] <b onclick="x()">b</b><script>x()</script>\n\n[^1]: Note.' }).guides;
  for (const anchor of urlsIn({ html })) expect(html).toContain(`id="${anchor.split("#")[1]}"`);
  expect(urlsIn({ html })).toHaveLength(2);
  expect(html).not.toContain("x()");
});

describe("a problem names the file and line of", () => {
  test.each([
    ["[x](gone.md)", 'a.md:5: the link "gone.md" is dead: there is no gone.md among the guides.'],
    ["[x](B.md)", "though there is b.md"],
    ["text\n[x](b.md#gone)", 'a.md:6: the link "b.md#gone" is dead: b.md has no heading #gone.'],
    ["![x](gone.png)", 'a.md:5: the link "gone.png" is dead'],
    ['<p>\n<a href="#gone">x</a></p>', 'a.md:6: the link "#gone" is dead'],
    ["[x](../../README.md)", 'a.md:5: the link "../../README.md" is dead'],
    ["[x](javascript:run())", "must be a whole http, https or mailto URL"],
    ["[x](//example.org)", "must be a whole http, https or mailto URL"],
    ["[x]()", "it is empty"],
    ["[x](index.html)", "a page or another file is at /guides/index.html"],
  ])("%j", async (text, message) => {
    const tree = { "a.md": `---\norder: 1\n---\n\n${text}`, "b.md": "", "index.html": "" };
    expect(open(tree).dead.map(describeDeadLink).join().replaceAll("\\", "/")).toContain(message);
  });

  test.each([
    ["---\ntitle: A\norder: first\n---\n", 'a.md:3: "order" must be a number.'],
    ["---\ntitle: [a]\n---\n", 'a.md:2: "title" must be text.'],
    ["---\ntitle: Step 1: begin\n---\n", "a.md:2: the front matter cannot be read"],
  ])("the front matter %j", async (text, message) => {
    expect(await refusal(() => open({ "a.md": text }))).toContain(message);
  });

  test("each link to what the built site lacks", async () => {
    const built = new Map([
      ["kiln/index.html", () => '<h2 id="use">'],
      ["kiln/notes.md", () => ""],
    ]);
    const { links } = open({ "a.md": "[a](/kiln/#use) [b](/kiln/notes.md)\n[c](/kiln/#gone)\n[d](/docs/kiln/)" });
    const message = (await findDeadLinks(links, built)).map(describeDeadLink).join();
    expect(message.match(/a\.md:\d+.*?is dead: .*?\./g)).toEqual([
      'a.md:2: the link "/kiln/#gone" is dead: that page has no anchor #gone.',
      'a.md:3: the link "/docs/kiln/" is dead: the site has nothing at /docs/kiln.',
    ]);
  });
});

test("two guides cannot share a page", async () => {
  expect(await refusal(() => open({ "A.md": "", "a/index.md": "" }))).toContain("would both be the page /guides/A/");
});

test("a package named guides keeps its pages, and a guide in its folder is a problem", async () => {
  const content = scratchFolder();
  await storePackage(content, "guides", { "1.0": [symbol("guides.Map", "class")] });
  writeTree(content, { "guides/notes/1.0.md": "A written note." });
  const site = () => openSite({ content }, "/", () => {});
  const { pages, urls } = await site();
  expect([pages.get("guides")().view.kind, urls.guides]).toEqual(["overview", undefined]);
  writeTree(join(content, "guides"), { "start.md": "# Start" });
  expect(await refusal(site)).toMatch(/start\.md: it cannot be a guide.*--package/);
});
