import type { Command } from "commander";
import { configOption, examples, filled, formatOption, packageOption, verboseOption } from "../options.ts";
import { log, SURROUNDINGS, usesColour } from "../output.ts";

export function changelogCommand(program: Command): void {
  program
    .command("changelog")
    .description("write the working tree's next release, from its API and its commits")
    .addOption(formatOption())
    .option("--from <REF>", "where the last release is, if no tag says so", filled)
    .option(
      "--release <VERSION>",
      "the version, or major, minor or patch (default: the one that the changes need)",
      filled,
    )
    .option("--write", "put the section into the project's changelog")
    .option("--set-version", "put the version into package.json or pyproject.toml")
    .addOption(verboseOption())
    .addOption(packageOption())
    .addOption(configOption())
    .addHelpText("after", examples("changelog", "changelog --format markdown"))
    .action(async ({ format, verbose, ...flags }) => {
      const { changelog } = await import("../../../src/commands/changelog/index.ts");
      const { renderNextRelease } = await import("../../../src/report/changelog/index.ts");
      const next = await changelog({ ...flags, ...SURROUNDINGS });
      process.stdout.write(renderNextRelease(next, format, { colour: usesColour(), verbose }));
      next.remarks.forEach(log);
    });
}
