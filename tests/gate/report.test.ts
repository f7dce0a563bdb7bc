import { expect, test } from "vitest";
import { parseConfig } from "../../src/config/parse.ts";
import { renderCheck } from "../../src/report/check/index.ts";
import { renderReport } from "../../src/report/index.ts";
import { checked } from "../support/gate.ts";

const OLD = "def pay(card, note=None): ...\ndef ship(): ...\ndef track(): ...";
const NEW = "def pay(card): ...\ndef refund(): ...";

test.each(["text", "markdown", "github"])("the report as %s", async (format) => {
  const policy = { accept: [{ id: "0123456789ab", reason: "Long ago." }] };
  expect(renderCheck(await checked(OLD, NEW, { policy, note: "`ship` is gone." }), format)).toMatchSnapshot();
});

test("the lines that the report offers accept its breaks, once they have reasons", async () => {
  const yaml = /^check:[\s\S]*/m.exec(renderCheck(await checked(OLD, NEW, { to: "1.10" }), "text"))[0];
  expect(() => parseConfig(yaml, "config")).toThrow("config:6: check.accept[0].reason must say why");
  const policy = parseConfig(yaml.replaceAll('""', "Unused."), "config").check;
  expect(await checked(OLD, NEW, { to: "1.10", policy })).toMatchObject({ passed: true, stale: [] });
});

test("JSON adds the verdict to the report of diff", async () => {
  const report = JSON.parse(renderCheck(await checked(OLD, NEW, { note: "Faster." }), "json"));
  expect(report).toMatchObject({
    format: 1,
    breaking: true,
    check: { passed: false, needed: "major", made: "minor", neededVersion: "2.0.0", stale: [] },
  });
  expect(report.entries[0]).toMatchObject({
    unannounced: true,
    changes: expect.arrayContaining([expect.objectContaining({ standing: "break" })]),
  });
});

test("hundreds of breaks fit a comment, a release and a step's annotations", async () => {
  const functions = (parameter) =>
    Array.from({ length: 400 }, (_, n) => `def a_function_with_a_long_name_${n}(${parameter(n)}): ...`).join("\n");
  const verdict = await checked(
    functions((n) => `${"long_".repeat(60)}${n}`),
    functions(() => ""),
  );
  const comment = renderCheck(verdict, "markdown");
  expect(comment.length).toBeLessThan(65_536);
  expect(comment).toMatch(/400 breaking changes[\s\S]*… and [\d,]+ others[\s\S]*<\/details>\n$/);
  expect(renderReport(verdict.comparison, "markdown").length).toBeLessThan(125_000);
  const annotations = renderCheck(verdict, "github").trimEnd().split("\n");
  expect(annotations).toHaveLength(10);
  expect(annotations.at(-1)).toMatch(/^::error title=And 392 others::/);
});

test("no text of a package starts a workflow command or leaves its property", async () => {
  const verdict = await checked('X = 1\ndef a(x="1"): ...', String.raw`def a(x="50%0A\n::stop-commands::x"): ...`);
  const lines = renderCheck({ ...verdict, locate: () => ({ file: "a,b:c%\n.py", line: 2 }) }, "github")
    .trimEnd()
    .split("\n");
  expect(lines.every((line) => /^::(error|warning|notice) /.test(line))).toBe(true);
  expect(lines.at(-1)).toContain("file=a%2Cb%3Ac%25%0A.py,line=2,");
});

test("Markdown for a release has a bullet for each entry, and notifies nobody", async () => {
  const each = (parameters) => ["a", "b", "c", "d", "e"].map((name) => `def ${name}(${parameters}): ...\n`).join("");
  const { comparison } = await checked(each("proxy=None"), `${each("")}def f(x: int):\n  "Ask @someone, see #12."`, {
    to: "2.0.0",
  });
  expect(renderReport(comparison, "markdown")).toMatchInlineSnapshot(`
    "## shop 1.0.0 → 2.0.0

    1 breaking change, 1 addition.

    ### Breaking

    - \`proxy\` is removed from \`a\`, \`b\` and 3 other functions. No replacement is known.
      - In \`a\`, \`b\`, \`c\`, \`d\` and \`e\`.

    ### Added

    - \`shop\` has a new function, \`f\`.
      - \`f(x: int)\`. Ask \`@someone\`, see \`#12\`.
    "
  `);
});

test.each([
  ["rules:\n    symbol-remove: caution", 'unknown rule "symbol-remove"'],
  ["rules:\n    symbol-removed: off", "must be breaking, caution or compatible"],
  ["accept:\n    - id: abc\n      reason: x", "check.accept[0].id must be a fingerprint"],
  ["accept:\n    - id: 0123456789ab", "check.accept[0].reason must say why"],
  ["exempt:\n    stability: [preview]", "must be alpha, beta or experimental"],
])("the config refuses %j", (text, message) => {
  expect(() => parseConfig(`check:\n  ${text}`, "config")).toThrow(message);
});

test("fingerprints and versions that look like numbers keep their spelling", () => {
  const { check } = parseConfig(
    "check:\n  accept:\n    - {id: [001234567890, 1234567890e1], release: 1.10, reason: x}",
    "config",
  );
  expect(check.accept).toEqual([{ id: ["001234567890", "1234567890e1"], release: "1.10", reason: "x" }]);
});
