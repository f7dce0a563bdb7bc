import semver from "semver";
import { expect, test } from "vitest";
import { readNpmProject } from "../../../src/languages/typescript/reader/project.ts";
import { keepsVersions } from "../../../src/languages/typescript/semantics/npm-ranges.ts";
import { filesFrom } from "../../support/npm.ts";

const read = (json, more = {}) => readNpmProject(filesFrom({ "package.json": JSON.stringify(json), ...more }), "shop");

test("reads a package.json, however it was saved", () => {
  const text = JSON.stringify(
    {
      name: "@acme/shop",
      version: "1.0.0-1",
      license: "(MIT OR ISC)",
      bin: "cli.js",
      engines: { node: ">= 18" },
      repository: { url: "git+ssh://git@example.com/acme/shop.git" },
      scripts: { postinstall: "node setup.js", test: "vitest" },
    },
    null,
    2,
  ).replaceAll("\n", "\r\n");
  for (const bytes of [text, `\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le")]) {
    expect(readNpmProject(filesFrom({ "package.json": bytes, "Readme.md": "# Shop\r\n" }), "shop")).toEqual({
      name: "@acme/shop",
      version: "1.0.0-1",
      warnings: [],
      packaging: {
        license: "MIT OR ISC",
        commands: ["shop"],
        runtime: ">=18",
        engines: {},
        dependencies: [],
        peers: [],
        installScripts: { postinstall: "node setup.js" },
        links: { Repository: "https://example.com/acme/shop" },
        readme: "# Shop",
      },
    });
  }
});

test("bad JSON is refused with its line", () => {
  const files = filesFrom({ "package.json": '{\n  "name": "shop"\n  "version": "1"\n}' });
  expect(() => readNpmProject(files, "shop.tgz")).toThrow(
    "shop.tgz: package.json:3 is not valid JSON: comma expected.",
  );
});

test("a field of the wrong shape is unknown, not empty", () => {
  const { packaging, warnings } = read({ dependencies: "coins" });
  expect(packaging.dependencies).toBeUndefined();
  expect(warnings).toEqual([expect.stringContaining('"dependencies" is not a mapping')]);
});

test("an addon has an install script that it does not state", () => {
  expect(read({}, { "binding.gyp": "{}" }).packaging.installScripts).toEqual({ install: "node-gyp rebuild" });
});

test.each([
  [{ main: "a.js" }, ["commonjs"]],
  [{ main: "a.js", type: "module" }, ["esm"]],
  [{ main: "a.js", module: "b.js" }, ["commonjs", "esm"]],
  [{ main: "a.cjs", type: "module", exports: "./a.js" }, ["esm"]],
  [
    { type: "module", exports: { ".": { types: "./a.d.ts", require: "./cjs/a.js", default: "./a.js" } } },
    ["commonjs", "esm"],
  ],
  [{ type: "module", exports: { import: "./a.js", require: "./a.js" } }, ["esm"]],
  [{ exports: { ".": "./a.mjs", "./old": "./old.cjs" } }, ["esm"]],
  [{ exports: { "./a": "./a.cjs", "./package.json": "./package.json" } }, ["commonjs"]],
  [{ types: "index.d.ts", main: "" }, undefined],
])("%j comes as %j", (json, formats) => {
  expect(read(json).packaging.formats).toEqual(formats);
});

test("one range keeps another's versions exactly when each of them fits", () => {
  const ranges = [
    "",
    "^1",
    "^1 || ^2",
    ">=1 <3",
    "~1.1",
    ">1.1.1",
    "<=2.1.0",
    "1.1.1",
    "^0.1",
    ">=1.1.2 <2 || >=2.0.1",
  ];
  const digits = [0, 1, 2, 3];
  const versions = digits.flatMap((a) => digits.flatMap((b) => digits.map((c) => `${a}.${b}.${c}`)));
  for (const before of ranges) {
    for (const after of ranges) {
      const keeps = versions.every((version) => !semver.satisfies(version, before) || semver.satisfies(version, after));
      expect(keepsVersions(before, after), `${before} → ${after}`).toBe(keeps);
    }
  }
  expect(keepsVersions("^1", "workspace:*")).toBeUndefined();
});
