import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { parseGitSpec } from "../../src/sources/git/spec.ts";
import { CODE } from "../support/archives.ts";
import { isolateEnvironment } from "../support/environment.ts";
import { repository } from "../support/git.ts";
import { serve } from "../support/index-server.ts";
import { allTextIn, scratch, under, writeTree } from "../support/scratch.ts";
import { listTestReleases, openSource, problemOf, versionsOf } from "../support/sources.ts";

isolateEnvironment();

test.each([
  ["https://example.com/a/b.git@v1", "https://example.com/a/b.git", "v1", ""],
  ["https://u:p@example.com:8443/b@sdk/v1.*:sdk/python/", "https://u:p@example.com:8443/b", "sdk/v1.*", "sdk/python"],
  ["ssh://git@example.com:22/@org/b@shop@1.0", "ssh://git@example.com:22/@org/b", "shop@1.0", ""],
  ["git@example.com:a/b.git@release/1.x:./libs/@shop", "git@example.com:a/b.git", "release/1.x", "libs/@shop"],
  ["example.com:b@@scope/shop@1.0:.", "example.com:b", "@scope/shop@1.0", ""],
])("git:%s names a remote", (text, repository, ref, subpath) => {
  expect(parseGitSpec(text, scratch())).toMatchObject({ isRemote: true, repository, ref, subpath });
});

test("a local path may hold an @", () => {
  const folder = scratch({ "me/a": "", "me@work/repo/a": "" });
  const repository = join(folder, "me@work/repo");
  expect(parseGitSpec("me@work/repo@shop@1.0:a@b", folder)).toMatchObject({
    repository,
    ref: "shop@1.0",
    subpath: "a@b",
  });
});

test.each([
  [".", "names no ref"],
  ["git@example.com:a/b.git", "names no ref"],
  ["https://me:pass/word@example.com/a@v1", "The URL of a git source is not valid."],
  ["missing@v1", "no such repository"],
  ["--upload-pack=x@v1", "no such repository"],
  ["ext::x@v1", "no such repository"],
  [".@--output=x", "is not a ref"],
  [".@v1:../other", "leads outside"],
])("git:%s is refused before git runs", (text, message) => {
  expect(() => parseGitSpec(text, scratch())).toThrow(message);
});

describe.each([
  ["local", (folder) => folder],
  ["remote", (folder) => pathToFileURL(folder).href],
])("a %s repository", (_, address) => {
  function history() {
    const repo = repository();
    const first = repo.commit({ "sdk/shop/__init__.py": "v = 1" }, "v1.0.0", "2024-02-03");
    repo.commit({ "sdk/shop/__init__.py": "v = 2" }, "v2.0.0-alpha.1");
    repo.commit({ "sdk/shop/__init__.py": "v = 3" }, "sdk/v2.0.0");
    repo.run(["tag", "-a", "-m", "Release", "v2.0.0"], "2024-05-06");
    repo.run(["tag", "very-latest"]);
    repo.run(["branch", "release/1.0", first]);
    return { ...repo, first, source: `git:${address(repo.folder)}` };
  }

  test("gives the tags of a pattern, with their versions and dates", async () => {
    const { source } = history();
    expect(await listTestReleases(`${source}@v*:sdk`)).toMatchObject([
      { version: "1.0.0", date: "2024-02-03" },
      { version: "2.0.0", date: "2024-05-06" },
    ]);
    expect(await versionsOf(`${source}@v2.*`, { pre: true })).toEqual(["2.0.0", "2.0.0-alpha.1"]);
    expect(await versionsOf(`${source}@sdk/v*`)).toEqual(["2.0.0"]);
  });

  test("gives the files at a tag, a branch or a commit", async () => {
    const { source, first } = history();
    for (const [ref, text, version] of [
      ["v2.0.0-alpha.1", "v = 2", "2.0.0-alpha.1"],
      ["v2.0.0", "v = 3", "2.0.0"],
      ["release/1.0", "v = 1"],
      ["HEAD", "v = 3"],
      ["main~1", "v = 2"],
      [first.slice(0, 8), "v = 1"],
    ]) {
      const opened = await openSource(`${source}@${ref}:sdk`);
      expect(opened).toMatchObject({ form: "git", texts: { "shop/__init__.py": text }, version });
    }
    expect((await openSource(`${source}@v1.0.0:sdk/shop`)).paths).toEqual(["shop/__init__.py"]);
  });

  test("says what is missing", async () => {
    const { source } = history();
    expect(await problemOf(openSource(`${source}@v9`))).toMatch(/has no ref v9\. Its tags include .*v2\.0\.0/);
    expect(await problemOf(openSource(`${source}@v9.*`))).toContain("matches no tag");
    expect(await problemOf(openSource(`${source}@v2.0.0-*`))).toContain("--pre");
    expect(await problemOf(openSource(`${source}@v1.0.0:python`))).toContain("there is no folder python");
    expect(await problemOf(openSource(`git:${address(scratch())}@v1`))).toMatch(/not (appear to be )?a git repository/);
  });
});

