import { describe, expect, it } from "vitest";
import { TYPESCRIPT_NOTATION } from "../../../src/languages/typescript/semantics/notation.ts";
import { memberText, signatureText, typeText } from "../../../src/model/notation.ts";
import { changesOf } from "../../support/python.ts";
import { comparedTypeScript, read } from "../../support/typescript.ts";

const style = { notation: TYPESCRIPT_NOTATION };
const manifest = (fields) => JSON.stringify({ name: "shop", ...fields });
const symbolsOf = async (tree) => (await read(tree)).snapshot.symbols;
const idsOf = async (tree) => [...(await symbolsOf(tree)).keys()];

describe("entry points", () => {
  it.each([
    [{ main: "./lib/a.js" }, "lib/a.d.ts"],
    [{ main: "lib" }, "lib/index.d.ts"],
    [{ typings: "a" }, "a.d.ts"],
    [{ types: "a.d.ts", typesVersions: { "<4": { "*": ["old/*"] }, ">=4": { "*": ["new/*"] } } }, "new/a.d.ts"],
    [{ exports: { browser: "./b.js", import: { types: "./a.d.mts" } } }, "a.d.mts"],
    [{ exports: { ".": [{ require: "./a.cjs" }], "./package.json": "./package.json" } }, "a.d.cts"],
    [{ main: "dist/esm/index.js" }, "src/index.ts"],
  ])("%j leads to %s", async (fields, file) => {
    expect(await idsOf({ "package.json": manifest(fields), [file]: "export declare const a: 1" })).toEqual(["shop.a"]);
  });

  it("keeps dots out of a module's id, and prefers a name to a default", async () => {
    const symbols = await symbolsOf({
      "package.json": JSON.stringify({ name: "shop.js", exports: { ".": "./a.js", "./b.js": "./a.js" } }),
      "a.d.ts": "export function f(): void; export default f",
    });
    expect(symbols.get("shop~js.f").aliases).toEqual(["shop~js.default", "shop~js/b~js.default", "shop~js/b~js.f"]);
  });

  it("finds globals, augmentations and what comes from other packages", async () => {
    const ids = await idsOf({
      "index.d.ts": "import './more'; export { A as B } from 'x'; export * from 'y'",
      "more.d.ts": "declare global { var g: 1 } declare module 'web' { interface Request { cart: 1 } } export {}",
    });
    expect(ids).toEqual(["globalThis.g", "shop.* from y", "shop.B", "web.Request"]);
  });
});

it("writes types as they were written", async () => {
  const types = [
    "(string | null)[]",
    "(() => void) | undefined",
    "readonly [a, b?, ...c[]]",
    "{ readonly a?: (b: 1, ...c: 2[]) => void }",
    "keyof (A | B)",
    "A extends B<infer C> ? C : never",
    "{ -readonly [K in keyof A]?: A[K] }",
  ];
  const symbols = await symbolsOf(types.map((type, at) => `export let v${at}: Box<${type}>;`).join("\n"));
  expect([...symbols.values()].map(({ type }) => typeText(type.arguments[0], style))).toEqual(types);
});

it("reads sources as their declarations would be", async () => {
  const symbols = await symbolsOf({
    "index.ts": `
      const hidden = 1;
      export const LIMIT = 5;
      export const add = (a: number, b = 2): number => a + b;
      export class Cart {
        #items = [];
        constructor(readonly owner: string, private key: string) {}
        find(a: string): void;
        find(a: any) {}
      }`,
  });
  expect([...symbols.keys()]).toEqual(["shop.Cart", "shop.LIMIT", "shop.add"]);
  expect(symbols.get("shop.LIMIT").value).toEqual({ text: "5" });
  expect(signatureText("add", symbols.get("shop.add").signatures[0], style)).toBe(
    "add(a: number, b: number = 2): number",
  );
  const [owner, find, other] = symbols.get("shop.Cart").members;
  expect([memberText(owner, style), find.signatures.length, other]).toEqual(["readonly owner: string", 1, undefined]);
});

it("reads doc comments", async () => {
  const symbols = await symbolsOf(`
    /**
     * Ships a {@link Parcel}, für alle 📦.
     * @param {string} to - Where to.
     * @returns The label.
     * @example
     * ship("home")
     * @since 1.2
     * @beta
     * @deprecated Use {@link send}.
     */
    // eslint-disable-next-line
    export function ship(to: string): string;
    /** Sends. */ export function send(): void;`);
  expect(symbols.get("shop.ship")).toMatchObject({
    docs: 'Ships a `Parcel`, für alle 📦.\n\n**Example**\n\n```ts\nship("home")\n```\n\n**Since:** 1.2',
    stability: "beta",
    deprecated: "Use `send`.",
    signatures: [{ parameters: [{ docs: "Where to." }], returnsDocs: "The label." }],
  });
  expect(symbols.get("shop.send").docs).toBe("Sends.");
});

