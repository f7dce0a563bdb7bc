import { expect, test } from "vitest";
import { normaliseVersion, splitVersion, versionOfArchive } from "../../src/sources/names.ts";
import { byArchive } from "../../src/sources/preference.ts";

test.each([
  ["v1.2.0", "1.2.0"],
  ["V2", "2"],
  ["v4.0.0-alpha.1", "4.0.0-alpha.1"],
  ["sdk/v1.2.0", "1.2.0"],
  ["sdk/v2", "2"],
  ["@scope/shop@1.2.0", "1.2.0"],
  ["shop-2-client-1.0rc1", "1.0rc1"],
  ["rel_1.4", "1.4"],
  ["v1.0.0-next.1", "1.0.0-next.1"],
  ["2024-06-01", "2024-06-01"],
  ["api-2024-06-01", "2024-06-01"],
  ["old", undefined],
  ["copy-2", undefined],
  ["api-v2", undefined],
  ["python3.11", undefined],
])("the name %s holds the version %s", (name, version) => {
  expect(splitVersion(name)?.version).toBe(version);
});

test.each([
  ["shop-1.0-py3-none-any.whl", "1.0"],
  ["Shop-1.0-2-cp311-abi3-win_amd64.WHL", "1.0"],
  ["shop-1.0-py3-none-any (1).whl", "1.0"],
  ["my-shop-1.0.post1.tar.gz", "1.0.post1"],
  ["v1.0.TGZ", "1.0"],
  ["shop.zip", undefined],
])("the archive %s holds the version %s", (name, version) => {
  expect(versionOfArchive(name)).toBe(version);
});

test("a pre-release is spelt as its package's language has it", () => {
  const spellings = (language) => ["v4.0.0-alpha.1", "4.0.0-1", "v2"].map((one) => normaliseVersion(one, language));
  expect(spellings("python")).toEqual(["4.0.0a1", "4.0.0.post1", "2"]);
  expect(spellings("typescript")).toEqual(["4.0.0-alpha.1", "4.0.0-1", "2"]);
});

test("a local version keeps its dots", () => {
  expect(normaliseVersion("1.0+Ubuntu-1")).toBe("1.0+ubuntu.1");
});

test("the pure wheel goes first, then other wheels, then the sdist", () => {
  const order = [
    "shop-1.0-py3-none-any.whl",
    "shop-1.0-py2-none-any.whl",
    "shop-1.0-cp311-cp311-manylinux_2_17_x86_64.whl",
    "shop-1.0-cp311-cp311-win_amd64.whl",
    "shop-1.0.tar.gz",
    "shop-1.0.zip",
    "renamed.zip",
  ];
  expect(order.toReversed().sort(byArchive)).toEqual(order);
});
