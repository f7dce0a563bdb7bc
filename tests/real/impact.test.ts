// Programs written against pulumi-kubernetes 4.10.0, whose broken lines under 4.18.0 the type checkers confirm.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { unzipSync } from "fflate";
import { extract } from "tar";
import { beforeAll, describe, expect, it } from "vitest";
import { marksIn } from "../impact/marks.ts";
import { changebook } from "../support/cli.ts";
import { readTree } from "../support/folders.ts";
import { scratch, writeTree } from "../support/scratch.ts";
import { tarball } from "../support/tarballs.ts";
import { sharedFolder, wheel } from "../support/wheels.ts";

const [OLD, NEW] = ["4.10.0", "4.18.0"];
const FIXTURES = resolve(import.meta.dirname, "../impact/fixtures");
const TSC = resolve(import.meta.dirname, "../../node_modules/typescript/bin/tsc");
const truth = sharedFolder("truth");

const placeOf = ({ file, line }) => `${file}:${line}`;

/** What a checker prints, whatever its exit status. */
const output = (args, cwd) =>
  new Promise((done) => execFile(process.execPath, args, { cwd, maxBuffer: 2 ** 26 }, (_, stdout) => done(stdout)));

function untar(file, cwd, filter?) {
  mkdirSync(cwd, { recursive: true });
  extract({ file, cwd, strip: 1, sync: true, filter });
}

async function hitsIn(folder, sources) {
  const { status, stdout, stderr } = await changebook(
    ["impact", ...sources, ".", "--format", "json", "--fail-on", "breaking"],
    folder,
  );
  expect(status, stderr).toBe(1);
  return JSON.parse(stdout).hits;
}

function expectMarked(hits, language) {
  const texts = Object.entries(readTree(join(FIXTURES, language))).map(([path, bytes]) => [path, String(bytes)]);
  const marked = marksIn(Object.fromEntries(texts)).map((mark) => mark.split(" ")[0]);
  expect(hits.map(placeOf).sort()).toEqual(marked.sort());
  expect(hits.filter(({ certain }) => !certain)).toEqual([]);
}

describe("a Python program", () => {
  const required = (name) => JSON.parse(readFileSync(join(truth, `kubernetes-${name}.json`), "utf8")).inputsNowRequired;
  // No input became required between 4.18.0 and 4.20.0.
  const inputs = truth ? required("4.10.0-4.20.0") : [];
  const errors = {};
  let [hits, generated] = [[], []];

  beforeAll(async () => {
    const folder = scratch();
    cpSync(join(FIXTURES, "python"), folder, { recursive: true });
    const pyright = scratch();
    untar(tarball("pyright", "1.1.414"), pyright);
    const check = async (version) => {
      const packages = scratch();
      for (const file of [wheel("pulumi-kubernetes", version), wheel("pulumi", "3.136.1")])
        writeTree(packages, unzipSync(readFileSync(file), { filter: ({ name }) => !name.endsWith("/") }));
      const config = { include: ["main.py", "infra"], extraPaths: [packages], pythonVersion: "3.11" };
      writeTree(folder, { [`${version}.json`]: JSON.stringify(config) });
      const report = JSON.parse(
        await output([join(pyright, "index.js"), "--outputjson", "-p", `${version}.json`], folder),
      );
      expect(report.summary.filesAnalyzed).toBe(4);
      errors[version] = report.generalDiagnostics
        .filter(({ severity }) => severity === "error")
        .map(({ file, range, message }) => ({
          file: relative(folder, file),
          from: range.start.line + 1,
          to: range.end.line + 1,
          message,
        }));
    };
    // Each input in turn is left out, and then given, with the others of its class always given.
    const calls = inputs.flatMap((input) => {
      const owner = input.replace(/\.\w+$/, "");
      const all = inputs.filter((one) => one.startsWith(`${owner}.`));
      const call = (given) => `${owner}(${given.map((one) => `${one.slice(owner.length + 1)}=value`).join(", ")})`;
      return [call(all.filter((one) => one !== input)), call(all)];
    });
    writeTree(folder, { "generated.py": [...calls, "import pulumi_kubernetes"].join("\n") });
    const wheels = [OLD, NEW].map((version) => wheel("pulumi-kubernetes", version));
    const [found] = await Promise.all([hitsIn(folder, wheels), check(OLD).then(() => check(NEW))]);
    hits = found.filter(({ file }) => file !== "generated.py");
    generated = found.filter(({ file }) => file === "generated.py");
  });

  // Pyright blames the whole argument that a broken dictionary is in.
  const covers = ({ file, from, to }, hit) => hit.file === file && from <= hit.line && hit.line <= to;
  const breaks = () => hits.filter(({ severity }) => severity === "breaking");
  const unseen = () => breaks().filter((hit) => !errors[NEW].some((error) => covers(error, hit)));

  it("has its marked lines found, and no other", () => expectMarked(hits, "python"));

  it("has a hit wherever pyright finds that it broke", () => {
    expect(errors[OLD]).toEqual([]);
    expect(errors[NEW].length).toBeGreaterThan(8);
    expect(errors[NEW].filter((error) => !breaks().some((hit) => covers(error, hit)))).toEqual([]);
  });

  it("has no further hit but for the keyword inputs of resources, whose defaults hide them from pyright", () => {
    expect(unseen().map(({ subject }) => subject.split(".").slice(-2).join("."))).toEqual([
      "ValidatingAdmissionPolicyList.items",
      "ValidatingAdmissionPolicyBindingList.items",
    ]);
  });

  it.skipIf(!truth)("has those confirmed by CPython's parser, and a hit for each input that it finds required", () => {
    expect(inputs).toEqual(expect.arrayContaining(unseen().map(({ subject }) => subject.replace(/\.\w+$/, "Args$&"))));
    expect(generated.map(({ line, subject, certain }) => [line, subject, certain])).toEqual(
      inputs.map((input, index) => [index * 2 + 1, input, true]),
    );
  });
});

it("finds in a TypeScript program the lines that tsc does, and no other", async () => {
  const sources = [OLD, NEW].map((version) => tarball("@pulumi/kubernetes", version));
  const check = async (source) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      target: "es2022",
      module: "preserve",
      types: [],
    };
    const folder = scratch({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
    cpSync(join(FIXTURES, "typescript"), folder, { recursive: true });
    const isTypes = (path) => /(\.d\.ts|package\.json)$/.test(path);
    untar(source, join(folder, "node_modules/@pulumi/kubernetes"), isTypes);
    untar(tarball("@pulumi/pulumi", "3.136.1"), join(folder, "node_modules/@pulumi/pulumi"), isTypes);
    const lines = (await output([TSC, "--pretty", "false"], folder))
      .split("\n")
      .filter((line) => /\berror TS/.test(line));
    return [...new Set(lines.map((line) => line.replace(/\((\d+),.*/, ":$1")))].sort();
  };
  const [hits, [before, after]] = await Promise.all([
    hitsIn(join(FIXTURES, "typescript"), sources),
    check(sources[0]).then(async (errors) => [errors, await check(sources[1])]),
  ]);
  expectMarked(hits, "typescript");
  expect(before).toEqual([]);
  expect(hits.map(placeOf).sort()).toEqual(after);
});
