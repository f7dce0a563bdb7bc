import fc from "fast-check";
import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { expect, test } from "vitest";
import { openTextCache } from "../../src/site/cache/texts.ts";
import { docsMarkdown } from "../../src/site/feeds/docs.ts";
import { sitemaps } from "../../src/site/feeds/files.ts";
import { buildPublisher } from "../../src/site/feeds/publisher.ts";
import { openSite } from "../../src/site/site.ts";
import { scratch } from "../support/scratch.ts";
import { KILN, ODD, storePackage } from "./content.ts";

async function siteOf(name, releases) {
  const content = scratch();
  await storePackage(content, name, releases);
  return openSite({ content }, "/docs/", () => {});
}

test("without the site's address, a feed has the same ids, links from the root, and no sitemap beside it", async () => {
  const site = await siteOf("kiln", KILN);
  const [bare, hosted] = [site.feedFiles(), site.feedFiles("https://docs.example")];
  const feed = bare.get("kiln/feed.xml")();
  expect(hosted.get("kiln/feed.xml")().replaceAll("https://docs.example", "")).toBe(feed);
  expect(feed).toContain('href="/docs/kiln/releases/2.0.0/"');
  expect([bare.has("sitemap.xml"), hosted.has("sitemap.xml")]).toEqual([false, true]);
});

test("a release with no date takes that of the one before it, and does not claim to be published then", async () => {
  const feed = (await siteOf("kiln", KILN)).feedFiles().get("kiln/feed.xml")();
  expect(feed.match(/<updated>2024-01-05T00:00:00Z</g)).toHaveLength(5);
  expect(feed.match(/<published>/g)).toHaveLength(1);
});

test("a package's markup stays text in Markdown", async () => {
  const files = (await siteOf("odd", ODD)).feedFiles();
  const found = new Set();
  for (const [, make] of [...files].filter(([path]) => /\.(md|txt)$/.test(path))) {
    visit(unified().use(remarkParse).use(remarkGfm).parse(make()), (node) => {
      if (node.type === "html" || node.type === "image") found.add(node.type);
      if (node.type === "link" && !/^(\/docs\/|https:)/.test(node.url)) found.add(node.url);
      if (node.type === "heading" && node.children[0].value === "Heading") found.add("heading");
    });
  }
  expect([...found]).toEqual([]);
  expect(files.get("odd/api/odd/index.html.md")()).toContain("Pass \\<group> or \\<script>");
});

test("no docstring gets a tag, heading, image or definition into a file, or swallows what follows it", () => {
  const marks = [
    "word",
    " ",
    "\n",
    "\n\n",
    "`",
    "```",
    "~~~",
    "#",
    "=",
    "-",
    "*",
    "1.",
    ">",
    "<b>",
    "![a](b)",
    "[a]: /b",
  ];
  const more = ["[a]", "[^n]", "[^n]: x", "[a](/b)", "|", "    ", ":::tip", "$$", "[!NOTE]", "\\", "(", '"'];
  const docs = fc.array(fc.constantFrom(...marks, ...more), { maxLength: 12 }).map((parts) => parts.join(""));
  const texts = openTextCache();
  const holds = (text) => {
    const tree = unified()
      .use(remarkParse)
      .use(remarkGfm)
      .parse(`${docsMarkdown(texts, text)}\n\n- after\n`);
    visit(tree, (node) => {
      // The library parts two lists with an empty comment.
      if (node.value !== "<!---->") expect(node.type).not.toMatch(/html|heading|image|link|definition|footnote/i);
    });
    expect(tree.children.at(-1)).toMatchObject({
      type: "list",
      children: [{ children: [{ children: [{ value: "after" }] }] }],
    });
  };
  fc.assert(fc.property(docs, holds), { seed: 5, numRuns: 400 });
});

test.each([
  ["Two lines,\nwith `code` and *stress*.", "Two lines,\nwith `code` and *stress*."],
  ["One.\r\nTwo.", "One.\nTwo."],
  ["# Use\n\n- one\n- [two](https://a.example/)", "**Use**\n\n* one\n* [two](https://a.example/)"],
  ["> [!WARNING]\n> Hot.", "> **Warning**\n>\n> Hot."],
  ["Fired.[^1]\n\n[^1]: Twice.", "Fired.(1)\n\n(1)\n\nTwice."],
])("a docstring in a Markdown file: %j", (docs, markdown) => {
  expect(docsMarkdown(openTextCache(), docs)).toBe(markdown);
});

test("more pages than one sitemap may hold get an index", () => {
  const publisher = buildPublisher({ title: "", description: "", base: "/" }, "https://docs.example");
  const files = new Map(
    sitemaps(
      Array.from({ length: 50_001 }, (_, index) => `p${index}`),
      publisher,
    ),
  );
  expect(files.get("sitemap.xml")()).toMatch(/<sitemapindex.*sitemap-1\.xml.*sitemap-2\.xml/s);
  expect(
    files
      .get("sitemap-2.xml")()
      .match(/<loc>.*?</g),
  ).toEqual(["<loc>https://docs.example/p50000/<"]);
});
