import type { Command } from "commander";
import { baseOption, configOption, contentOption, examples, portOption } from "../options.ts";
import { SURROUNDINGS } from "../output.ts";
import { serveUntilStopped } from "./preview.ts";

export function devCommand(program: Command): void {
  program
    .command("dev")
    .description("serve the site on this machine, straight from the content folder")
    .addOption(contentOption())
    .addOption(baseOption())
    .addOption(portOption())
    .addOption(configOption())
    .addHelpText("after", examples("dev --port 3000"))
    .action(async (flags) => {
      const { dev } = await import("../../../src/commands/dev/index.ts");
      serveUntilStopped(await dev({ ...flags, ...SURROUNDINGS }));
    });
}
