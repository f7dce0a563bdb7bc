import type { Command } from "commander";
import type { Server } from "../../../src/site/host/server.ts";
import { examples, outOption, portOption } from "../options.ts";
import { log, print, SURROUNDINGS } from "../output.ts";

export function previewCommand(program: Command): void {
  program
    .command("preview")
    .description("serve the built site on this machine")
    .addOption(outOption())
    .addOption(portOption())
    .addHelpText("after", examples("preview --out public"))
    .action(async (flags) => {
      const { preview } = await import("../../../src/commands/preview.ts");
      serveUntilStopped(await preview({ ...flags, ...SURROUNDINGS }));
    });
}

export function serveUntilStopped(server: Server): void {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.stop());
  print(`The site is at ${server.url}`);
  log("Press Ctrl+C to stop.");
}
