import type { Command } from "commander";
import { configOption, contentOption, examples, filled, packageOption, SOURCES } from "../options.ts";

export function ingestCommand(program: Command): void {
  program
    .command("ingest")
    .description("add releases to the content folder")
    .argument("[SOURCE...]", "where the releases are (default: the packages in the config)")
    .addOption(contentOption())
    .addOption(packageOption())
    .option("--release <VERSION>", "the version, where the source has none or it should differ", filled)
    .option("--from <VERSION>", "the old version of a patch that does not say", filled)
    .option("--pre", "include pre-releases in a range or pattern")
    .option("--replace", "replace a stored release that has other content")
    .addOption(configOption())
    .addHelpText("after", SOURCES)
    .addHelpText("after", examples('ingest "pypi:click@>=8,<9"', 'ingest "git:.@v*:sdk"', "ingest . --release 2.0.0"))
    .action(async (sources, flags) => (await import("../ingest.ts")).ingest(sources, flags));
}
