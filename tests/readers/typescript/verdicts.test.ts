// What the compiler alone cannot judge: doubts, conventions, and how changes are told.

import { expect, it } from "vitest";
import { sentenceText } from "../../../src/model/sentence.ts";
import { readWith } from "../../support/dependencies.ts";
import { comparedTypeScript, read } from "../../support/typescript.ts";

const notesOf = async (before, after) =>
  (await comparedTypeScript(before, after)).entries.map(({ severity, title }) => `${severity}: ${sentenceText(title)}`);
const exporting = (exports, files) => ({ "package.json": JSON.stringify({ name: "shop", exports }), ...files });
const dual = (imported, required) =>
  exporting({ import: "./a.mjs", require: "./a.cjs" }, { "a.d.mts": imported, "a.d.cts": required });
const source = (text) => ({ "index.ts": text });
const V1 = "export class Base { a: 1 } export class Cart extends Base { next(): Cart }";
const chunked = (hash) =>
  exporting(
    { ".": "./index.js", "./*": "./*" },
    {
      "index.d.ts": `export { a as Cart } from "./c-${hash}.js"`,
      [`c-${hash}.d.ts`]: "declare class Cart {}\nexport { Cart as a }",
    },
  );
const bundled = (files) =>
  exporting(
    { "./*": { import: { types: "./esm/*.d.mts", default: "./esm/*.mjs" }, types: "./*.d.ts", default: "./*.js" } },
    { "esm/cart.d.mts": "export class Cart {}", "esm/cart.mjs": "export class Cart {}", ...files },
  );

it.each([
  [
    "a name moves behind another package's star",
    "export class Cart {}",
    'export * from "carts"',
    "compatible: `shop` has a new export, `* from carts`",
    "caution: `Cart` is no longer declared here, but may come from `carts`",
  ],
  [
    "a star gives way to declarations",
    'export * from "carts"',
    "export class Cart {}",
    "compatible: `shop` has a new class, `Cart`",
    "caution: `shop` no longer exports everything from `carts`",
  ],
  [
    "a star cannot give a default",
    'export default function f(): void; export * from "carts"',
    'export * from "carts"',
    "breaking: `f` is removed",
  ],
  [
    "a type that nothing reaches gains one field and loses another",
    "export interface A { a: 1 }",
    "export interface A { b: string }",
    "breaking: `A.a` is removed",
    "caution: `A` now requires `b`",
  ],
  [
    "only an underscored method and an index take a result",
    "export interface A { a: 1 } export class S { get(): A; _put(a: A): void; put(a: A['a'], b: keyof A): void }",
    "export interface A { a: 1; b: 1 } export class S { get(): A; _put(a: A): void; put(a: A['a'], b: keyof A): void }",
    "compatible: `A` gains `b`",
  ],
  [
    "underscored members go",
    "export class S { _run(): void } export interface Row { _id: 1; a: 1 }",
    "export class S {} export interface Row { a: 1 }",
    "breaking: `Row._id` is removed",
    "caution: `S._run` is removed",
  ],
  [
    "a result gains a tagged variant",
    "export function f(): { kind: 'a' } | { kind: 'b' }",
    "export function f(): { kind: 'a' } | { kind: 'b' } | { kind: 'c' }",
    'caution: `f` may now return `{ kind: "c" }`',
  ],
  [
    "an inline option becomes read-only",
    "export function f(o: { a: 1 }): void",
    "export function f(o: { readonly a: 1 }): void",
    "compatible: `o.a` of `f` is now read-only",
  ],
  [
    "a borrowed static method becomes a function",
    "export class A { static make(a?: 1): A } export const make: typeof A.make",
    "export class A { static make(a?: 1): A } export function make(a: 1): A",
    "breaking: `a` of `make` is now required",
  ],
  ["an empty global goes", "declare global { interface File {} } export const a: File", "export const a: File"],
  [
    "declarations that a pattern matches, and that no code stands behind, go",
    bundled({ "core/store.d.ts": "export function open(): void", "ts3/cart.d.ts": "export type Line = 1" }),
    bundled({}),
  ],
  [
    "a module of types alone, which a pattern matches, loses one",
    bundled({
      "kinds.d.ts": "export type A = 1\nexport type B = 2",
      "esm/kinds.d.mts": "export type A = 1\nexport type B = 2",
    }),
    bundled({ "kinds.d.ts": "export type A = 1", "esm/kinds.d.mts": "export type A = 1" }),
    "breaking: `shop/kinds.B` is removed",
  ],
  ["a chunk that a pattern exposes is renamed", chunked("Ab3_x9Qz"), chunked("Zz81kkPw")],
  [
    "the old API stays under a subpath",
    exporting({ ".": "./v1.js", "./v1": "./v1.js" }, { "v1.d.ts": V1 }),
    exporting({ ".": "./v2.js", "./v1": "./v1.js" }, { "v1.d.ts": V1, "v2.d.ts": V1.replace("a: 1", "") }),
    "breaking: `Base.a` is removed",
  ],
  [
    "only what `require` gets changes",
    dual("export function f(a?: 1): void", "export function f(a?: 1): void"),
    dual("export function f(a?: 1): void", "export function f(a: 1): void"),
    "breaking: `a` of `shop (require).f` is now required",
  ],
  [
    "what `require` gets catches up",
    dual("export function f(a?: 1): void", "export function f(a: 1): void"),
    dual("export function f(a?: 1): void", "export function f(a?: 1): void"),
    "compatible: `a` of `shop (require).f` is now optional",
  ],
  [
    "a function becomes async",
    source("export function f() {} export function g(): string {} export function h(): Promise<1> {}"),
    source("export async function f() {} export async function g() {} export async function h() {}"),
    "breaking: `g` now returns `Promise<unknown>`, not `string`",
    "caution: `f` is now `async`",
  ],
])("%s", async (_, before, after, ...expected) => {
  expect(await notesOf(before, after)).toEqual(expected);
});

