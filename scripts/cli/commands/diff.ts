import type { Command } from "commander";
import { isAtLeast } from "../../../src/model/change.ts";
import { examples, failOnOption, formatOption, packageOption, SOURCES, verboseOption } from "../options.ts";
import { SURROUNDINGS, usesColour } from "../output.ts";

const PATCH_ADVICE =
  "A patch shows only part of an API. To compare all of it, give the old release too: `changebook diff OLD PATCH`.";

export function diffCommand(program: Command): void {
  program
    .command("diff")
    .description("say what changed between two releases, or in a patch")
    .argument("<OLD>", "the source of the old release; or alone, a patch or diff page (- reads standard input)")
    .argument("[NEW]", "the source of the new release, or a patch to apply to the old one")
    .addOption(formatOption())
    .addOption(failOnOption())
    .addOption(verboseOption())
    .addOption(packageOption())
    .addHelpText("after", SOURCES)
    .addHelpText("after", examples("diff pypi:click@8.1.8 pypi:click@8.2.0", "diff git:.@v1.2.0 . --fail-on breaking"))
    .action(async (old, next, { format, verbose, failOn, ...flags }) => {
      const { diff } = await import("../../../src/commands/diff/index.ts");
      const { renderReport } = await import("../../../src/report/index.ts");
      const comparison = await diff(old, next, { ...flags, ...SURROUNDINGS });
      process.stdout.write(`${renderReport(comparison, format, { colour: usesColour(), verbose }).trimEnd()}\n`);
      if (next === undefined && format !== "json" && !comparison.first) process.stdout.write(`\n${PATCH_ADVICE}\n`);
      if (failOn && comparison.entries.some(({ severity }) => isAtLeast(severity, failOn))) process.exitCode ??= 1;
    });
}
