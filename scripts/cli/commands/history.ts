import type { Command } from "commander";
import { configOption, contentOption, examples, filled, formatOption } from "../options.ts";

export function historyCommand(program: Command): void {
  program
    .command("history")
    .description("say when a symbol or member came, changed and went")
    .argument("<SUBJECT>", "its path, any alias, or an end of the path that nothing else has", filled)
    .addOption(formatOption())
    .addOption(contentOption())
    .option("--package <NAME>", "the one package to look in (default: all)", filled)
    .addOption(configOption())
    .addHelpText("after", examples("history click.Option.prompt", "history Client.close --package httpx --format json"))
    .action(async (subject, flags) => (await import("../history.ts")).history(subject, flags));
}