test("a tree is read as stored, and leaves out what its folder would", async () => {
  const repo = repository();
  const kept = { "shop/__init__.py": "v = '$Format:%H$'\n", 'shop/é "a".py': "" };
  const attributes = "*.py export-ignore export-subst eol=crlf filter=mark\n";
  repo.commit({ ...kept, ".gitattributes": attributes, "env/pyvenv.cfg": "", "env/a.py": "", "build/a.py": "" }, "v1");
  repo.run(["config", "filter.mark.smudge", "touch marked"]);
  expect((await openSource(`git:${repo.folder}@v1`)).texts).toEqual(kept);
  expect((await openSource(repo.folder)).texts).toEqual(kept);
  expect(existsSync(join(repo.folder, "marked"))).toBe(false);
});

test("a folder within a repository stands for that folder, also when run from a hook", async () => {
  const repo = repository();
  repo.commit({ ...under("sdk", CODE), "other.py": "" }, "v1");
  vi.stubEnv("GIT_DIR", join(repository().folder, ".git"));
  expect((await openSource("git:sdk@v1", { folder: repo.folder })).texts).toEqual(CODE);
});

test("a remote's clone is cached, follows its tags, and is made again when damaged", async () => {
  const repo = repository();
  repo.commit(CODE, "v1");
  repo.commit({}, "v2");
  const source = `git:${pathToFileURL(repo.folder)}`;
  const log = vi.fn();
  await listTestReleases(`${source}@v*`, { log });
  await listTestReleases(`${source}@v*`, { log });
  expect(log).toHaveBeenCalledTimes(1);

  repo.run(["tag", "-d", "v2"]);
  repo.commit({ "new.py": "" }, "v1");
  expect((await openSource(`${source}@v*`)).paths).toContain("new.py");

  const clones = join(process.env.CHANGEBOOK_CACHE, "git");
  const clone = join(clones, readdirSync(clones)[0], "clone");
  const blob = repo.run(["rev-parse", "v1:new.py"]);
  const object = join(clone, "objects", blob.slice(0, 2), blob.slice(2));
  rmSync(object);
  writeFileSync(object, "damaged");
  expect((await openSource(`${source}@v1`)).paths).toContain("new.py");
  rmSync(join(clone, "objects"), { recursive: true });
  mkdirSync(join(clone, "objects"));
  expect((await openSource(`${source}@v1`)).paths).toContain("new.py");
  writeFileSync(join(clone, "HEAD"), "");
  expect((await openSource(`${source}@v1`)).paths).toContain("new.py");

  // Its head still tells its type, so this shows only when the tag's date is read.
  const commit = join(clone, "objects", repo.run(["rev-parse", "v1"]).replace(/^../, "$&/"));
  const bytes = readFileSync(commit);
  rmSync(commit);
  writeFileSync(commit, bytes.subarray(0, -9));
  expect((await openSource(`${source}@v1`)).paths).toContain("new.py");

  rmSync(join(repo.folder, ".git"), { recursive: true });
  expect((await openSource(`${source}@v1`)).paths).toContain("new.py");
});

test("a clone that a killed git left locked is made again, and a cache that cannot be used is done without", async () => {
  const repo = repository();
  repo.commit(CODE, "v1");
  const source = `git:${pathToFileURL(repo.folder)}`;
  await listTestReleases(`${source}@v1`);
  const clones = join(process.env.CHANGEBOOK_CACHE, "git");
  const home = join(clones, readdirSync(clones)[0]);
  repo.commit({ "new.py": "" }, "v2");
  writeTree(home, { "clone/shallow.lock": "", "clone/refs/tags/v2.lock": "" });
  expect((await openSource(`${source}@v2`)).paths).toContain("new.py");

  vi.stubEnv("TMPDIR", scratch());
  writeTree(home, { ".lock/1@id@another-machine": "" });
  expect((await openSource(`${source}@v1`)).texts).toEqual(CODE);
  vi.stubEnv("CHANGEBOOK_CACHE", join(scratch({ file: "" }), "file"));
  expect((await openSource(`${source}@v1`)).texts).toEqual(CODE);
});

test("a remote's password is in no message and not in the cache", async () => {
  const repo = repository();
  repo.commit(CODE, "v1");
  repo.run(["update-server-info"]);
  const { url } = await serve((request, response) => {
    const path = join(repo.folder, ".git", request.url.replace(/^\/repo|\?.*/g, ""));
    if (request.headers.authorization !== `Basic ${btoa("me:s3cret")}`) {
      response.writeHead(401, { "www-authenticate": "Basic" }).end();
    } else if (existsSync(path)) response.end(readFileSync(path));
    else response.writeHead(404).end();
  });
  const log = vi.fn();
  const opened = await openSource(`git:${url.replace("//", "//me:s3cret@")}/repo@v1`, { log });
  expect(opened.texts).toEqual(CODE);
  const problem = await problemOf(openSource(`git:${url.replace("//", "//me:s3cret2@")}/other@v1`));
  expect(JSON.stringify([opened, log.mock.calls, problem, allTextIn(process.env.CHANGEBOOK_CACHE)])).not.toContain(
    "s3cret",
  );
});

test.each([
  ["v1", "v2"],
  ["release-2024-05-01", "release-2024-06-01"],
])("a tag like %s knows the others, and the repository's address", async (...tags) => {
  const repo = repository();
  for (const tag of tags) repo.commit(CODE, tag);
  const [listed] = await listTestReleases(`git:${repo.folder}@${tags[1]}`);
  expect(await listed.listOthers()).toHaveLength(2);
  expect(listed.commit.address).toBe(repo.folder);
});
