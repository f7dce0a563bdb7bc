import type { Command } from "commander";
import { baseOption, configOption, contentOption, examples, outOption, webAddress } from "../options.ts";

export function buildCommand(program: Command): void {
  program
    .command("build")
    .description("build the static site from the content folder")
    .addOption(contentOption())
    .addOption(outOption())
    .addOption(baseOption())
    .option("--site <URL>", "the address that the site is served from", webAddress)
    .addOption(configOption())
    .addHelpText("after", examples("build", "build --site https://example.com --base /changes/"))
    .action(async (flags) => (await import("../site.ts")).build(flags));
}
