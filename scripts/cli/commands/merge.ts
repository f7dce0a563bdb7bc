import type { Command } from "commander";
import { counted } from "../../../src/model/sentence.ts";
import { configOption, contentOption, examples, filled } from "../options.ts";
import { print, SURROUNDINGS } from "../output.ts";
import { printIngested } from "./ingest.ts";

export function mergeCommand(program: Command): void {
  program
    .command("merge")
    .description("add other content folders to the content folder")
    .argument("<DIR...>", "content folders that were ingested apart", (folder, folders: string[] = []) => [
      ...folders,
      filled(folder),
    ])
    .addOption(contentOption())
    .addOption(configOption())
    .addHelpText("after", examples("merge parts/*", "merge python npm --content all"))
    .action(async (folders, flags) => {
      const { merge } = await import("../../../src/commands/merge.ts");
      const merged = await merge(folders, { ...flags, ...SURROUNDINGS });
      const { packages, copied, failures } = merged;
      printIngested(merged, copied > 0 ? [`Copied ${counted(copied, "file")} of your own.`] : []);
      if (packages.length + copied + failures === 0) print("Nothing new.");
    });
}
