import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright";
import { lock } from "../../src/system/lock.ts";

/** What the search for a browser needs of the machine, so that a test can stand in for it. */
export interface Machine {
  setting: string | undefined;
  isRoot: boolean;
  playwrightPath: string;
  which(command: string): string | undefined;
  /** Whether the browser at a path really starts: it may lack libraries, or be a stub for a snap. */
  starts(path: string): Promise<boolean>;
  /** Whether the command succeeded. */
  run(command: string[]): boolean;
}

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

const PLAYWRIGHT = [
  process.execPath,
  join(dirname(createRequire(import.meta.url).resolve("playwright/package.json")), "cli.js"),
];

const INSTALLS = {
  "apt-get": ["apt-get update", "apt-get install -y chromium"],
  dnf: ["dnf install -y chromium"],
  apk: ["apk add chromium"],
};

export async function launchBrowser(): Promise<Browser> {
  // Two workers that install it at once would be in each other's way.
  const release = await lock(join(tmpdir(), "changebook-chromium"));
  const executablePath = await findChromium(thisMachine()).finally(release);
  return chromium.launch({ executablePath });
}

/** Takes a Chromium that is there, else Playwright's download, else as root the system's package. */
export async function findChromium(machine: Machine): Promise<string> {
  if (machine.setting) {
    if (await machine.starts(machine.setting)) return machine.setting;
    throw new Error(`CHANGEBOOK_CHROMIUM is ${machine.setting}, which does not start. Correct it or unset it.`);
  }
  const present = async () => {
    for (const path of [...NAMES.flatMap((name) => machine.which(name) ?? []), machine.playwrightPath]) {
      if (await machine.starts(path)) return path;
    }
    return undefined;
  };
  const [, commands] = Object.entries(INSTALLS).find(([manager]) => machine.which(manager)) ?? [];
  const download = () => machine.run([...PLAYWRIGHT, "install", "--no-shell", "chromium"]);
  // Playwright's browser needs libraries that a bare container lacks, and Ubuntu's own package is only a snap.
  const libraries = () => machine.isRoot && machine.run([...PLAYWRIGHT, "install-deps", "chromium"]);
  const install = () => machine.isRoot && commands?.every((command) => machine.run(command.split(" ")));

  let found = await present();
  if (!found && download()) found = (await present()) ?? (libraries() ? await present() : undefined);
  if (!found && install()) found = await present();
  if (found) return found;
  const ways = [
    ...(commands ? [commands.map((command) => `${machine.isRoot ? "" : "sudo "}${command}`).join(" && ")] : []),
    "npx playwright install --with-deps chromium",
  ];
  throw new Error(
    `The browser tests need Chromium, and none could be found or fetched. Run\n  ${ways.join("\nor\n  ")}\n` +
      "or set CHANGEBOOK_CHROMIUM to the path of a Chromium or Chrome.",
  );
}

function thisMachine(): Machine {
  const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile();
  return {
    setting: process.env.CHANGEBOOK_CHROMIUM,
    isRoot: process.getuid?.() === 0,
    playwrightPath: chromium.executablePath(),
    which: (command) =>
      (process.env.PATH ?? "")
        .split(delimiter)
        .map((folder) => join(folder, process.platform === "win32" ? `${command}.exe` : command))
        .find(isFile),
    starts: (executablePath) =>
      chromium
        .launch({ executablePath })
        .then((browser) => browser.close())
        .then(
          () => true,
          () => false,
        ),
    run: ([command = "", ...rest]) =>
      spawnSync(command, rest, {
        stdio: ["ignore", "inherit", "inherit"],
        env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
        timeout: 240_000,
      }).status === 0,
  };
}
