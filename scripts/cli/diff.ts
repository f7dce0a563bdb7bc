import { isAtLeast } from "../../src/model/change.ts";
import { renderReport } from "../../src/report/index.ts";
import { log, usesColour } from "./output.ts";

interface DiffFlags {
  format: "text" | "markdown" | "json";
  failOn?: "breaking" | "caution";
  package?: string;
}

export async function diff(
  before: string,
  after: string | undefined,
  { format, failOn, package: name }: DiffFlags,
): Promise<void> {
  const options = { folder: ".", name, log };
  // A patch needs few of the readers, and loading takes much of its time.
  const comparison =
    after === undefined
      ? await (await import("../../src/commands/diff/patch.ts")).diffPatch(before, options)
      : await (await import("../../src/commands/diff/sources.ts")).diffSources(before, after, options);
  process.stdout.write(`${renderReport(comparison, format, { colour: usesColour() }).trimEnd()}\n`);
  if (failOn && comparison.entries.some(({ severity }) => isAtLeast(severity, failOn))) process.exitCode ??= 1;
}
