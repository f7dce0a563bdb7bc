import type { Command } from "commander";
import { configOption, contentOption, examples } from "../options.ts";
import { print, SURROUNDINGS } from "../output.ts";

export function removeCommand(program: Command): void {
  program
    .command("remove")
    .description("take releases out of the content folder")
    .argument("<PACKAGE>", "the package's name")
    .argument("[VERSION...]", "the releases to take out (default: all)")
    .addOption(contentOption())
    .addOption(configOption())
    .addHelpText("after", examples("remove acme-parcels 1.2.1"))
    .action(async (name, wanted, flags) => {
      const { remove } = await import("../../../src/commands/remove.ts");
      const removed = await remove(name, wanted, { ...flags, ...SURROUNDINGS });
      print(`${removed.name}: removed ${removed.versions.join(", ")}`);
      if (removed.kept) print(`What you wrote is still in ${removed.kept}.`);
    });
}
