import { expect, test } from "vitest";
import { writingsFor } from "../../src/notes/written/attach.ts";
import { changelogAmong, readChangelog } from "../../src/notes/written/changelog.ts";
import { parseTitle } from "../../src/notes/written/titles.ts";

const sectionsOf = (text, file = "CHANGELOG.md", name = "shop") =>
  readChangelog(text, file, name).sections.map(({ version, markdown }) => [version, markdown()]);

test.each([
  ["[1.2.3] - 2024-06-01", "1.2.3"],
  ["v1.2.3 (June 1st, 2024)", "1.2.3"],
  ["[1.2.3](https://example.com/compare/v1.2.2...v1.2.3) (2024-06-01)", "1.2.3"],
  ["<small>1.2.3 (2024-06-01)</small>", "1.2.3"],
  ["1.2.3 / 2024-06-01", "1.2.3"],
  ["1.2.3-2024-06-01", "1.2.3"],
  ["2024-06-01, Version 1.2.3", "1.2.3"],
  ["🎉 **Release v1.2**", "1.2"],
  ["What's new in Shop 1.2.3", "1.2.3"],
  ["@acme/shop@1.2.3", "1.2.3"],
  ["shop 1.2.2 → 1.2.3", "1.2.3"],
  ["`1.2.3 <https://example.com/1>`_ (2024-06-01)", "1.2.3"],
  ["2.0.0-beta.1", "2.0.0-beta.1"],
  ["2.0rc1.dev2 (unreleased)", "2.0rc1.dev2"],
  ["1!2.0.post1:", "1!2.0.post1"],
  ["v3", "3"],
  ["2024-06-01", "2024-06-01"],
  ["[UNRELEASED]", null],
  ["Next release", null],
  ["Migrating from 1.2", undefined],
  ["Python 3.12", undefined],
  ["Next steps", undefined],
  ["1.x", undefined],
  ["Bug fixes", undefined],
])("the heading %j is about %j", (heading, version) => {
  const title = parseTitle(heading);
  expect(title && (title.version ?? null)).toBe(version);
});

test.each([
  [
    "Keep a Changelog",
    "CHANGELOG.md",
    "# Changelog\n\nWords.\n\n## [2.0.0]\n\n- b\n\n## [1.0.0]\n- a\n\n[2.0.0]: https://example.com",
  ],
  [
    "conventional-changelog",
    "CHANGELOG.md",
    '<a name="2"></a>\n# [2.0.0](u) (day)\n\n- b\n\n<a name="1"></a>\n## [1.0.0](u)\n\n- a',
  ],
  ["setext", "History.md", "2.0.0 / 2024-06-01\n==================\n\n  - b\n\n1.0.0\n-----\n\n  - a\n"],
  ["rules and other parts", "CHANGELOG.md", "# 2.x\n## 2.0.0\n- b\n\n---\n\n# 1.x\n## 1.0.0\n- a\n# Credits\nAll."],
  ["a template in a comment", "CHANGELOG.md", "<!--\n## 9.9.9\n-->\n## 2.0.0\n- b\n### Fixed\n## 1.0.0\n- a"],
  ["several packages", "CHANGELOG.md", "## shop@2.0.0\n- b\n## cart@7.0.0\n- c\n## shop@1.0.0\n- a"],
  [
    "reStructuredText",
    "CHANGES.rst",
    "=======\nChanges\n=======\n\nVersion 2.0.0\n~~~~~~~~~~~~~\n\n- b\n\n.. _old:\n\nVersion 1.0.0\n~~~~~~~~~~~~~\n\n- a",
  ],
  ["plain text", "NEWS", "Version 2.0.0:\n  - b\n\n1.0.0 (2024-01-01)\n  - a"],
  ["a copy from a web page", "CHANGELOG.md", "##\u00a02.0.0 \n-\u00a0b\n##1.0.0\n- a"],
])("%s", (_, file, text) => {
  expect(sectionsOf(text, file)).toEqual([
    ["2.0.0", "- b"],
    ["1.0.0", "- a"],
  ]);
});

