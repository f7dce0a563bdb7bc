import type { Command } from "commander";
import {
  configOption,
  contentOption,
  examples,
  failOnOption,
  filled,
  formatOption,
  packageOption,
  SOURCES,
  verboseOption,
} from "../options.ts";
import { SURROUNDINGS, usesColour } from "../output.ts";

export function checkCommand(program: Command): void {
  program
    .command("check")
    .description("say whether the version number is honest about the changes; exit 1 if it is too small")
    .argument("[OLD]", "the source of the old release (default: the last release of the working tree)")
    .argument("[NEW]", "the source of the new release (default: the working tree)")
    .addOption(formatOption().choices(["text", "markdown", "json", "github"]))
    .option("--release <VERSION>", "the new version, or major, minor or patch for the bump that you plan", filled)
    .option("--from <VERSION>", "the old version, where its source has none or it should differ", filled)
    .addOption(
      failOnOption("for a pull request: exit 1 only for a break that is neither announced nor accepted").choices([
        "unannounced",
      ]),
    )
    .addOption(verboseOption())
    .addOption(packageOption())
    .addOption(contentOption())
    .addOption(configOption())
    .addHelpText("after", SOURCES)
    .addHelpText(
      "after",
      examples("check", "check --release minor --format github", "check pypi:click@8.1.8 pypi:click@8.2.0"),
    )
    .action(async (old, next, { format, verbose, ...flags }) => {
      const { check } = await import("../../../src/commands/check/index.ts");
      const { renderCheck } = await import("../../../src/report/check/index.ts");
      const checked = await check(old, next, { ...flags, ...SURROUNDINGS, workspace: process.env.GITHUB_WORKSPACE });
      process.stdout.write(renderCheck(checked, format, { colour: usesColour(), verbose }));
      if (!checked.passed) process.exitCode ??= 1;
    });
}
