import type { Command } from "commander";
import { examples, outOption, portOption } from "../options.ts";

export function previewCommand(program: Command): void {
  program
    .command("preview")
    .description("serve the built site on this machine")
    .addOption(outOption())
    .addOption(portOption())
    .addHelpText("after", examples("preview --out public"))
    .action(async (flags) => (await import("../site.ts")).preview(flags));
}
