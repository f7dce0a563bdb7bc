import { join } from "node:path";
import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, it } from "vitest";
import { diffPatch } from "../../src/commands/diff/patch.ts";
import { ingest } from "../../src/content/ingest/index.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { changesOf } from "../support/python.ts";
import { scratch, under } from "../support/scratch.ts";
import { comparedTypeScript } from "../support/typescript.ts";
import { gitDiff, notesOfDiff, pageOf } from "./damage.ts";

const said = (comparison) =>
  changesOf(comparison)
    .map(({ severity, rule, subject }) => `${severity} ${rule} ${subject}`)
    .sort();
const manifest = (version, fields = {}) => `${JSON.stringify({ name: "shop", version, ...fields }, null, 2)}\n`;
const read = (text) => diffPatch("saved", { folder: scratch({ saved: text }), log: () => {} });

/** As `npm diff` writes it: nothing follows an `@@` line. */
function npmDiff(before, after, context = 3) {
  const [old, next] = [
    { "package.json": manifest("1.0.0"), ...before },
    { "package.json": manifest("1.1.0"), ...after },
  ];
  return Object.keys({ ...old, ...next })
    .filter((path) => old[path] !== next[path])
    .map((path) => {
      const mode = path in old ? (path in next ? "" : "deleted file mode 100644\n") : "new file mode 100644\n";
      const text = createTwoFilesPatch(`a/${path}`, `b/${path}`, old[path] ?? "", next[path] ?? "", "", "", {
        context,
      });
      return `diff --git a/${path} b/${path}\n${mode}index v1.0.0..v1.1.0 100644\n${text.replace(/^=+\n|\t$/gm, "")}`;
    })
    .join("");
}

const padding = (name) => [1, 2, 3, 4, 5].map((at) => `  ${name}${at}: string;\n`).join("");
const till = (members) => `export declare class Till {\n${padding("a")}${members}${padding("z")}}\n`;
const OLD = { "index.d.ts": till("  /** Pays. */\n  pay(amount: number, tip?: number): void;\n  open: boolean;\n") };
const NEW = { "index.d.ts": till("  /**\n   * Pays.\n   * @deprecated\n   */\n  pay(amount: number): void;\n") };
const BY_NAME = [
  "breaking member-removed shop.Till.open",
  "breaking parameter-removed shop.Till.pay.tip",
  "compatible deprecated shop.Till.pay",
];

it("names a type by git's heading", async () => {
  const folder = scratch({
    ...under("old", { ...OLD, "package.json": manifest("1.0.0") }),
    ...under("new", { ...NEW, "package.json": manifest("1.1.0") }),
  });
  expect(said(await read(gitDiff(folder)))).toEqual(BY_NAME);
  expect(said(await comparedTypeScript(OLD, NEW))).toEqual(BY_NAME);
});

it("names a type by its line where nothing else does, and claims no break in it", async () => {
  expect(said(await read(npmDiff(OLD, NEW)))).toEqual([
    "caution member-removed shop.(type at index:7).open",
    "caution parameter-removed shop.(type at index:7).pay.tip",
    "compatible deprecated shop.(type at index:7).pay",
  ]);
});

it.each([
  [
    "an export goes",
    "export function f(): void;\nexport const a: 1;\n",
    "export const a: 1;\n",
    "breaking symbol-removed shop.f",
  ],
  ["a re-export goes", 'export { a, b } from "./x";\n', 'export { a } from "./x";\n', "breaking symbol-removed shop.b"],
  [
    "a name goes behind a star",
    'export { a } from "./x";\n',
    'export * from "./x";\n',
    "caution symbol-removed shop.a",
  ],
  ["a declaration becomes a re-export", "export class A {}\n", 'export { A } from "./a";\n'],
  ["a chunk is renamed", 'export { x as A } from "./c-1.js";\n', 'export { y as A } from "./c-2.js";\n'],
  [
    "a comment's example changes",
    "/**\n\n\n\n\n```\nconst a = 1;\n```\n\n\n\n*/\n",
    "/**\n\n\n\n\n```\nconst b = 1;\n```\n\n\n\n*/\n",
  ],
])("reads that %s", async (_, before, after, ...expected) => {
  expect(said(await read(npmDiff({ "index.d.ts": before }, { "index.d.ts": after })))).toEqual(expected);
});

it("reads a first release whole, and a patch whose lines end in spaces", async () => {
  const files = { ...OLD, "package.json": manifest("1.0.0") };
  const added = (path) =>
    `diff --git a/${path} b/${path}\nnew file mode 100644\n${createTwoFilesPatch("/dev/null", `b/${path}`, "", files[path]).replace(/^=+\n/, "")}`;
  expect(said(await read(Object.keys(files).map(added).join("")))).toEqual(["compatible symbol-added shop.Till"]);
  const patch = npmDiff(OLD, NEW);
  expect(said(await read(patch.replaceAll("\n", " \n")))).toEqual(said(await read(patch)));
});

it("doubts a break in a file that may not be public, and sees a move between files", async () => {
  const before = { "dist/a.d.ts": "export class A {}\nexport class B {}\nexport class C {}\n" };
  const after = { "dist/a.d.ts": "export class C {}\n", "dist/b.d.ts": "export class B {}\n" };
  expect(said(await read(npmDiff(before, after)))).toEqual(["caution symbol-removed shop.A"]);
});

