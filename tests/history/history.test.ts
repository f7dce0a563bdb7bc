import { describe, expect, test } from "vitest";
import { sentenceText } from "../../src/model/sentence.ts";
import { emptySnapshot } from "../../src/model/snapshot.ts";
import { loadComparison } from "../../src/notes/entries/stored.ts";
import { buildHistories } from "../../src/notes/history/index.ts";
import { editionOf } from "../support/python.ts";

/** Each release is a source, or `{ from, before, after }` for one known from a patch's fragments. */
async function historiesFor(sources) {
  const [snapshots, patches, releases] = [new Map(), new Map(), []];
  const read = async (source) => (await editionOf(source)).snapshot;
  for (const [version, source] of Object.entries<{ from?; before?; after? }>(sources)) {
    releases.push({ version, form: source.from ? "patch" : "wheel", digest: version });
    snapshots.set(version, source.from ? emptySnapshot("python") : await read(source));
    if (!source.from) continue;
    const fragments = { before: await read(source.before), after: await read(source.after), doubts: [] };
    const coverage = { complete: false, filesChanged: 1, filesSeen: 1 };
    patches.set(version, [
      { from: source.from, first: false, files: [], flags: [], coverage, fragments: () => fragments },
    ]);
  }
  const stored = {
    name: "shop",
    releases,
    snapshot: (version) => snapshots.get(version),
    manifest: () => new Map(),
    patches: (version) => patches.get(version) ?? [],
  };
  const histories = buildHistories(stored, (version) => loadComparison(stored, version));
  const of = (subject, at?) => histories.of(histories.find(subject), at);
  return {
    ...histories,
    of,
    story: (subject, at?) => of(subject, at).events.map((one) => `${one.version} ${one.kind}`),
  };
}

const KEEP = "def keep(): ...\n";
const cart = (parameters, more = "") => `${KEEP}class Cart:\n    def add(self${parameters}): ...\n${more}`;

describe("between whole releases", () => {
  test("tells when a parameter came and became required", async () => {
    const { of, story, within } = await historiesFor({
      "1.0": cart(""),
      "1.1": cart(", count: int = 1"),
      "2.0": cart(", count: int"),
    });
    expect(of("shop.Cart")).toMatchObject({ since: null, events: [] });
    expect(of("shop.Cart.add.count")).toMatchObject({
      since: { version: "1.1", after: "1.0", exact: true },
      requiredSince: { version: "2.0" },
    });
    expect(story("shop.Cart.add.count")).toEqual(["1.1 added", "2.0 changed"]);
    expect(of("shop.Cart.add.count", "1.1").requiredSince).toBeUndefined();
    expect(of("shop.Cart.add.count", "1.0")).toBeUndefined();
    expect(of("shop.Cart.nothing")).toBeUndefined();
    expect(sentenceText(within(["shop.Cart"])[1].sentence)).toMatch(/`count`.* is now required/);
  });

  test("a member comes, goes and comes back with its class", async () => {
    const { of, story } = await historiesFor({ "1.0": KEEP, "1.1": cart(""), "2.0": KEEP, "2.1": cart(", n=1") });
    expect(story("shop.Cart.add")).toEqual(["1.1 added", "2.0 removed", "2.1 added"]);
    expect(story("shop.Cart.add.n")).toEqual(["2.1 added"]);
    expect(of("shop.Cart.add")).toMatchObject({ since: { version: "2.1" }, removedIn: undefined });
    expect(of("shop.Cart.add", "2.0")).toMatchObject({ since: { version: "1.1" }, removedIn: { version: "2.0" } });
  });

  test("follows a symbol to a new id, by either path", async () => {
    const old = '    """Deprecated: use a basket."""\n';
    const { of } = await historiesFor({
      "1.0": { "shop/__init__.py": KEEP, "shop/carts.py": KEEP },
      "1.1": { "shop/__init__.py": KEEP, "shop/carts.py": `${KEEP}class Cart: ...\n` },
      "1.2": {
        "shop/__init__.py": `from .carts import Cart\n__all__ = ["Cart"]\n`,
        "shop/carts.py": `class Cart:\n${old}`,
      },
    });
    for (const path of ["shop.Cart", "shop.carts.Cart"]) {
      expect(of(path)).toMatchObject({ since: { version: "1.1" }, deprecatedIn: { version: "1.2" } });
    }
  });

  test("a pre-release counts only until its release", async () => {
    const { of, story } = await historiesFor({ "1.0": KEEP, "1.1rc1": cart(""), "1.1": cart("") });
    expect(story("shop.Cart")).toEqual(["1.1 added"]);
    expect(of("shop.Cart", "1.1rc1").since.version).toBe("1.1rc1");
  });

  test("a file that could not be read is no absence", async () => {
    const tree = (text) => ({ "shop/__init__.py": KEEP, "shop/carts.py": text });
    const { of } = await historiesFor({
      "1.0": tree(cart("")),
      "1.1": tree("class Cart(:\n  ]"),
      "1.2": tree(cart("")),
    });
    expect(of("shop.carts.Cart.add")).toMatchObject({ since: null, events: [] });
  });
});

