import type { Command } from "commander";
import { baseOption, configOption, contentOption, examples, portOption } from "../options.ts";

export function devCommand(program: Command): void {
  program
    .command("dev")
    .description("serve the site on this machine, straight from the content folder")
    .addOption(contentOption())
    .addOption(baseOption())
    .addOption(portOption())
    .addOption(configOption())
    .addHelpText("after", examples("dev --port 3000"))
    .action(async (flags) => (await import("../site.ts")).dev(flags));
}
