import { describe, expect, it } from "vitest";
import { read } from "../support/typescript.ts";
import { expectMarks, search } from "./marks.ts";

const releases = (...trees) => Promise.all(trees.map(async (tree) => (await read(tree)).snapshot));
const COMMON = `
export interface Order { lines: Line[]; byName?: Record<string, Line> }
export declare function openCart(): Promise<Cart>;
export declare function place(order: Order): void;
export declare function amend(line: Partial<Line>): void;
export declare function Badge(props: Line): unknown;
declare const main: Cart;
export default main;
`;
const shop = await releases(
  `${COMMON}
export interface Line { sku: string; note?: string; count?: number }
export interface Receipt { total: number; legacyId: string }
export declare class Cart {
  constructor(owner: string, options?: { currency?: string; retry?: { times?: number; jitter?: boolean } });
  receipts: Receipt[];
  name(text: string): this;
  pay(): Promise<Receipt>;
  each(visit: (receipt: Receipt) => void): void;
  empty(): void;
}
export declare function gone(): void;
export interface Lost { a: 1 }
export declare namespace tools { function weigh(): void; function wrap(): void }`,
  `${COMMON}
export interface Line { sku: string; count: number }
export interface Receipt { total: number }
export declare class Cart {
  constructor(owner: string, options?: { currency?: string; retry?: { times?: number } });
  receipts: Receipt[];
  name(text: string): this;
  pay(): Promise<Receipt>;
  each(visit: (receipt: Receipt) => void): void;
}
export declare namespace tools { function wrap(): void }`,
);
const app = (text, name = "app.ts") => expectMarks(shop, { [name]: text });

describe("names", () => {
  it("follows every form of import", () =>
    app(`
import main, * as shop from "shop";
import {
  Cart,
  gone as went, // hit symbol-removed
  type Lost, // hit symbol-removed
} from "shop";
import sdk = require("shop");
export { gone } from "shop"; // hit symbol-removed
main.empty(); // hit member-removed
shop.tools.weigh(); // hit symbol-removed
sdk["gone"](); // hit symbol-removed
let lost: import("shop").Lost; // hit symbol-removed
const { tools: { weigh } } = await import("shop"); // hit symbol-removed
`));

  it("reads CommonJS", () =>
    expectMarks(shop, {
      "sdk.cjs": `const shop = require("shop");\nmodule.exports = { cart: new shop.Cart("a") };`,
      "more.js": `exports.Cart = require("shop").Cart;`,
      "app.js": `
const { gone } = require("shop"); // hit symbol-removed
const { cart } = require("./sdk.cjs");
cart.empty(); // hit member-removed
new (require("./more").Cart)("a").empty(); // hit member-removed
`,
    }));

  it("follows the user's own modules and path aliases", () =>
    expectMarks(shop, {
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } }, /* as people write it */ }',
      "src/sdk/index.ts": `export * from "shop";\nexport * as all from "shop";\nexport * from "../cart.js";`,
      "src/cart.ts": `import { Cart } from "./sdk";\nexport * from "./sdk";\nexport const cart = new Cart("a");\nexport default function make() { return cart; }`,
      "src/app.mts": `
import { gone } from "@/sdk"; // hit symbol-removed
import { all, cart, nothing } from "./sdk/index.js";
import make from "./cart";
all.gone(); // hit symbol-removed
cart.empty(); // hit member-removed
make().empty(); // hit member-removed
nothing.empty();
`,
    }));

  it("respects scopes, and takes no look-alike for a use", () =>
    app(`
import * as shop from "shop";
import { gone } from "shop-extras";
const cart = new shop.Cart("a");
gone(); "shop.gone()"; // shop.gone()
function a(shop, { cart }) { shop.gone(); cart.empty(); }
{ const cart = other(); cart.empty(); }
function b() { cart.empty(); var cart; }
for (const cart of others) cart.empty();
try {} catch (cart) { cart.empty(); }
const o = { gone: 1, empty() {} };
let one = new shop.Cart("a");
one.empty(); // hit member-removed
one = other();
one.empty();
if (flag) one = cart;
one.empty(); // maybe member-removed
let late;
beforeEach(() => { late = new shop.Cart("a"); });
test(() => late.empty()); // hit member-removed
`));
});

describe("values", () => {
  it("follows chains, promises, callbacks and annotations", () =>
    app(`
import { Cart, openCart, type Receipt } from "shop";
const cart = await openCart();
cart.name("a").name("b")
  .empty(); // hit member-removed
(await cart.pay()).legacyId; // hit member-removed
cart.pay().then((receipt) => receipt.legacyId); // hit member-removed
cart.each(({ legacyId }) => {}); // hit member-removed
cart.receipts.filter((one) => one.total).map((one) => one.legacyId); // hit member-removed
interface Props { receipts: readonly Receipt[] }
function show({ receipts }: Props, other?: Cart | null, raw?: unknown) {
  receipts[0].legacyId; // hit member-removed
  other?.empty(); // hit member-removed
  (raw as Cart).empty(); // hit member-removed
  if (raw instanceof Cart) raw.empty(); // hit member-removed
}
class Service {
  #own = new Cart("a");
  constructor(private readonly given: Cart) {}
  run = () => {
    this.#own.empty(); // hit member-removed
    this.given.empty(); // hit member-removed
  };
}
class Mine extends Cart {
  constructor() {
    super("a", { retry: { jitter: true } }); // hit member-removed
    this.name("a").empty();
  }
  empty() {} // hit member-removed
}
class Plain extends Cart {}
new Plain("a", { retry: { jitter: true } }); // hit member-removed
`));

  it("looks into literals in a typed position", () =>
    app(
      `
import { amend, Badge, Cart, type Line, place } from "shop";
place({
  lines: [
    { sku: "a", count: 1 },
    { sku: "b" }, // hit made-required
    { sku: "c", count: undefined }, // hit made-required
    { sku: "d", count: 1,
      note: "x" }, // hit member-removed
    { ...extra, sku: "e" }, // maybe made-required
    ...skus.map((sku) => ({ sku })), // hit made-required
  ],
  byName: { note: { sku: "f" } }, // hit made-required
});
amend({ sku: "g" });
amend({ note: "h" }); // hit member-removed
new Cart("a", { currency: "EUR", retry: { times: 1 } });
const unused = { sku: "i", note: "never passed" };
const line: Line = { sku: "j" }; // hit made-required
place({ lines: [line, { ...line, sku: "k" }] });
const checked = { sku: "l" } satisfies Line; // hit made-required
const make = (): Line[] => [{ sku: "m" }]; // hit made-required
interface Mine extends Line { colour: string }
const mine: Mine = { sku: "n", colour: "red" }; // hit made-required
const view = <div note="a"><Badge sku="o" count={1} note="p" /></div>; // hit member-removed
`,
      "app.tsx",
    ));
});

