import { expect, it } from "vitest";
import { bumpBetween, compareVersions, isPrerelease, previousVersion } from "../../src/model/version.ts";

it("orders versions by PEP 440", () => {
  const ordered = ["1.0.dev1", "1.0a2", "1.0a10", "1.0rc1", "1.0", "1.0+local", "1.0.post1", "1.9", "1.10", "1!0.1"];
  expect(ordered.toReversed().sort(compareVersions)).toEqual(ordered);
  expect(compareVersions("1.0", "1.0.0")).toBe(0);
});

it("orders dates, and semver that PEP 440 cannot read", () => {
  expect(["2025-10-02", "2025-9-30"].sort(compareVersions)).toEqual(["2025-9-30", "2025-10-02"]);
  expect(["1.0.0-next.10", "1.0.0-next.9"].sort(compareVersions)).toEqual(["1.0.0-next.9", "1.0.0-next.10"]);
});

it("orders semver's pre-releases before their release, among versions of any spelling", () => {
  const ordered = [
    "0.9.0",
    "0.9.1.post1",
    "1.0.0-1",
    "1.0.0-beta.2",
    "1.0.0-beta.10",
    "1.0.0-next.1",
    "1.0.0.dev0",
    "1.0.0",
    "1.0.1-0",
  ];
  for (const [i, a] of ordered.entries()) {
    for (const [j, b] of ordered.entries())
      expect(Math.sign(compareVersions(a, b)), `${a} ${b}`).toBe(Math.sign(i - j));
  }
  expect(isPrerelease("1.0.0-1")).toBe(true);
});

it("knows pre-releases", () => {
  expect(["2.0a1", "2.0.dev3", "2.0.0-next.1", "2.0", "2.0.post1", "2025-01-24"].map(isPrerelease)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);
});

it("compares a release with the stable one before it", () => {
  const versions = ["0.1a1", "0.1", "0.2a1", "0.2a2", "0.2"];
  expect(versions.map((version) => previousVersion(versions, version))).toEqual([
    undefined,
    "0.1a1",
    "0.1",
    "0.1",
    "0.1",
  ]);
});

it("names the part of the number that a release raised", () => {
  expect(["2.0", "1.10", "1.9.1", "1.9.post1"].map((version) => bumpBetween("1.9", version))).toEqual([
    "major",
    "minor",
    "patch",
    undefined,
  ]);
});
