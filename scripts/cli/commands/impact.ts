import type { Command } from "commander";
import { failsAt } from "../../../src/impact/hit.ts";
import { applyFixFlags } from "../fix.ts";
import {
  dryRunOption,
  examples,
  failOnOption,
  fixOption,
  formatOption,
  packageOption,
  SOURCES,
  verboseOption,
} from "../options.ts";
import { log, SURROUNDINGS, usesColour } from "../output.ts";

export function impactCommand(program: Command): void {
  program
    .command("impact")
    .description("say which lines of your code an upgrade touches")
    .argument("<OLD>", "the source of the release that your code uses")
    .argument("<NEW>", "the source of the release to move to")
    .argument("<PATH...>", "your files or folders: Python, TypeScript, JavaScript or Kubernetes manifests")
    .addOption(formatOption())
    .addOption(failOnOption("exit 1 if a line surely breaks; with caution, also if one may, or meets a caution"))
    .addOption(verboseOption())
    .addOption(fixOption())
    .addOption(dryRunOption())
    .addOption(packageOption())
    .addHelpText("after", SOURCES)
    .addHelpText(
      "after",
      examples(
        "impact pypi:httpx@0.27.2 pypi:httpx@0.28.0 src tests",
        "impact npm:commander@11.1.0 npm:commander@12.0.0 . --fail-on breaking",
      ),
    )
    .action(async (old, next, paths, { format, verbose, failOn, ...flags }) => {
      const { impact } = await import("../../../src/commands/impact.ts");
      const { impactReport, warnIfNothingRead } = await import("../../../src/report/impact.ts");
      const found = await impact(old, next, paths, { ...flags, ...SURROUNDINGS });
      if (format === "json") warnIfNothingRead(found, log);
      const patch = await applyFixFlags([found], flags);
      process.stdout.write(patch ?? impactReport(found, format, { colour: usesColour(), verbose }));
      if (failOn && failsAt(found, failOn)) process.exitCode ??= 1;
    });
}
