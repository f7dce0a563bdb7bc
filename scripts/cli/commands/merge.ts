import type { Command } from "commander";
import { configOption, contentOption, examples, filled } from "../options.ts";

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
    .action(async (folders, flags) => (await import("../merge.ts")).merge(folders, flags));
}
