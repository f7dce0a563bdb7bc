import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Initialised } from "../../../src/commands/init/index.ts";
import { examples, filled, packageOption, SOURCES } from "../options.ts";
import { log, print } from "../output.ts";
import { ownCommand } from "../shell.ts";

export function initCommand(program: Command): void {
  program
    .command("init")
    .description("write a config, and a workflow that keeps the site up to date on GitHub Pages")
    .argument(
      "[SOURCE]",
      "where the releases are (default: the config's packages, or the project in this folder)",
      filled,
    )
    .addOption(packageOption())
    .option(
      "--install <URL>",
      "the git or tarball URL that workflows install changebook from (default: a copy that you commit)",
      installable,
    )
    .addHelpText("after", SOURCES)
    .addHelpText("after", examples("init pypi:click", "init npm:commander", "init"))
    .action(async (source, flags) => {
      const { init } = await import("../../../src/commands/init/index.ts");
      const folder = realpathSync(".");
      printInitialised(await init({ folder, source, name: flags.package, install: flags.install, log }), folder);
    });
}

function installable(value: string): string {
  if (/^(https:\/\/|git\+https:\/\/|github:)[\w./#:+~%=-]+$/.test(value)) return value;
  throw new InvalidArgumentError(
    "Give a URL without credentials, such as git+https://example.com/changebook.git#COMMIT.",
  );
}

function printInitialised({ files, remarks, isRepository, isDistFree }: Initialised, folder: string): void {
  for (const { path, outcome } of files) {
    const shown = relative(folder, path);
    print(outcome === "wrote" ? `Wrote ${shown}` : `Kept  ${shown}, which was there already`);
  }
  const [command, out] = [ownCommand(), isDistFree ? "" : " --out changebook-site"];
  const lines = [
    ...remarks.flatMap((remark) => ["", ...remark.split("\n")]),
    "",
    "To see the site:",
    `  ${command} ingest`,
    `  ${command} build${out}`,
    `  ${command} preview${out}`,
    "",
    "To publish it, with new releases added each day:",
    `  1. ${isRepository ? "In the repository on GitHub," : "Make a repository on GitHub, and"} set Settings > Pages > Source to "GitHub Actions".`,
    `  2. Commit these files, but not ${out ? "changebook-site" : "dist"}/, and push.`,
  ];
  for (const line of lines) print(line);
}
