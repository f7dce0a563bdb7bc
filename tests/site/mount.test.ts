// tests/real/hosting.test.ts mounts the site in a real Starlight project.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { buildInto } from "../../src/site/mount/build.ts";
import { buildMount } from "../../src/site/mount/options.ts";
import { readTree } from "../support/folders.ts";
import { scratch } from "../support/scratch.ts";

vi.mock("../../src/site/build.ts", () => ({
  withBuiltSite: (_options, take) => take(scratch({ "index.html": "ours", "404.html": "ours" })),
}));

const root = scratch({
  "changebook.config.yaml": "content: stored\nsite: { title: Ours, color: '#123', base: /own/ }",
});
const mount = (options, host = {}) =>
  buildMount(options, { root: pathToFileURL(`${root}/`), base: "/", trailingSlash: "ignore", ...host });
const logger = { info() {} };

test("the config at the project's root applies, options go before it, and the host gives the address", () => {
  expect(mount({ path: "changes", title: "Mine" }, { base: "/docs", site: "https://docs.example" })).toMatchObject({
    path: "/changes/",
    base: "/docs/changes/",
    site: "https://docs.example",
    settings: { content: join(root, "stored"), title: "Mine", color: "#123" },
  });
  expect(mount({ content: "other" }).settings).toEqual({ content: join(root, "other") });
  expect(mount({ content: "other", config: "changebook.config.yaml" }).settings.title).toBe("Ours");
});

test.each([
  [{ base: "/changes" }, {}, /options.*"base"/],
  [{ path: "../up" }, {}, /not a plain URL path/],
  [{ color: "#fff}</style>" }, {}, /color: must be a hex colour/],
  [{ links: [{ text: "A", url: "javascript:run()" }] }, {}, /links\[0\]\.url: must begin/],
  [{ config: "gone.yaml" }, {}, /gone\.yaml/],
  [{}, { trailingSlash: "never" }, /trailingSlash/],
])("%j in a host with %j is a problem", (options, host, message) => {
  expect(() => mount(options, host)).toThrow(message);
});

test("a page that both have is refused, and the host's 404 page stays the only one", async () => {
  const out = scratch({ "index.html": "host", "404.html": "host" });
  await expect(buildInto(out, mount({}), logger)).rejects.toThrow("Both this site and changebook have /index.html.");
  await buildInto(out, mount({ path: "/changes" }), logger);
  expect(Object.entries(readTree(out)).map(String)).toEqual([
    "404.html,host",
    "changes/index.html,ours",
    "index.html,host",
  ]);

  const empty = scratch();
  await buildInto(empty, mount({}), logger);
  expect(Object.keys(readTree(empty))).toEqual(["404.html", "index.html"]);
});
