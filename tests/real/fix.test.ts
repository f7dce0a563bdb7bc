// Programs of our own against real releases. Each line is run with the old release, and with the new one before and
// after `--fix`. A line is broken if it raises or gives another result.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { changebook } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const PROGRAMS = {
  "httpx 0.25.2 0.28.1": {
    found: 6,
    mended: 3,
    code: `import httpx
r = len(httpx.Client(proxies="http://localhost:1")._mounts)
r = len(httpx.AsyncClient(proxies="http://localhost:1")._mounts)
r = len(httpx.Client(proxies=httpx.Proxy("http://localhost:1"), timeout=3)._mounts)
r = len(httpx.Client(proxies={"http://": "http://localhost:1"})._mounts)
r = bool(httpx.Client(app=print))
r = bool(httpx.AsyncClient(app=print))
r = httpx.URL("http://a/b").raw.raw_path
r = str(httpx.Client(base_url="http://a").build_request("GET", "/b").url)
r = httpx.Response(200, json=[1]).json()
`,
  },
  "marshmallow 3.21.3 4.0.0": {
    found: 9,
    mended: 3,
    code: `from marshmallow import Schema, fields, post_load, pre_dump, validates_schema
import marshmallow
r = Schema.from_dict({"a": fields.Str(missing="x")})().load({})
r = Schema.from_dict({"a": fields.Int(default=2)})().dump({})
r = type("S", (Schema,), {"f": post_load(lambda s, d, **k: len(d), pass_many=True)})().load([{}, {}], many=True)
r = type("S", (Schema,), {"f": pre_dump(lambda s, d, **k: d[:1], pass_many=True)})().dump([{}, {}], many=True)
r = bool(validates_schema(lambda s, d, **k: 0, True))
r = Schema(context={"a": 1}).context
r = marshmallow.pprint
r = marshmallow.utils.from_iso_date("2020-01-02").day
r = fields.Str().fail
r = Schema.from_dict({"a": fields.Str(required=True)})().validate({})
`,
  },
};

const RUN = `
import re, sys, warnings
warnings.simplefilter("ignore")
names = {}
for line in open("app.py"):
    try:
        exec(line, names)
        print(re.sub("0x[0-9a-f]+", "", repr(names.pop("r", None))))
    except Exception:
        print("raises")
`;

function install(name, version) {
  const folder = resolve(import.meta.dirname, "../../.cache/installed", `${name}-${version}`);
  if (!existsSync(folder)) {
    mkdirSync(`${folder}.draft`, { recursive: true });
    const options = ["--quiet", "--upgrade", "--only-binary", ":all:", "--target", `${folder}.draft`];
    execFileSync("python3", ["-m", "pip", "install", ...options, `${name}==${version}`], { stdio: "pipe" });
    renameSync(`${folder}.draft`, folder);
  }
  return folder;
}

test.each(Object.entries(PROGRAMS))("%s: broken lines are found, and no edit is wrong", async (key, program) => {
  const [name, old, next] = key.split(" ");
  const cwd = scratch({ "app.py": program.code, "requirements.txt": `${name}==${old}` });
  const run = (version) =>
    String(
      execFileSync("python3", ["-c", RUN], { cwd, env: { ...process.env, PYTHONPATH: install(name, version) } }),
    ).split("\n");
  const [expected, before] = [run(old), run(next)];
  expect(expected).not.toContain("raises");
  const { status, stdout, stderr } = await changebook(
    ["upgrade", "--to", `${name}@${next}`, "--fix", "--format", "json"],
    cwd,
  );
  expect(status, stderr).toBe(0);
  const after = run(next);
  const lines = expected.map((_, at) => at);
  const broken = lines.filter((at) => before[at] !== expected[at]);
  const hit = JSON.parse(stdout).packages[0].hits.map(({ line }) => line - 1);
  const [was, now] = [program.code, readFileSync(join(cwd, "app.py"), "utf8")].map((text) => text.split("\n"));
  const edited = lines.filter((at) => was[at] !== now[at]);
  expect(edited.filter((at) => after[at] !== expected[at]).map((at) => now[at])).toEqual([]);
  expect(broken.filter((at) => !hit.includes(at)).map((at) => was[at])).toEqual([]);
  expect([broken.length, edited.length]).toEqual([program.found, program.mended]);
});
