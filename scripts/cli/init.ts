import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { init as initialise } from "../../src/commands/init/index.ts";
import { checkOutput } from "../../src/site/host/output.ts";
import { log, print } from "./output.ts";
import { ownCommand } from "./shell.ts";

export async function init(source: string | undefined, flags: { package?: string }): Promise<void> {
  const folder = realpathSync(".");
  const { files, remarks, isRepository } = await initialise({ folder, source, name: flags.package, log });
  for (const { path, outcome } of files) {
    const shown = relative(folder, path);
    print(outcome === "wrote" ? `Wrote ${shown}` : `Kept  ${shown}, which was there already`);
  }
  const [command, out] = [ownCommand(), isFree("dist") ? "" : " --out changebook-site"];
  const lines = [
    ...remarks.flatMap((remark) => ["", ...remark.split("\n")]),
    "",
    "To see the site:",
    `  ${command} ingest`,
    `  ${command} build${out}`,
    `  ${command} preview${out}`,
    "",
    "To publish it, with new releases added each day:",
    `  1. ${isRepository ? "In the repository on GitHub," : "Make a repository on GitHub, and"} set Settings > Pages > Source to "GitHub Actions".`,
    `  2. Commit these files, but not ${out ? "changebook-site" : "dist"}/, and push.`,
  ];
  for (const line of lines) print(line);
}

/** A project's own `dist` often holds its wheels or its compiled code. */
function isFree(out: string): boolean {
  try {
    checkOutput(out);
    return true;
  } catch {
    return false;
  }
}
