// The options and help texts that several commands share.
import { InvalidArgumentError, Option } from "commander";

export const SOURCES = `
Sources:
  pypi:NAME[@VERSION or RANGE]    releases on pip's index; @latest is the newest
  npm:NAME[@VERSION or RANGE]     releases on npm's registry
  git:REPO@REF[:SUBPATH]          a ref, or a pattern of tags such as v4.*
  a .whl, .tar.gz, .tgz or .zip   one release
  a folder                        a project, or a folder of releases or diff pages
  a .json, .yaml or .yml          a schema
  any other file, or -            a patch or a saved diff page`;

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  changebook ${line}`).join("\n")}`;
}

export function formatOption(): Option {
  return new Option("--format <FORMAT>", "how to write it").choices(["text", "markdown", "json"]).default("text");
}

export function packageOption(): Option {
  const description = "the package's name, where the source has none or it should differ";
  return new Option("--package <NAME>", description).argParser(filled);
}

export function contentOption(): Option {
  return new Option("--content <DIR>", 'the content folder (default: "content")').argParser(filled);
}

export function configOption(): Option {
  return new Option("--config <FILE>", 'the config (default: "changebook.config.yaml", if any)').argParser(filled);
}

export function outOption(): Option {
  return new Option("--out <DIR>", "the folder of the built site").argParser(filled).default("dist");
}

export function baseOption(): Option {
  return new Option("--base <PATH>", 'the path that the site is served under (default: "/")');
}

export function portOption(): Option {
  return new Option("--port <PORT>", "the port to serve on; 0 takes any free one").argParser((value) => {
    if (/^\d+$/.test(value) && Number(value) <= 65535) return Number(value);
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  });
}

/** An unset shell variable gives an empty value, which as a path would mean the working folder. */
export function filled(value: string): string {
  if (value.trim()) return value;
  throw new InvalidArgumentError("It is empty.");
}

export function webAddress(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("Give a URL such as https://example.com.");
}

export function failOnOption(description = "exit 1 if an entry is at least this severe"): Option {
  return new Option("--fail-on <SEVERITY>", description).choices(["breaking", "caution"]);
}

export function verboseOption(): Option {
  return new Option("--verbose", "list every subject under its entry");
}

export function fixOption(): Option {
  return new Option("--fix", "apply the edits that are certain");
}

export function dryRunOption(): Option {
  return new Option("--dry-run", "print those edits as a patch, and change no file").implies({ fix: true });
}
