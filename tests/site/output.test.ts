import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { buildSite } from "../../src/site/build.ts";
import { publish } from "../../src/site/host/output.ts";
import { previewSite } from "../../src/site/preview.ts";
import { KILN, storePackage } from "./content.ts";

const root = mkdtempSync(join(tmpdir(), "changebook-output-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

function folderWith(files, folder = mkdtempSync(join(root, "folder "))) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const listing = (folder) => readdirSync(folder, { recursive: true }).sort();
const problem = (pattern) => ({ name: "Problem", message: expect.stringMatching(pattern) });
const build = (options) => buildSite({ base: "/", out: join(root, "never"), log() {}, ...options });

test("a new build replaces our files and keeps the user's", async () => {
  const out = join(root, "new", "dist");
  await publish(folderWith({ "index.html": "1", "gone/index.html": "1", "mixed/index.html": "1" }), out, "/");
  folderWith({ CNAME: "", ".git/HEAD": "", "mixed/mine.png": "" }, out);
  await publish(folderWith({ "index.html": "2" }), out, "/");
  expect(listing(out)).toEqual([
    ".changebook-site.json",
    ".git",
    join(".git", "HEAD"),
    "CNAME",
    "index.html",
    "mixed",
    join("mixed", "mine.png"),
  ]);
  expect(readFileSync(join(out, "index.html"), "utf8")).toBe("2");
});

test("a folder that is not ours, or a file, is refused and left alone", async () => {
  const content = folderWith({});
  await storePackage(content, "kiln", KILN);
  const out = folderWith({ "index.html": "mine" });
  await expect(build({ content, out })).rejects.toMatchObject(problem(/is not empty/));
  await expect(build({ content, out: join(out, "index.html") })).rejects.toMatchObject(problem(/is a file/));
  await expect(previewSite({ out })).rejects.toMatchObject(problem(/no built site/));
  expect(listing(out)).toEqual(["index.html"]);
});

test.each(["new/index.html", "new"])("the user's %s is not overwritten, and the old site stays", async (mine) => {
  const out = folderWith({});
  await publish(folderWith({ "index.html": "1" }), out, "/");
  const before = listing(folderWith({ [mine]: "mine" }, out));
  await expect(publish(folderWith({ "index.html": "2", "new/index.html": "2" }), out, "/")).rejects.toMatchObject(
    problem(/in the way/),
  );
  expect([listing(out), readFileSync(join(out, "index.html"), "utf8")]).toEqual([before, "1"]);
});

test("a mark that names files outside its folder is no mark", async () => {
  const parent = folderWith({ precious: "", "dist/.changebook-site.json": '{"base":"/","files":["../precious"]}' });
  await expect(publish(folderWith({ a: "" }), join(parent, "dist"), "/")).rejects.toMatchObject(
    problem(/is not empty/),
  );
  expect(existsSync(join(parent, "precious"))).toBe(true);
});

test("damaged content is a problem that leaves the old site", async () => {
  const [content, out] = [folderWith({}), folderWith({})];
  await storePackage(content, "kiln", KILN);
  await publish(folderWith({ "index.html": "1" }), out, "/");
  const api = join(content, "kiln", "api");
  writeFileSync(join(api, readdirSync(api)[0]), "<<<<<<< HEAD\n");
  await expect(build({ content, out })).rejects.toMatchObject(problem(/kiln/));
  expect(listing(out)).toEqual([".changebook-site.json", "index.html"]);
});

test("missing or empty content says to ingest", async () => {
  for (const content of [join(root, "missing"), folderWith({})]) {
    await expect(build({ content })).rejects.toMatchObject({
      name: "Problem",
      hint: expect.stringContaining("ingest"),
    });
  }
  expect(existsSync(join(root, "never"))).toBe(false);
});

test("a base or address that is none is a problem", async () => {
  await expect(build({ content: root, base: "https://a.example/" })).rejects.toMatchObject(problem(/base/));
  await expect(build({ content: root, base: "/../up" })).rejects.toMatchObject(problem(/base/));
  await expect(build({ content: root, site: "docs.example" })).rejects.toMatchObject(problem(/not a URL/));
});
