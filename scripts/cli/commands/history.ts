import type { Command } from "commander";
import { configOption, contentOption, examples, filled, formatOption } from "../options.ts";
import { SURROUNDINGS } from "../output.ts";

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
    .action(async (subject, { format, ...flags }) => {
      const { history } = await import("../../../src/commands/history.ts");
      const { renderHistory } = await import("../../../src/report/history.ts");
      process.stdout.write(renderHistory(await history(subject, { ...flags, ...SURROUNDINGS }), format));
    });
}