describe("with releases known from a patch", () => {
  const adds = { from: "1.0", before: cart(""), after: cart(", n=1") };

  test("a patch alone dates what it adds, and nothing that it only shows", async () => {
    const { of, story } = await historiesFor({ "1.1": adds });
    expect(of("shop.Cart.add.n").since).toEqual({ version: "1.1", after: "1.0", exact: true });
    expect(story("shop.Cart.add.n")).toEqual(["1.1 added"]);
    expect(of("shop.Cart.add").since).toBeNull();
  });

  test("what a patch and the releases around it both tell is told once", async () => {
    const later = cart(", n=1", "def pay(): ...\n");
    const { of, story } = await historiesFor({ "1.0": cart(""), "1.1": adds, "1.2": later });
    expect(story("shop.Cart.add.n")).toEqual(["1.1 added"]);
    expect(of("shop.Cart.add.n").since.version).toBe("1.1");
    expect(of("shop.pay").since).toEqual({ version: "1.2", after: "1.0", exact: false });
  });

  test("a patch removes what it says, and not what it leaves out", async () => {
    const { of } = await historiesFor({ "1.0": cart(", n=1"), "1.1": { from: "1.0", before: cart(""), after: KEEP } });
    expect(of("shop.Cart").removedIn.version).toBe("1.1");
    expect(of("shop.keep").removedIn).toBeUndefined();
  });
});

test("an operation, its header and an inline field keep their history when only their spelling changes", () => {
  const text = { kind: "primitive", name: "string" };
  const operation = (id, header, fields) => ({
    id,
    name: id,
    namespace: "pets",
    kind: "operation",
    key: "POST /pets/{}",
    operation: { method: "POST", path: id.slice(5) },
    members: [
      { name: header, kind: "parameter", key: "header trace", direction: "input", http: { in: "header" }, type: text },
      {
        name: "body",
        kind: "field",
        key: "body",
        direction: "input",
        http: { in: "body" },
        type: { kind: "object", members: fields.map((name) => ({ name, kind: "field", type: text })) },
      },
    ],
  });
  const symbols = { 1: operation("POST /pets/{id}", "trace", []), 2: operation("POST /pets/{pet}", "Trace", ["age"]) };
  const stored = {
    name: "pets",
    releases: ["1", "2"].map((version) => ({ version, form: "folder" })),
    snapshot: (at) => ({ ...emptySnapshot("openapi"), symbols: new Map([[symbols[at].id, symbols[at]]]) }),
    manifest: () => new Map(),
    patches: () => [],
  };
  const { find, of } = buildHistories(stored, (version) => loadComparison(stored, version));
  expect(of(find("POST /pets/{pet} Trace")).since).toBeNull();
  expect(of(find("POST /pets/{id} body.age"))).toMatchObject({ since: { version: "2" }, events: [{ kind: "added" }] });
});
