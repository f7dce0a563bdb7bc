import { devNull } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pipSettings } from "../../src/sources/pypi/settings.ts";
import { scratch } from "../support/scratch.ts";

const config = (name) => `[global]\nindex-url = https://${name}.example/simple\n`;

function settingsWith(tree, variables = {}) {
  const folder = scratch(tree);
  const paths = { HOME: "home", XDG_CONFIG_DIRS: "xdg", VIRTUAL_ENV: "venv", PIP_CONFIG_FILE: "named.conf" };
  const env = Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, join(folder, path)]));
  return pipSettings({ ...env, ...variables }, "linux");
}

test("each place overrides those before it, in pip's order", () => {
  const places = ["home/.pip/pip.conf", "home/.config/pip/pip.conf", "venv/pip.conf", "named.conf"];
  const tree = { "xdg/pip/pip.conf": config("machine") };
  for (const [index, place] of places.entries()) {
    tree[place] = config(`place${index}`);
    expect(settingsWith(tree).indexes[0]).toBe(`https://place${index}.example/simple`);
  }
  expect(settingsWith(tree, { PIP_INDEX_URL: "https://env.example" }).indexes[0]).toBe("https://env.example");
  expect(settingsWith(tree, { PIP_CONFIG_FILE: devNull }).indexes).toEqual(["https://pypi.org/simple"]);
});

test("PIP_CONFIG_FILE shuts out the user's files, but not the machine's", () => {
  const { indexes, trustedHosts } = settingsWith({
    "xdg/pip/pip.conf": "[global]\ntrusted-host = a.example\n",
    "home/.pip/pip.conf": config("user"),
    "named.conf": "",
  });
  expect(indexes).not.toContain("https://user.example/simple");
  expect(trustedHosts).toEqual(["a.example"]);
});

const FILE = `# Company settings
[install]
Index_URL: https://u:p;w@main.example/simple
[global]
  index-url = https://overridden.example
  extra-index-url =
    https://one.example
    ; https://off.example

    https://two.example
  default-timeout = 60
  retries = 0  # fail at once
  cert = "/etc/company.pem"
  proxy = proxy.example:3128
`;

test.each([
  ["plain", FILE],
  ["with a BOM and CRLF", `\uFEFF${FILE.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", Buffer.from(`\uFEFF${FILE}`, "utf16le")],
])("a pip.conf %s is read", (_, data) => {
  expect(settingsWith({ "named.conf": data })).toMatchObject({
    indexes: ["https://u:p;w@main.example/simple", "https://one.example", "https://two.example"],
    timeoutSeconds: 60,
    retries: 0,
    cert: "/etc/company.pem",
    proxy: "proxy.example:3128",
  });
});
