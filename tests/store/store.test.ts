import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { listPackages, openPackage } from "../../src/content/store/read.ts";
import { updatePackage } from "../../src/content/store/write.ts";
import { emptySnapshot } from "../../src/model/snapshot.ts";
import { readTree, scratchFolder } from "../support/folders.ts";

const identity = { name: "My_Shop", language: "python" };

function snapshotWith(docs, ...fields) {
  const members = fields.map((name) => ({ name, kind: "field", docs: `The ${name}.` }));
  const signatures = [{ parameters: [{ name: "docs", kind: "parameter" }] }];
  const symbols = [
    { id: "shop.Cart", name: "Cart", namespace: "shop", kind: "class", docs, members, signatures },
    { id: "Shop.LIMIT", name: "LIMIT", namespace: "Shop", kind: "constant", value: { text: "5" } },
  ];
  return {
    ...emptySnapshot("python"),
    namespaces: new Map([["shop", { id: "shop", docs: "A shop." }]]),
    symbols: new Map(symbols.map((symbol) => [symbol.id, symbol])),
    packaging: { license: "MIT", dependencies: [] },
    gaps: fields.includes("tax") ? [{ file: "shop/x.py", reason: "broken", paths: ["shop.x.*"] }] : [],
  };
}

const releases = {
  "1.0": snapshotWith("A cart.", "total"),
  "1.9": snapshotWith("A cart.", "total", "tax"),
  "1.10": snapshotWith("A cart.", "total"),
  "2.0": snapshotWith("A basket.", "total"),
};

function put(content, version, snapshot = releases[version], text = `# ${version}`) {
  const files = new Map([
    ["shop/__init__.py", Buffer.from(text)],
    ["shop/logo.png", Buffer.from([1, 0, 2])],
  ]);
  return updatePackage(content, identity, async (draft) =>
    draft.put({ version, form: "folder", digest: text }, snapshot, files, { keepTexts: true }),
  );
}

async function stored(...versions) {
  const content = scratchFolder();
  for (const version of versions) await put(content, version);
  return content;
}

describe("the store", () => {
  it("gives back every release whole, in version order", async () => {
    const [shop] = listPackages(await stored("2.0", "1.9", "1.0", "1.10"));
    expect(shop.slug).toBe("my-shop");
    expect(shop.releases.map((release) => release.version)).toEqual(["1.0", "1.9", "1.10", "2.0"]);
    for (const [version, snapshot] of Object.entries(releases)) expect(shop.snapshot(version)).toEqual(snapshot);
    expect(shop.snapshot("1.0").symbols.get("Shop.LIMIT")).toBe(shop.snapshot("2.0").symbols.get("Shop.LIMIT"));
  });

  it("keeps a fact once, and only appends when a release adds one", async () => {
    const content = await stored("1.0");
    const lines = () => readFileSync(join(content, "my-shop/api/shop.jsonl"), "utf8").split("\n");
    const before = lines();
    await put(content, "1.10");
    expect(lines()).toEqual(before);
  });

  it("keeps texts by hash, and no binaries", async () => {
    const content = await stored("1.0");
    const hash = openPackage(content, "my-shop").manifest("1.0").get("shop/__init__.py");
    const texts = readTree(join(content, "my-shop/files"));
    expect(Object.keys(texts)).toEqual([`${hash.slice(0, 2)}/${hash}.gz`]);
    expect(gunzipSync(Object.values(texts)[0]).toString()).toBe("# 1.0");
  });

  it("leaves no trace of a replaced release", async () => {
    const content = await stored("1.0");
    await put(content, "2.0.0", releases["1.9"], "# wrong");
    await put(content, "2.0");
    expect(readTree(content)).toEqual(readTree(await stored("1.0", "2.0")));
  });

  it("takes updates at the same time in turn", async () => {
    const content = scratchFolder();
    await Promise.all(Object.keys(releases).map((version) => put(content, version)));
    expect(readTree(content)).toEqual(readTree(await stored(...Object.keys(releases))));
  });

  it("breaks the lock of a process that has ended", async () => {
    const content = await stored("1.0");
    mkdirSync(join(content, "my-shop/.lock"));
    writeFileSync(join(content, `my-shop/.lock/${2 ** 30}@x@${encodeURIComponent(hostname())}`), "");
    await put(content, "2.0");
    expect(readdirSync(join(content, "my-shop"))).toEqual(["api", "files", "package.json"]);
  });

  it("changes nothing when the edit fails", async () => {
    const content = scratchFolder();
    await expect(updatePackage(content, identity, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
    expect(existsSync(join(content, "my-shop"))).toBe(false);
  });

  it.each(["journal written", "api removed", "api moved"])("reads and finishes a commit cut at: %s", async (step) => {
    const [content, whole] = [await stored("1.0"), await stored("1.0", "2.0")];
    const folder = join(content, "my-shop");
    cpSync(join(whole, "my-shop/files"), join(folder, "files"), { recursive: true });
    for (const name of ["api", "package.json"]) {
      cpSync(join(whole, "my-shop", name), join(folder, ".journal", name), { recursive: true });
    }
    if (step !== "journal written") rmSync(join(folder, "api"), { recursive: true });
    if (step === "api moved") renameSync(join(folder, ".journal/api"), join(folder, "api"));
    expect(openPackage(content, "my-shop").snapshot("2.0")).toEqual(releases["2.0"]);
    await updatePackage(content, identity, async () => {});
    expect(readTree(content)).toEqual(readTree(whole));
  });

  it("reads content that was checked out with CRLF and a BOM", async () => {
    const content = await stored("1.0");
    for (const [path, bytes] of Object.entries(readTree(content))) {
      if (!path.endsWith(".gz"))
        writeFileSync(join(content, path), `\uFEFF${bytes.toString().replaceAll("\n", "\r\n")}`);
    }
    expect(openPackage(content, "my-shop").snapshot("1.0")).toEqual(releases["1.0"]);
  });

  it("names the file and line of damage", async () => {
    const content = await stored("1.0");
    const path = join(content, "my-shop/api/shop.jsonl");
    writeFileSync(path, readFileSync(path, "utf8").replace("\n", "\n<<<<<<< HEAD\n"));
    expect(() => openPackage(content, "my-shop").snapshot("1.0")).toThrow(
      /shop\.jsonl:2: the stored content is damaged/,
    );
  });

  it("does not write over a user's files", async () => {
    const content = scratchFolder();
    mkdirSync(join(content, "my-shop/api"), { recursive: true });
    writeFileSync(join(content, "my-shop/api/intro.md"), "# Mine");
    await expect(put(content, "1.0")).rejects.toThrow(/intro\.md is in a folder/);
    expect(readFileSync(join(content, "my-shop/api/intro.md"), "utf8")).toBe("# Mine");
  });

  it("refuses a newer format", async () => {
    const content = await stored("1.0");
    writeFileSync(join(content, "my-shop/package.json"), '{"format": 99}');
    expect(() => listPackages(content)).toThrow(/content format 99/);
    await expect(put(content, "2.0")).rejects.toThrow(/content format 99/);
  });
});
