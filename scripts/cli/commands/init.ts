import type { Command } from "commander";
import { examples, filled, packageOption, SOURCES } from "../options.ts";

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
    .addHelpText("after", SOURCES)
    .addHelpText("after", examples("init pypi:click", "init npm:commander", "init"))
    .action(async (source, flags) => (await import("../init.ts")).init(source, flags));
}