describe("rules", () => {
  const check = async (before, after, text) =>
    expectMarks(await releases(before, after), { "app.ts": `import * as s from "shop";\n${text}` });

  it("counts arguments, whatever the parameters are called", () =>
    check(
      "export function f(a: string, b?: number): void; export function g(a: string, b?: number): void;",
      "export function f(x: string, y: number): void; export function g(x: string): void;",
      `s.f("a", 1); s.g("a");
s.f("a"); // hit made-required
s.f(...all); // maybe made-required
s.g("a", 1); // hit parameter-removed`,
    ));

  it("spares a value that still fits, through aliases and enums", () =>
    check(
      `export type Mode = "r" | "w" | "x"; export enum Size { S = "s", L = "l" } export function f(mode: Mode, size?: Size, n?: number | string): void;`,
      `export type Mode = "r" | "w"; export enum Size { S = "s" } export function f(mode: Mode, size?: Size, n?: number): void;`,
      `s.f("r", s.Size.S, 1); s.f("w", undefined, undefined);
s.f("x"); // hit type-narrowed
s.f("r", s.Size.L); // hit member-removed
s.f("r", s.Size.S, \`\${n}\`); // hit type-narrowed
s.f(mode); // maybe type-narrowed`,
    ));

  it("tells the options of a union apart", () =>
    check(
      `export function pay(how: { by: "card"; code?: string } | { by: "cash"; change?: number }): void;`,
      `export function pay(how: { by: "card"; code: string } | { by: "cash"; change?: number }): void;`,
      `s.pay({ by: "cash" }); s.pay({ by: "card", code: "1" });\ns.pay({ by: "card" }); // hit made-required`,
    ));

  it("hits the kinds of use that a modifier forbids", () =>
    check(
      "export class A { size: number; peek(): void; static make(): void } export class B {} export class C { c: 1 } export interface Box<T> { value: T }",
      "export class A { readonly size: number; protected peek(): void; make(): void } export abstract class B {} declare class C { c: 1 } export type { C }; export interface Box<T, U> { value: T }",
      `const a = new s.A();
a.size;
a.size = 1; // hit readonly-changed
a.peek(); // hit protected-changed
s.A.make(); // hit static-changed
new s.B(); // hit construction-changed
class Mine extends s.B { constructor() { super(); } }
class Peeks extends s.A { run() { this.peek(); } }
let c: s.C;
new s.C(); // hit made-type-only
let box: s.Box<string>; // hit type-parameters-changed`,
    ));

  it("hits implementations that lack a new member", () =>
    check(
      "export interface Store { get(): void } export function use(store: Store): void;",
      "export interface Store { get(): void; set(): void } export function use(store: Store): void;",
      `class Lacks implements s.Store { get() {} } // hit required-member-added
class Has implements s.Store { get() {} set() {} }
s.use({ get() {} }); // hit required-member-added
s.use({ get() {}, set() {} });`,
    ));

  it("hits only the calls of a deprecated overload", () =>
    check(
      "export function f(a: string): void; export function f(a: number): void;",
      "export function f(a: string): void;\n/** @deprecated */\nexport function f(a: number): void;",
      `s.f("a");\ns.f(1); // hit overload-deprecated`,
    ));

  it("spares the named exports of a module that is no longer one value", async () =>
    expectMarks(
      await releases(
        "declare namespace shop { class Cart {} } declare const shop: { (): void; run(): void }; export = shop;",
        "export class Cart {}",
      ),
      {
        "app.js": `const shop = require("shop");\nnew shop.Cart();\nshop.run(); // hit symbol-removed\nshop(); // hit symbol-removed`,
      },
    ));

  it("follows a module that is one callable value", async () =>
    expectMarks(
      await releases(
        "declare function shop(a: string, b?: number): void; declare namespace shop { function gone(): void; function kept(): void } export = shop;",
        "declare function shop(a: string): void; declare namespace shop { function kept(): void } export = shop;",
      ),
      {
        "app.js": `const shop = require("shop");\nshop("a");\nshop("a", 1); // hit parameter-removed\nshop.gone(); // hit symbol-removed`,
        "app.ts": `import shop from "shop";\nshop("a", 1); // hit parameter-removed\nshop.gone(); // hit symbol-removed`,
      },
    ));
});

it("warns of a file that does not parse", async () => {
  const { warnings, files } = await search(shop, { "bad.ts": "\nconst = ;", "empty.ts": "" });
  expect(warnings).toEqual([expect.stringMatching(/^warning: bad.ts:2: this does not parse/)]);
  expect(files).toMatchObject({ read: 2, faulty: 1 });
});