it("takes the indentation off a comment that has no stars", async () => {
  const comment =
    "/**\n\t\tThe size.\n\n\t\tOne of:\n\t\t* small\n\n\t\t@example\n\t\t```\n\t\tf(\n\t\t\t1)\n\t\t```\n\t\t*/";
  const { symbols } = (await read(`${comment} export const size: number`)).snapshot;
  expect(symbols.get("shop.size").docs).toBe("The size.\n\nOne of:\n* small\n\n**Example**\n\n```ts\nf(\n\t1)\n```");
});

it("reads deprecation and stability from prose, where no tag says", async () => {
  const { symbols } = (
    await read(`/** A cart.\n *\n * Deprecated: use Basket. */ export class Cart {}
      /** Lists deprecated carts. This is an alpha feature. */ export function list(): void`)
  ).snapshot;
  expect(symbols.get("shop.Cart")).toMatchObject({ docs: "A cart.", deprecated: "use Basket." });
  expect(symbols.get("shop.list")).toMatchObject({ stability: "alpha" });
  expect(symbols.get("shop.list")).not.toHaveProperty("deprecated");
});

it("finds no break where an error's base becomes a more exact built-in one", async () => {
  const notes = await notesOf("export class Torn extends Error {}", "export class Torn extends TypeError {}");
  expect(notes.join()).not.toMatch(/breaking|caution/);
});

it("does not take a subpath for covered by a pattern with another ending", async () => {
  const files = { "index.d.ts": "export class Cart {}", "till.d.ts": "export class Till {}", "a.css": "" };
  const [before, after] = [{ "./till": "./till.js" }, { "./*.css": "./*.css" }].map((more) =>
    exporting({ ".": "./index.js", ...more }, files),
  );
  expect(await notesOf(before, after)).toEqual(["breaking: `shop/till` can no longer be imported"]);
});

it("reads `@arg` as `@param`, and no shift as a plain assignment", async () => {
  const code =
    "/** @arg sum What is owed. */\nexports.pay = function (sum) {};\nlet size = 1;\nsize <<= 4;\nexports.SIZE = size;";
  const { symbols } = (await read({ "index.js": code })).snapshot;
  expect(symbols.get("shop.pay").signatures[0].parameters[0].docs).toBe("What is owed.");
  expect(JSON.stringify(symbols.get("shop.SIZE"))).not.toContain("4");
});

it("has a gap for a missing peer that is marked as not optional", async () => {
  const manifest = {
    name: "shop",
    peerDependencies: { till: "1" },
    peerDependenciesMeta: { till: { optional: false } },
  };
  const own = { "package.json": JSON.stringify(manifest), "index.d.ts": 'export * from "till"' };
  expect((await readWith("typescript", own)).snapshot.gaps).toHaveLength(1);
});
