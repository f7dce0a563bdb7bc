import { Command } from "commander";
import { terminalSafe } from "../../src/report/terminal.ts";
import { withoutCredentials } from "../../src/sources/credentials.ts";
import { changebookVersion } from "../../src/system/version.ts";
import { buildCommand } from "./commands/build.ts";
import { changelogCommand } from "./commands/changelog.ts";
import { checkCommand } from "./commands/check.ts";
import { devCommand } from "./commands/dev.ts";
import { diffCommand } from "./commands/diff.ts";
import { historyCommand } from "./commands/history.ts";
import { impactCommand } from "./commands/impact.ts";
import { ingestCommand } from "./commands/ingest.ts";
import { initCommand } from "./commands/init.ts";
import { mergeCommand } from "./commands/merge.ts";
import { previewCommand } from "./commands/preview.ts";
import { removeCommand } from "./commands/remove.ts";
import { upgradeCommand } from "./commands/upgrade.ts";
import { examples } from "./options.ts";

/** The commands and their options. Each command's code loads when it runs, so that `--help` is quick. */
export function createProgram(): Command {
  const program = new Command("changebook")
    .description("Release notes and an API reference, worked out from a package's releases.")
    .version(changebookVersion(), "-V, --version", "print changebook's version")
    .helpOption("-h, --help", "print this help")
    .helpCommand("help [COMMAND]", "print a command's help")
    // Otherwise `ingest --version 1.0` would print changebook's version, and succeed.
    .enablePositionalOptions()
    .showHelpAfterError("Add --help to see the usage.")
    .configureOutput({ outputError: (text, write) => write(terminalSafe(withoutCredentials(text))) })
    .exitOverride()
    .addHelpText("after", examples("diff pypi:click@8.1.8 pypi:click@8.2.0", 'ingest "pypi:click@>=8"', "build"));

  diffCommand(program);
  initCommand(program);
  ingestCommand(program);
  removeCommand(program);
  mergeCommand(program);
  buildCommand(program);
  devCommand(program);
  previewCommand(program);
  historyCommand(program);
  checkCommand(program);
  changelogCommand(program);
  impactCommand(program);
  upgradeCommand(program);
  return program;
}
