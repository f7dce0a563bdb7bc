import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../../src/impact/files.ts";
import { failsAt } from "../../src/impact/hit.ts";
import { impactReport } from "../../src/report/impact.ts";
import { changebook } from "../support/cli.ts";
import { editionOf } from "../support/python.ts";
import { schemaOf } from "../support/schemas.ts";
import { scratch } from "../support/scratch.ts";
import { marksOf, search } from "./marks.ts";

const OLD = "def gone(): ...\ndef unused(a): ...\ndef buy(item, count=1): ...\ndef wrap(paper='red'): ...";
const NEW = "def unused(): ...\ndef buy(item, count): ...\ndef wrap(paper='blue'): ...";
const shop = await Promise.all([OLD, NEW].map(async (text) => (await editionOf(text)).snapshot));
const APP = "import shop\nshop.gone()\nshop.buy('a', **more)\nshop.wrap()\n";

describe("the report", () => {
  it("gives each line under its change, with what to do", async () => {
    expect(impactReport(await search(shop, { "app.py": APP, "other.py": "" }), "text")).toBe(`shop 1.0.0 → 2.0.0
1 line breaks, and 1 more may. 1 line meets a caution.

Breaking
  ✖ \`gone\` is removed
      app.py:2  shop.gone()
      What to do: No replacement is known.

  ✖ \`count\` of \`buy\` is now required
      app.py:3  shop.buy('a', **more)  (possibly)
      What to do: Give it wherever you left it out. The default was \`1\`.

Cautions
  ▲ \`paper\` of \`wrap\` now defaults to \`"blue"\`, not \`"red"\`
      app.py:4  shop.wrap()
      What to do: If you rely on the old default, pass it yourself.

1 other breaking change touches nothing that was found.
Read 2 Python files, of which 1 uses the package.
`);
  });

  it("keeps a line's text as text", async () => {
    const impact = await search(shop, { "app.py": "import shop\nshop.gone() # `<b>` \u001b[2J" });
    expect(impactReport(impact, "markdown")).toContain("- `app.py:2`: ``shop.gone() # `<b>` \\u001b[2J``");
    expect(impactReport(impact, "text")).not.toContain("\u001b");
  });

  it("lets no notice of a package mention anyone", async () => {
    const warns = 'import warnings\ndef gone():\n  warnings.warn("Ask @octo, see #12.", DeprecationWarning)';
    const pair = await Promise.all(["def gone(): ...", warns].map(async (text) => (await editionOf(text)).snapshot));
    const impact = await search(pair, { "app.py": "import shop\nshop.gone()" });
    expect(impactReport(impact, "markdown")).toContain("Ask `@octo`, see `#12`");
  });

  it("tells no files and no uses from no hits", async () => {
    const summary = async (tree) => impactReport(await search(shop, tree), "text").split("\n")[1];
    expect(await summary({ "app.ts": "" })).toBe("No Python file was found, so nothing was checked.");
    expect(await summary({ "app.py": "" })).toBe("Nothing in the 1 Python file that was read uses this package.");
    expect(await summary({ "app.py": "import shop\nshop.buy(1, 2)" })).toBe("No line was found that breaks.");
  });
});

it.each([
  ["shop.gone()", true, true],
  ["shop.buy(1, **more)", false, true],
  ["shop.wrap()", false, true],
  ["shop.buy(1, 2)", false, false],
])("gates %s by its hits, not by the release", async (line, breaking, caution) => {
  const impact = await search(shop, { "app.py": `import shop\n${line}` });
  expect([failsAt(impact, "breaking"), failsAt(impact, "caution")]).toEqual([breaking, caution]);
});

it("reads a file however it was saved", async () => {
  const crlf = `\ufeff${APP.replaceAll("\n", "\r\n")}`;
  const clean = marksOf(await search(shop, { "app.py": APP }));
  for (const saved of [crlf, Buffer.from(crlf, "utf16le"), APP.replace("import shop", "import shop # \u{1f6d2}")])
    expect(marksOf(await search(shop, { "app.py": saved }))).toEqual(clean);
});

it("skips what tools made and what git ignores, unless it is named", async () => {
  const skipped = ["env/lib/a.py", "node_modules/a.py", "build/a.py", ".tox/a.py", "made/a.py", "src/a_gen.py"];
  const kept = ["src/a.py", "src/pkg/__init__.py", "src/pkg/build/a.py"];
  const folder = scratch({
    ...Object.fromEntries([...skipped, ...kept, "env/pyvenv.cfg"].map((path) => [path, ""])),
    ".gitignore": "made/\n*_gen.py",
  });
  execFileSync("git", ["init", "--quiet"], { cwd: folder });
  symlinkSync(folder, join(folder, "src/circle"));
  const found = async (...paths) =>
    (
      await filesIn(
        paths.map((path) => join(folder, path)),
        /\.py$/,
        expect.unreachable,
      )
    ).map((file) => file.slice(folder.length + 1));
  expect(await found(".", "src/a.py")).toEqual(kept);
  expect(await found("made", "build", "src/a_gen.py")).toEqual(["made/a.py", "build/a.py", "src/a_gen.py"]);
});

it("refuses a kind of package that it cannot follow", async () => {
  const { snapshot } = schemaOf({ openapi: "3.0.0", info: { title: "Shop", version: "1" }, paths: {} });
  await expect(search([snapshot, snapshot], { "app.py": "" })).rejects.toThrow(/OpenAPI, and impact cannot tell/);
});

it("runs from the command line", async () => {
  const folder = scratch({ "old/shop/__init__.py": OLD, "new/shop/__init__.py": NEW, "src/app.py": APP });
  const [gated, missing] = await Promise.all([
    changebook(["impact", "old", "new", "src", "--format", "json", "--fail-on", "breaking"], folder),
    changebook(["impact", "old", "new", "src", "nowhere"], folder),
  ]);
  const { entries, hits } = JSON.parse(gated.stdout);
  const entry = entries.find(({ title }) => title === "`gone` is removed").id;
  expect(gated.status).toBe(1);
  expect(hits[0]).toEqual({
    file: "src/app.py",
    line: 2,
    entry,
    certain: true,
    severity: "breaking",
    subject: "shop.gone",
  });
  expect(missing).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("nowhere: there is no such"),
  });
});
