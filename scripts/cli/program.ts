import { Command, InvalidArgumentError, Option } from "commander";
import { terminalSafe } from "../../src/report/terminal.ts";
import { changebookVersion } from "../../src/system/version.ts";

const SOURCES = `Sources:
  pypi:NAME[@VERSION or RANGE]    releases on pip's index
  git:REPO@REF[:SUBPATH]          a ref, or a pattern of tags such as v4.*
  a .whl, .tar.gz, .tgz or .zip   one release
  a folder                        a project, or a folder of releases or diff pages
  any other file, or -            a patch or a saved diff page`;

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
    .configureOutput({ outputError: (text, write) => write(terminalSafe(text)) })
    .exitOverride()
    .addHelpText("after", examples("diff pypi:click@8.1.8 pypi:click@8.2.0", 'ingest "pypi:click@>=8"', "build"));

  program
    .command("diff")
    .description("say what changed between two releases, or in a patch")
    .argument("<OLD>", "the source of the old release; or alone, a patch or diff page (- reads standard input)")
    .argument("[NEW]", "the source of the new release")
    .addOption(formatOption())
    .addOption(
      new Option("--fail-on <SEVERITY>", "exit 1 if an entry is at least this severe").choices(["breaking", "caution"]),
    )
    .addOption(packageOption())
    .addHelpText("after", `\n${SOURCES}`)
    .addHelpText("after", examples("diff pypi:click@8.1.8 pypi:click@8.2.0", "diff git:.@v1.2.0 . --fail-on breaking"))
    .action(async (before, after, flags) => (await import("./diff.ts")).diff(before, after, flags));

  program
    .command("ingest")
    .description("add releases to the content folder")
    .argument("[SOURCE...]", "where the releases are (default: the packages in the config)")
    .addOption(contentOption())
    .addOption(packageOption())
    .option("--release <VERSION>", "the version, where the source has none or it should differ", filled)
    .option("--from <VERSION>", "the old version of a patch that does not say", filled)
    .option("--pre", "include pre-releases in a range or pattern")
    .option("--replace", "replace a stored release that has other content")
    .addOption(configOption())
    .addHelpText("after", `\n${SOURCES}`)
    .addHelpText("after", examples('ingest "pypi:click@>=8,<9"', 'ingest "git:.@v*:sdk"', "ingest . --release 2.0.0"))
    .action(async (sources, flags) => (await import("./ingest.ts")).ingest(sources, flags));

  program
    .command("build")
    .description("build the static site from the content folder")
    .addOption(contentOption())
    .addOption(outOption())
    .addOption(baseOption())
    .option("--site <URL>", "the address that the site is served from", webAddress)
    .addOption(configOption())
    .addHelpText("after", examples("build", "build --site https://example.com --base /changes/"))
    .action(async (flags) => (await import("./site.ts")).build(flags));

  program
    .command("dev")
    .description("serve the site on this machine, straight from the content folder")
    .addOption(contentOption())
    .addOption(baseOption())
    .addOption(portOption())
    .addOption(configOption())
    .addHelpText("after", examples("dev --port 3000"))
    .action(async (flags) => (await import("./site.ts")).dev(flags));

  program
    .command("preview")
    .description("serve the built site on this machine")
    .addOption(outOption())
    .addOption(portOption())
    .addHelpText("after", examples("preview --out public"))
    .action(async (flags) => (await import("./site.ts")).preview(flags));

  program
    .command("history")
    .description("say when a symbol or member came, changed and went")
    .argument("<SUBJECT>", "its path, any alias, or an end of the path that nothing else has", filled)
    .addOption(formatOption())
    .addOption(contentOption())
    .option("--package <NAME>", "the one package to look in (default: all)", filled)
    .addOption(configOption())
    .addHelpText("after", examples("history click.Option.prompt", "history Client.close --package httpx --format json"))
    .action(async (subject, flags) => (await import("./history.ts")).history(subject, flags));

  return program;
}

function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  changebook ${line}`).join("\n")}`;
}

function formatOption(): Option {
  return new Option("--format <FORMAT>", "how to write it").choices(["text", "markdown", "json"]).default("text");
}

function packageOption(): Option {
  const description = "the package's name, where the source has none or it should differ";
  return new Option("--package <NAME>", description).argParser(filled);
}

function contentOption(): Option {
  return new Option("--content <DIR>", 'the content folder (default: "content")').argParser(filled);
}

function configOption(): Option {
  return new Option("--config <FILE>", 'the config (default: "changebook.config.yaml", if any)').argParser(filled);
}

function outOption(): Option {
  return new Option("--out <DIR>", "the folder of the built site").argParser(filled).default("dist");
}

function baseOption(): Option {
  return new Option("--base <PATH>", 'the path that the site is served under (default: "/")');
}

function portOption(): Option {
  return new Option("--port <PORT>", "the port to serve on; 0 takes any free one").argParser((value) => {
    if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  });
}

/** An unset shell variable gives an empty value, which as a path would mean the working folder. */
function filled(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("It is empty.");
}

function webAddress(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("Give a URL such as https://example.com.");
}
