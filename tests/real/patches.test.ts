import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { measure } from "../../scripts/measure-patches/measure.ts";
import { openPackage } from "../../src/content/store/read.ts";
import { changebook } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";
import { tarball } from "../support/tarballs.ts";
import { sharedFolder, wheel } from "../support/wheels.ts";

it.each([
  ["click", "7.1.2", "8.0.0"],
  ["click", "8.0.4", "8.1.0"],
  ["click", "8.1.8", "8.2.0"],
  ["httpx", "0.27.2", "0.28.0"],
  ["attrs", "23.2.0", "24.1.0"],
])("claims no break from a patch of %s %s to %s that the wheels lack", async (name, from, to) => {
  expect((await measure(wheel(name, from), wheel(name, to))).wrong).toEqual([]);
});

it.each([
  ["axios", "0.27.2", "1.0.0"],
  ["commander", "4.1.1", "5.0.0"],
])("notices breaks in npm's diff of %s %s to %s, and claims none that the tarballs lack", async (name, from, to) => {
  const { wrong, noticed } = await measure(tarball(name, from), tarball(name, to));
  expect(wrong).toEqual([]);
  expect(noticed).toBeGreaterThan(0);
});

it("finds nine in ten of an SDK's input breaks in a patch, and no others", async () => {
  const { wrong, inputs, missed } = await measure(
    wheel("pulumi-kubernetes", "4.16.0"),
    wheel("pulumi-kubernetes", "4.17.0"),
  );
  expect(wrong).toEqual([]);
  expect(missed.length).toBeLessThan(inputs / 10);
});

const pages = sharedFolder("samples/diff-pages");

describe.skipIf(!pages)("saved diff pages", () => {
  const api = ["added caution"];
  it.each([
    ["kubernetes-4.16.0-wheel.txt", "4.15.0a1720554390", [6, 6], api, "ProviderArgs.cluster_identifier"],
    [
      "kubernetes-4.18.0-sdist.txt",
      "4.17.0a1723576835",
      [10, 10],
      [...api, "docs compatible", "docs compatible"],
      "Provider.enable_secret_mutable",
    ],
    [
      "kubernetes-4.20.0a-truncated.txt",
      "4.10.0a1710355461",
      [3, 598],
      ["changed breaking", "added compatible", "changed compatible", "changed compatible"],
      "ValidatingAdmissionPolicyListArgs.items",
    ],
    ["coredns-first-release-table.txt", null, [1, 12], ["added compatible"], "CoreDNSHPAArgs"],
  ])("reads %s", async (page, from, [filesSeen, filesChanged], entries, subject) => {
    const report = JSON.parse((await changebook(["diff", join(pages, page), "--format", "json"])).stdout);
    expect(report).toMatchObject({ from, coverage: { complete: false, filesSeen, filesChanged } });
    expect(report.entries.map(({ kind, severity }) => `${kind} ${severity}`)).toEqual(entries);
    expect(JSON.stringify(report.entries)).toContain(`.${subject}"`);
  });

  it("gives a first release a reference for what its page shows", async () => {
    const content = scratch();
    expect((await changebook(["ingest", pages, "--content", content])).status).toBe(0);
    const symbols = [...openPackage(content, "pulumi-kubernetes-coredns").snapshot("0.0.1a102").symbols.values()];
    const inputs = symbols
      .filter(({ twin }) => twin?.role === "args")
      .flatMap(({ signatures }) => signatures[0].parameters);
    expect([symbols.length, inputs.length]).toEqual([32, 88]);
    expect(inputs.map(({ wireName }) => wireName)).toContain("disableCRDHooks");
  });
});