test("code and lesser headings within a release start no other", () => {
  const body = "### Django 5.0\n\n```sh\n# 3.0.0\n```";
  expect(sectionsOf(`## 2.0.0\n${body}\n## 1.0.0\n\`\`\`\nopen\n## 0.9.0\nx`).map(([version]) => version)).toEqual([
    "2.0.0",
    "1.0.0",
    "0.9.0",
  ]);
  expect(sectionsOf(`## 2.0.0\n${body}`)).toEqual([["2.0.0", body]]);
});

test("a section takes along the links that are defined elsewhere", () => {
  const text =
    "## 2.0\n- a ([#1], [b][Two], `[#1]`, [3]) <img src=x>\n## 1.0\n[#1]: https://example.com/1\n[two]: <https://example.com/2>";
  expect(sectionsOf(text)[0][1]).toBe("- a ([#1](https://example.com/1), [b](https://example.com/2), `[#1]`, [3]) ");
});

test("reStructuredText becomes Markdown", () => {
  const text =
    "1.0\n===\n\nFixes\n^^^^^\n\n- :meth:`~shop.Cart.pay` (:pr:`12`, `why <https://example.com>`_), as in::\n\n      pay(<x>)\n\n.. note:: Mind ``it``.\n";
  expect(sectionsOf(text, "CHANGES.rst")[0][1]).toBe(
    "### Fixes\n\n- `pay` (#12, [why](https://example.com)), as in:\n\n  ~~~~\n  pay(<x>)\n  ~~~~\n\n**Note:** Mind ``it``.",
  );
});

test("a release's changelog is the likeliest of its files that has releases in it", () => {
  const files = {
    "CHANGELOG.md": "See the docs.",
    "docs/release-notes.md": "## 1.0\nx",
    "vendor/CHANGES.md": "## 7.0\nx",
  };
  expect(changelogAmong(Object.keys(files), (path) => files[path], "shop").file).toBe("docs/release-notes.md");
});

test("a version history may have bold lines for headings", () => {
  const text = "Version history\n===============\n\n**2.0.0**\n\n- Tills close.\n\n**1.0.0**\n\n- Tills open.\n";
  const { sections } = changelogAmong(["docs/versionhistory.rst"], () => text, "shop");
  expect(sections.map((one) => [one.version, one.markdown().trim()])).toEqual([
    ["2.0.0", "- Tills close."],
    ["1.0.0", "- Tills open."],
  ]);
});

const log = (...versions) =>
  readChangelog(versions.map((one) => `## ${one}\nAbout ${one}.`).join("\n"), "CHANGELOG.md", "shop");

test.each([
  [
    "all that lies between",
    "1.0",
    "2.0.0",
    { own: log("2.0", "2.0.0-rc.1", "1.1", "1.0") },
    ["2.0", "2.0.0-rc.1", "1.1"],
  ],
  ["only its own for the first", null, "1.1", { own: log("1.1", "1.0") }, ["1.1"]],
  ["the final release's for a pre-release", "1.0", "2.0rc1", { own: log("2.0", "1.0") }, ["2.0"]],
  ["any later for a version not yet raised", "1.0", "1.0", { own: log("Unreleased", "1.1", "1.0") }, [null, "1.1"]],
  ["no unreleased part of a later file", "1.0", "1.1", { changelogs: [log("Unreleased", "1.1")] }, ["1.1"]],
  ["a later file's name for it", "1.0", "1.1", { own: log("Unreleased"), changelogs: [log("1.1")] }, ["1.1"]],
  [
    "no unreleased part that stood before",
    "1.0",
    "1.1",
    { own: log("Unreleased", "1.0"), earlier: () => log("Unreleased") },
    [],
  ],
  ["nothing where a changelog skips it", "1.0", "1.1", { changelogs: [log("1.2", "1.0")] }, []],
  ["unknown where a changelog was given up", "1.0", "1.1", { own: log("0.2") }, undefined],
  ["unknown where a copy is older", "1.0", "1.1", { changelogs: [log("1.0")] }, undefined],
  ["unknown where a changelog starts later", "1.0", "1.1", { changelogs: [log("3.0")] }, undefined],
])("what is written of an edge: %s", (_, from, to, writtenSources, versions) => {
  expect(
    writingsFor({ from, to }, { notes: [], changelogs: [], ...writtenSources })?.map(({ version }) => version),
  ).toEqual(versions);
});
