import { expect, test } from "vitest";
import { openTextCache } from "../../src/site/cache/texts.ts";
import { declarationHtml } from "../../src/site/text/highlight.ts";
import { docsHtml, firstSentence, readmeHtml } from "../../src/site/text/markdown.ts";
import { wordDiff } from "../../src/site/text/word-diff.ts";

test.each([
  ["Plain words, (nothing) more.", "<p>Plain words, (nothing) more.</p>"],
  ["<group>\nis *kept*", "<p>&#x3C;group>\nis <em>kept</em></p>"],
  ["See https://a.example/b.", '<p>See <a href="https://a.example/b">https://a.example/b</a>.</p>'],
  ["[a](javascript:x) [b](JaVaScRiPt:x) [c](../c.md) [d](#d) [e](//a.example)", "<p>a b c d e</p>"],
  [
    "![chart](https://a.example/c.png)",
    '<p><a href="https://a.example/c.png"><span class="image">chart</span></a></p>',
  ],
  ["# One\n#### Two\n# Three", "<h3>One</h3>\n<h4>Two</h4>\n<h3>Three</h3>"],
  ["```python\nreturn x\n```", '<pre tabindex="0"><code><span class="tk">return</span> x</code></pre>'],
  ["```constructor\na < b\n```", '<pre tabindex="0"><code>a &#x3C; b</code></pre>'],
])("a docstring: %j", (markdown, html) => {
  expect(docsHtml(openTextCache(), markdown, 3)).toBe(html);
});

test("a README keeps harmless HTML and its own table of contents", () => {
  expect(
    readmeHtml(
      openTextCache(),
      '<b id="page-content" onclick="x">a</b><script>x</script><img src="https://a.example/b.png">',
    ),
  ).toBe("<p><b>a</b></p>");
  expect(readmeHtml(openTextCache(), "[go](#how-to) [no](#none)\n# How to")).toBe(
    '<p><a href="#readme-how-to">go</a> no</p>\n<h2 id="readme-how-to">How to</h2>',
  );
});

test.each([
  ["One `thing`, e.g. This. Another.", "One thing, e.g. This."],
  ["Runs\nv1.2 of it\n\nMore.", "Runs v1.2 of it"],
  ["", ""],
])("the first sentence of %j", (markdown, sentence) => {
  expect(firstSentence(markdown)).toBe(sentence);
});

test("a declaration is highlighted with classes, and stays text", () => {
  expect(declarationHtml(openTextCache(), '    tag: str = "<b>",', "python")).toBe(
    '    tag: <span class="tc">str</span> <span class="tk">=</span> <span class="ts">"&lt;b&gt;"</span>,',
  );
});

test("a word diff cuts long unchanged stretches, and shows a rewrite whole", () => {
  const same = "word ".repeat(100);
  const runs = wordDiff(`${same}old`, `${same}new`);
  expect(runs).toEqual([
    { text: expect.stringMatching(/^….{50,90}$/) },
    { text: "old", edit: "removed" },
    { text: "new", edit: "added" },
  ]);
  expect(wordDiff("Counts the sheep", "Returns the total").map((run) => run.text)).toEqual([
    "Counts the sheep",
    "Returns the total",
  ]);
});
