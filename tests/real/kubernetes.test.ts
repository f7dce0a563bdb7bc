import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readRelease } from "../../src/content/ingest/read.ts";
import { buildManifest } from "../../src/content/store/manifest.ts";
import { memoized } from "../../src/model/memoized.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { jsonReport } from "../../src/report/json.ts";
import { openArchive } from "../../src/sources/archive/index.ts";
import { parsedReport, sharedFolder, wheel } from "../support/wheels.ts";

// In one process, since a command for each pair would read most releases twice, and each from nothing.
const editionOf = memoized(async (version) => {
  const path = wheel("pulumi-kubernetes", version);
  const opened = await openArchive(readFileSync(path), path);
  const { snapshot } = await readRelease(opened, path, () => {});
  return { version, snapshot, manifest: buildManifest(opened.files) };
});

async function between(from, to) {
  return parsedReport(jsonReport(compareReleases("pulumi-kubernetes", await editionOf(from), await editionOf(to))));
}

const truth = sharedFolder("truth");

describe.skipIf(!truth)("against what CPython's parser finds", () => {
  it.each(truth ? readdirSync(truth).filter((name) => name.startsWith("kubernetes-")) : ["none"])(
    "%s",
    async (name) => {
      const facts = JSON.parse(readFileSync(join(truth, name), "utf8"));
      const { changes, coverage } = await between(facts.from, facts.to);
      const subjects = (test) => changes.filter(test).map(({ subject }) => subject);
      const added = new Set(subjects(({ rule, severity }) => rule.endsWith("-added") && severity === "compatible"));
      const breaking = subjects(({ severity }) => severity === "breaking");
      const breaks = [
        ...facts.resourcesRemoved,
        ...facts.inputClassesRemoved,
        ...facts.inputsRemoved,
        ...facts.inputsNowRequired,
      ];

      expect(coverage.complete).toBe(true);
      expect([...facts.resourcesAdded, ...facts.inputsAdded].filter((subject) => !added.has(subject))).toEqual([]);
      expect(breaks.filter((subject) => !breaking.includes(subject))).toEqual([]);
      // The reference lists input classes. Their dictionary and their resource, with its `args`, break with them.
      const ofFamily = (subject) => subject.replace(/(Init)?Args(Dict)?\./, ".");
      const known = new Set(breaks.map(ofFamily).flatMap((subject) => [subject, subject.replace(/\w+$/, "args")]));
      expect(breaking.filter((subject) => !known.has(ofFamily(subject)))).toEqual([]);
    },
  );
});

describe("the notes of pulumi-kubernetes", () => {
  it("give 4.16.0 one API entry", async () => {
    const { api } = await between("4.15.0", "4.16.0");
    expect(api).toMatchObject([
      { kind: "added", severity: "caution", title: "`Provider` accepts `cluster_identifier`" },
    ]);
  });

  it("see no change where only the spelling of types changed", async () => {
    const { api, coverage } = await between("4.22.1", "4.22.2");
    expect(api).toEqual([]);
    expect(coverage.filesChanged).toBeGreaterThan(600);
  });

  it("find the two real changes among the respelling of 4.24.0", async () => {
    const { api } = await between("4.23.0", "4.24.0");
    expect(api.map(({ title }) => title)).toEqual([
      expect.stringContaining("`plain_http`"),
      expect.stringMatching(/SecretPatch.* now secret/),
    ]);
  });

  it("read the dictionary keys of 4.31.0 as one caution", async () => {
    const { api, breaking } = await between("4.30.0", "4.31.0");
    expect(breaking).toBe(false);
    expect(api.length).toBeLessThanOrEqual(3);
    expect(api.filter(({ changes }) => changes.length > 1000)).toMatchObject([{ severity: "caution" }]);
  });

  it("read the constant types of 4.34.0 as one caution", async () => {
    const { api } = await between("4.33.0", "4.34.0");
    expect(api.filter(({ changes }) => changes.length > 1000)).toMatchObject([{ severity: "caution" }]);
    expect(api.length).toBeLessThanOrEqual(60);
  });

  it("fit ten minor releases in 60 entries", async () => {
    const { api } = await between("4.10.0", "4.20.0");
    expect(api.length).toBeLessThanOrEqual(60);
    expect(api.map(({ title }) => title)).toContain(
      "`ip` of `core.v1.HostAlias`, `HostIP` and `PodIP` is now required",
    );
  });
});
