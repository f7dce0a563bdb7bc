import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { CODE, project, sdist, tar, tarGz, wheel, zip } from "../support/archives.ts";
import { scratch, under } from "../support/scratch.ts";
import { openSource, problemOf } from "../support/sources.ts";

const open = (name, bytes) => openSource(name, { folder: scratch({ [name]: bytes }) });

test("a wheel gives its files, name and version", async () => {
  expect(await open("shop-1.0-py3-none-any.whl", wheel("1.0"))).toMatchObject({
    form: "wheel",
    name: "shop",
    version: "1.0",
    texts: CODE,
  });
});

test.each([
  ["shop-1.0.tar.gz", tarGz],
  ["SHOP-1.0.TGZ", tarGz],
  ["shop-1.0.zip", zip],
  ["really-a-zip.tar.gz", zip],
  ["no-ending", tarGz],
  ["unpacked-by-a-browser.tar.gz", (tree) => tar(Object.entries(tree).map(([path, data]) => ({ path, data })))],
])("the sdist %s loses its enclosing folder", async (name, pack) => {
  const { form, texts } = await open(name, pack(under("shop-1.0", project("1.0"))));
  expect({ form, texts }).toEqual({ form: "sdist", texts: project("1.0") });
});

test("a wheel is told by its content", async () => {
  expect((await open("shop.zip", wheel("1.0"))).form).toBe("wheel");
});

test("a zipped package keeps its name, whatever a file manager added", async () => {
  const litter = { "__MACOSX/shop/._a.py": "x", "shop/.DS_Store": "x" };
  expect((await open("a.zip", zip({ ...CODE, ...litter }))).texts).toEqual(CODE);
});

test("files do not depend on the order of entries or the spelling of paths", async () => {
  const one = await open("a.zip", zip({ "b/é.py": "1", "a.py": "2", "b/a.py": "" }));
  const other = await open("a.zip", zip({ "b\\a.py": "", "./a.py": "2", "b//é.py": "1" }));
  expect(one.paths).toEqual(["a.py", "b/a.py", "b/é.py"]);
  expect(Object.entries(other.texts)).toEqual(Object.entries(one.texts));
});

test("two different files of one name are refused", async () => {
  const archive = tar([
    { path: "a.py", data: "1" },
    { path: "a.py", data: "2" },
  ]);
  expect(await problemOf(open("a.tar", archive))).toContain("a.tar holds two different files named a.py");
});

test("paths and links that lead outside are left out, with a warning", async () => {
  const { texts, warnings } = await open(
    "a.tar",
    tar([
      { path: "p/a.py", data: "1" },
      { path: "p/soft.py", type: "SymbolicLink", linkpath: "a.py" },
      { path: "p/hard.py", type: "Link", linkpath: "p/a.py" },
      { path: "p/out.py", type: "SymbolicLink", linkpath: import.meta.filename },
      { path: "p/../../up.py", data: "2" },
      { path: "/root.py", data: "3" },
    ]),
  );
  expect(texts).toEqual({ "a.py": "1", "hard.py": "1", "soft.py": "1" });
  expect(warnings).toEqual([expect.stringContaining("/root.py, p/../../up.py"), expect.stringContaining("p/out.py")]);
});

test("a link in a zip is not read as a file", async () => {
  const link = [new Uint8Array(Buffer.from("../secret")), { os: 3, attrs: 0o120777 << 16 }];
  expect((await open("a.zip", zipSync({ "a.py": new Uint8Array(1), "b.py": link }))).paths).toEqual(["a.py"]);
});

const stored = Buffer.from(zipSync({ "a.py": new Uint8Array(Buffer.from("value = 1")) }, { level: 0 }));
const plain = tar([
  { path: "a.py", data: "1" },
  { path: "b.py", data: "2" },
]);

test.each([
  ["empty.whl", "", "is empty"],
  ["cut.whl", wheel("1.0").subarray(0, 150), "cut short"],
  ["cut.tar.gz", sdist("1.0").subarray(0, -20), "cut short"],
  ["cut-in-a-file.tar", plain.subarray(0, 1536), "cut short"],
  ["cut-between-files.tar", plain.subarray(0, 1024), "ends too early"],
  ["flipped.zip", Buffer.from(stored.toString("latin1").replace("= 1", "= 2"), "latin1"), "checksum"],
  ["page.whl", "<!DOCTYPE html><title>Sign in</title>", "a web page"],
  ["text.tar.gz", gzipSync("words ".repeat(500)), "holds no tar archive"],
  ["twice.tar.gz", gzipSync(sdist("1.0")), "compressed twice"],
  ["nothing.zip", zip({}), "holds no files"],
  ["change.patch", "--- a\n+++ b\n", "A patch or a diff page goes alone"],
  ["module.py", "x = 1", "Give the folder"],
])("%s is refused by name", async (name, bytes, cause) => {
  const problem = await problemOf(open(name, bytes));
  expect(problem.slice(0, name.length)).toBe(name);
  expect(problem).toContain(cause);
});

test("an archive that would unpack past a limit is refused from its headers", async () => {
  const huge = Buffer.from(stored);
  huge.writeUInt32LE(2 ** 29, huge.indexOf("PK\x01\x02") + 24);
  huge.writeUInt16LE(8, huge.indexOf("PK\x01\x02") + 10);
  expect(await problemOf(open("a.zip", huge))).toContain("limit of 100 times its size");
  expect(await problemOf(open("a.tgz", gzipSync(tar([{ path: "a", size: 2 ** 32 }]))))).toContain("limit of 2,000 MiB");
});