it("reads the sections of package.json whose first line it sees", async () => {
  const tools = (last) => Object.fromEntries([..."abcdef", last].map((name) => [name, "1"]));
  const fields = (node, web, last) => ({ engines: { node }, dependencies: { web }, devDependencies: tools(last) });
  const before = { "package.json": manifest("1.0.0", fields(">=16", "^1", "x")) };
  const after = { "package.json": manifest("1.1.0", fields(">=18", "^2", "y")) };
  expect(said(await read(npmDiff(before, after)))).toEqual(said(await comparedTypeScript(before, after)));
  expect(said(await read(npmDiff(before, after)))).toHaveLength(2);
});

it("knows a Pulumi SDK's types by their files and their uses", async () => {
  const fields = (indent, own) =>
    [..."abcd", own, ..."wxyz"]
      .map((one) => `${indent}${one.length > 1 ? one : `${one}?: pulumi.Input<string>;`}\n`)
      .join("");
  const sdk = (size, disk, types) => ({
    "core/v1/pod.d.ts": `export interface PodArgs {\n${fields("    ", size)}}\n`,
    "types/input.d.ts": `export declare namespace core {\n    namespace v1 {\n        interface Spec {\n${fields("            ", disk)}        }\n${types}    }\n}\n`,
  });
  const disk = "        interface Disk {\n            path: pulumi.Input<string>;\n        }\n";
  const patch = npmDiff(
    sdk("size?: pulumi.Input<number>;", "e", ""),
    sdk(
      "size: pulumi.Input<number>;",
      "e?: pulumi.Input<string>;\n            disk?: pulumi.Input<inputs.core.v1.Disk>;",
      disk,
    ),
  );
  expect(said(await read(patch))).toEqual([
    "breaking made-required shop.core.v1.PodArgs.size",
    "compatible member-added shop.types.input.(type at types/input:9).disk",
    "compatible symbol-added shop.types.input.core.v1.Disk",
  ]);
});

it("applies a patch to the stored release, though npm hides a UUID or a bundle does not fit", async () => {
  const patch = npmDiff({ ...OLD, "index.js": "id(***)\na\n" }, { ...NEW, "index.js": "id(***)\nb\n" });
  const bundles = { whole: "id(00000000-0000-0000-0000-000000000000)\na\n", none: "other\n" };
  for (const [extent, bundle] of Object.entries(bundles)) {
    const old = under("old", { ...OLD, "package.json": manifest("1.0.0"), "index.js": bundle });
    const folder = scratch({ ...old, "next.diff": patch });
    const content = join(folder, "content");
    const fail = (error) => expect.unreachable(String(error));
    for (const source of ["next.diff", "old"])
      await ingest([{ source, pre: false }], { folder, content, replace: false, keepTexts: true, log: () => {}, fail });
    expect(said(loadComparison(openPackage(content, "shop"), "1.1.0"))).toEqual(BY_NAME);
    expect(openPackage(content, "shop").extent("1.1.0")).toBe(extent);
  }
});

it("claims no break that the whole releases lack", async () => {
  const type = fc.constantFrom("string", "string | number", "undefined", "A", "B", "Name", "{\n    x: 1;\n  }");
  const member = fc.record({
    name: fc.constantFrom(..."abcdefgh"),
    form: fc.constantFrom(": @", "?: @", "(a: @): void", "(): @"),
    type,
  });
  const members = fc.uniqueArray(member, {
    selector: ({ name, form }) => name + (form[0] === "(" ? form : ""),
    maxLength: 8,
  });
  const declaration = fc.record({
    head: fc.constantFrom("class @", "interface @", "class @ extends Base", "type @ ="),
    members,
  });
  const textOf = (all) => {
    const memberOf = ({ name, form, type }) =>
      `  /**\n   * The ${name}.\n   */\n  ${form[0] === "(" ? "do" : ""}${name}${form.replace("@", type)};\n`;
    const sorted = (list) =>
      list.toSorted((a, b) => Number(a.form[0] === "(") - Number(b.form[0] === "(") || a.name.localeCompare(b.name));
    const own = all.map(
      ({ name, head, members }) => `export ${head.replace("@", name)} {\n${sorted(members).map(memberOf).join("")}}\n`,
    );
    const rest = "export class Base {\n  a: string;\n  doa(): void;\n}\nexport type Name = string | undefined;\n";
    return { "index.d.ts": `${own.join("")}export function use(a: A): B;\n${rest}` };
  };
  const edit = fc.record({ at: fc.nat(2), cut: fc.nat(7), count: fc.nat(2), put: fc.array(member, { maxLength: 2 }) });
  const property = fc.asyncProperty(
    fc.tuple(declaration, declaration, declaration),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
    fc.record({ context: fc.constantFrom(1, 3, 9), moves: fc.boolean(), lostIndentation: fc.boolean() }),
    async (drawn, edits, order, { context, moves, lostIndentation }) => {
      const old = drawn.map((one, at) => ({ ...one, name: "ABC"[at] }));
      const next = structuredClone(old);
      for (const { at, cut, count, put } of edits) {
        const { members } = next[at];
        members.splice(
          cut,
          count,
          ...put.filter((one, index) => !index && !members.some(({ name }) => name === one.name)),
        );
      }
      const [before, after] = [textOf(old), textOf(moves ? order.map((at) => next[at]) : next)];
      const breaks = (comparison) =>
        changesOf(comparison).flatMap(({ severity, subject }) =>
          severity === "breaking" ? subject.replace(/^\w+/, "") : [],
        );
      const page = pageOf(npmDiff(before, after, context), { lostIndentation });
      const real = breaks(await comparedTypeScript(before, after));
      expect(
        breaks(await notesOfDiff(page)).filter((subject) => !real.includes(subject)),
        page,
      ).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 100 });
});