it("does not call removed what became internal", async () => {
  const side = (mark) => `${mark} export function f(): void; export class A { ${mark} m(): void }`;
  const changes = changesOf(await comparedTypeScript(side(""), side("/** @internal */")));
  expect(changes.map(({ rule, subject }) => `${rule} ${subject}`)).toEqual(["symbol-unlisted shop.f"]);
});

describe("damage", () => {
  const index = "import { B } from './b'; export * from './b'; export class A extends B {} export function f(): B";
  const whole = { "index.d.ts": index, "b.d.ts": "export class B { m(): void }" };

  it.each([
    [{ ...whole, "b.d.ts": "\nexport class B { m(: }" }, "b.d.ts: syntax error on line 2"],
    [{ "index.d.ts": index }, "b: index.d.ts imports it"],
    [{ "README.md": "" }, "package.json: the package has no type declarations"],
  ])("leaves unknown what could not be read (%#)", async (tree, warning) => {
    expect((await read(tree)).warnings).toEqual([expect.stringContaining(warning)]);
    const comparison = await comparedTypeScript(whole, tree);
    expect(changesOf(comparison)).toEqual([]);
    expect(comparison.coverage.complete).toBe(false);
  });

  it("reads a file however it was saved", async () => {
    const text = "/**\n * Één.\n */\nexport const a: 1;\n";
    const saved = [`\uFEFF${text}`, text.replaceAll("\n", "\r\n"), Buffer.from(`\uFEFF${text}`, "utf16le")];
    for (const data of saved) expect(await symbolsOf({ "index.d.ts": data })).toEqual(await symbolsOf(text));
  });

  it("ends on loops", async () => {
    const loops =
      "export { a } from './index'; export interface B extends B {} export type C = C; export * as me from '.'";
    expect(await idsOf(loops)).toEqual(["shop.B", "shop.C", "shop.a"]);
  });
});

it("gives a Pulumi resource its twins, its token and plain types", async () => {
  const spec = (type) =>
    `import * as pulumi from "@pulumi/pulumi"; export namespace v1 { interface Spec { size: ${type} } }`;
  const symbols = await symbolsOf({
    "package.json": manifest({ dependencies: { "@pulumi/pulumi": "^3" } }),
    "index.d.ts": "import * as v1 from './v1'; import * as types from './types'; export { v1, types }",
    "types/index.d.ts": "export * as input from './input'; export * as output from './output'",
    "types/input.d.ts": spec("pulumi.Input<number>"),
    "types/output.d.ts": spec("number"),
    "v1/index.d.ts": `export { JobArgs } from "./job"; export type Job = import("./job").Job;
      export declare const Job: typeof import("./job").Job;`,
    "v1/job.d.ts": `import * as pulumi from "@pulumi/pulumi";
      export class Job extends pulumi.CustomResource {
        readonly key: pulumi.Output<string | undefined>;
        constructor(name: string, args: JobArgs, opts?: pulumi.CustomResourceOptions);
      }
      export interface JobArgs { key: pulumi.Input<string> }`,
    "v1/job.js": `resourceInputs["key"] = args?.key ? pulumi.secret(args.key) : undefined;\nJob.__pulumiType = 'shop:v1:Job';`,
  });
  expect([...symbols.values()].map(({ id, twin, direction }) => [id, twin.family, twin.role, direction])).toEqual([
    ["shop.types.input.v1.Spec", "shop.v1.Spec", "args", "input"],
    ["shop.types.output.v1.Spec", "shop.v1.Spec", "output", "output"],
    ["shop.v1.Job", "shop.v1.Job", "main", undefined],
    ["shop.v1.JobArgs", "shop.v1.Job", "args", "input"],
  ]);
  expect(symbols.get("shop.v1.Job")).toMatchObject({ kind: "resource", token: "shop:v1:Job" });
  expect(symbols.get("shop.v1.Job").members[0].required).toBeUndefined();
  expect(symbols.get("shop.v1.JobArgs").members).toMatchObject([
    { type: { name: "string" }, annotation: "pulumi.Input<string>", required: true, secret: true },
  ]);
});

it("takes docs by `@inheritDoc`", async () => {
  const { snapshot } = await read(
    "export declare class A {\n/** Opens it. */\nopen(): void }\nexport declare class B {\n/** {@inheritDoc A.open} */\nopen(): void }",
  );
  expect(snapshot.symbols.get("shop.B").members[0].docs).toBe("Opens it.\n\nSee `A.open`.");
});
