import type { Command } from "commander";
import { failsAt } from "../../../src/impact/hit.ts";
import { applyFixFlags } from "../fix.ts";
import { dryRunOption, examples, failOnOption, filled, fixOption, formatOption, verboseOption } from "../options.ts";
import { log, SURROUNDINGS, usesColour } from "../output.ts";

export function upgradeCommand(program: Command): void {
  program
    .command("upgrade")
    .description("say what upgrading a project's dependencies touches, and mend it")
    .argument("[FOLDER]", "the project", filled, ".")
    .option(
      "--to <NAME@VERSION>",
      "upgrade only this package, to this version; may be repeated",
      (value, earlier: string[] = []) => [...earlier, filled(value)],
    )
    .option("--since <REF>", "compare the locked versions with those at a git ref", filled)
    .addOption(fixOption())
    .addOption(dryRunOption())
    .addOption(formatOption())
    .addOption(failOnOption("exit 1 if a line surely breaks; with caution, also if one may, or meets a caution"))
    .addOption(verboseOption())
    .addHelpText(
      "after",
      examples("upgrade", "upgrade --to httpx@0.28.1 --fix", "upgrade --since origin/main --format markdown"),
    )
    .action(async (folder, { format, verbose, failOn, ...flags }) => {
      const { upgrade } = await import("../../../src/commands/upgrade/index.ts");
      const { upgradeReport } = await import("../../../src/report/upgrade.ts");
      const found = await upgrade(folder, { ...flags, ...SURROUNDINGS });
      const impacts = found.packages.flatMap((one) => ("impact" in one ? one.impact : []));
      const patch = await applyFixFlags(impacts, flags);
      process.stdout.write(patch ?? upgradeReport(found, format, { colour: usesColour(), verbose }));
      const failures = found.packages.filter((one) => "error" in one);
      const isFatal = failures.length > 0 && (failOn || impacts.length === 0);
      for (const { package: name, error } of failures) log(`${isFatal ? "error" : "warning"}: ${name}: ${error}`);
      if (isFatal) process.exitCode = 2;
      else if (failOn && impacts.some((impact) => failsAt(impact, failOn))) process.exitCode ??= 1;
    });
}
