import remarkGfm from "remark-gfm";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { visit } from "unist-util-visit";
import { expect, it } from "vitest";
import { renderReport } from "../../src/report/index.ts";
import { compared } from "../support/python.ts";

const hostile = String.raw`
def pay(mode="\x1b[2J ${"`"}<b>"):
    """\x1b]0;title\x07 \u009b31m \u202e <script>x</script> [a](javascript:x) ![b](http://example.com/b.png) *c*
    # heading
    """
`;

it.each(["text", "markdown", "json"])("sends no control character to a terminal as %s", async (format) => {
  const report = renderReport(
    await compared("def pay(mode=1): ...\ndef a(): ...", `${hostile}\n${hostile.replace("pay", "ship")}`),
    format,
  );
  expect(report).toContain("title");
  expect(report.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

it("keeps a package's text as text in Markdown", async () => {
  const report = renderReport(await compared("def a(): ...", `def a(): ...\n${hostile}`), "markdown");
  const kinds = new Set();
  let text = "";
  visit(unified().use(remarkParse).use(remarkGfm).parse(report), (node) => {
    // A bare address is a link to itself in GitHub's Markdown, which hides nothing.
    if (node.type !== "link" || node.children[0].value !== node.url) kinds.add(node.type);
    text += node.value ?? "";
  });
  expect([...kinds].sort()).toEqual(["heading", "inlineCode", "list", "listItem", "paragraph", "root", "text"]);
  expect(text).toContain("<script>x</script> [a](javascript:x)");
});

it("writes the JSON report in its documented shape", async () => {
  const report = renderReport(await compared("def ship(country=None): ...", "def ship(country): ..."), "json");
  expect(JSON.parse(report)).toEqual({
    format: 1,
    package: "shop",
    from: null,
    to: null,
    coverage: { complete: true, filesChanged: 1, filesSeen: 1 },
    breaking: true,
    flags: [],
    entries: [
      {
        id: expect.stringMatching(/^[0-9a-f]{12}$/),
        kind: "changed",
        severity: "breaking",
        breaks: "runtime",
        title: "`country` of `ship` is now required",
        advice: "Give it wherever you left it out.",
        changes: [
          {
            rule: "made-required",
            subject: "shop.ship.country",
            severity: "breaking",
            breaks: "runtime",
            before: "country=None  # optional",
            after: "country  # required",
            fingerprint: expect.stringMatching(/^[0-9a-f]{12}$/),
          },
        ],
      },
    ],
  });
});
