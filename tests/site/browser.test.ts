import { expect, test } from "vitest";
import { findChromium } from "../support/browser.ts";

/** A machine on which the commands in `effects` succeed, each making a browser work. */
function machine({ path = [], working = [], effects = {}, ...rest }) {
  const ran = [];
  return {
    ran,
    setting: undefined,
    isRoot: false,
    playwrightPath: "/playwright/chrome",
    which: (command) => (path.includes(command) || working.includes(`/bin/${command}`) ? `/bin/${command}` : undefined),
    starts: async (browser) => working.includes(browser),
    run(command) {
      const line = command.join(" ").replace(/^.*cli\.js/, "playwright");
      ran.push(line);
      if (effects[line]) working.push(effects[line]);
      return line in effects;
    },
    ...rest,
  };
}

const DOWNLOAD = "playwright install --no-shell chromium";

test("the setting wins, and a wrong one is not passed over", async () => {
  expect(await findChromium(machine({ setting: "/mine", working: ["/bin/chromium", "/mine"] }))).toBe("/mine");
  await expect(findChromium(machine({ setting: "/mine", working: ["/bin/chromium"] }))).rejects.toThrow("/mine");
});

test("a browser that is there is used, unless it does not start", async () => {
  const here = machine({ path: ["chromium-browser"], working: ["/playwright/chrome"] });
  expect([await findChromium(here), here.ran]).toEqual(["/playwright/chrome", []]);
  expect(await findChromium(machine({ working: ["/playwright/chrome", "/bin/chromium"] }))).toBe("/bin/chromium");
});

test("else Playwright downloads one, and as root adds the libraries that it lacks", async () => {
  expect(await findChromium(machine({ effects: { [DOWNLOAD]: "/playwright/chrome" } }))).toBe("/playwright/chrome");
  const effects = { [DOWNLOAD]: "", "playwright install-deps chromium": "/playwright/chrome" };
  expect(await findChromium(machine({ isRoot: true, effects }))).toBe("/playwright/chrome");
});

test.each([
  ["apt-get", { "apt-get update": "", "apt-get install -y chromium": "/bin/chromium" }],
  ["dnf", { "dnf install -y chromium": "/bin/chromium" }],
  ["apk", { "apk add chromium": "/bin/chromium" }],
])("else root installs it with %s", async (manager, effects) => {
  const here = machine({ isRoot: true, path: [manager], effects });
  expect([await findChromium(here), here.ran]).toEqual(["/bin/chromium", [DOWNLOAD, ...Object.keys(effects)]]);
});

test("anyone else is told what to install", async () => {
  const here = machine({ path: ["dnf"] });
  await expect(findChromium(here)).rejects.toThrow("sudo dnf install -y chromium");
  expect(here.ran).toEqual([DOWNLOAD]);
});
