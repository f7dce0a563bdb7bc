import { resolve } from "node:path";
import type { Command } from "commander";
import { showPath } from "../../../src/commands/messages.ts";
import { counted } from "../../../src/model/sentence.ts";
import { baseOption, configOption, contentOption, examples, outOption, webAddress } from "../options.ts";
import { print, SURROUNDINGS } from "../output.ts";
import { ownCommand, quote } from "../shell.ts";

export function buildCommand(program: Command): void {
  program
    .command("build")
    .description("build the static site from the content folder")
    .addOption(contentOption())
    .addOption(outOption())
    .addOption(baseOption())
    .option("--site <URL>", "the address that the site is served from", webAddress)
    .option("--strict", "exit 1 on a warning about the docs")
    .addOption(configOption())
    .addHelpText("after", examples("build", "build --site https://example.com --base /changes/"))
    .action(async (flags) => {
      const { build } = await import("../../../src/commands/build.ts");
      const { pages, out } = await build({ ...flags, ...SURROUNDINGS });
      const outFlag = out === resolve("dist") ? "" : ` --out ${quote(showPath(out))}`;
      print(`Built ${counted(pages, "page")} in ${showPath(out)}.`);
      print(`To look at the site, run: ${ownCommand()} preview${outFlag}`);
    });
}
