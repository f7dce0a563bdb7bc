import { diffSources } from "../../src/ingest/diff.ts";
import { isAtLeast } from "../../src/model/change.ts";
import { renderReport } from "../../src/report/index.ts";
import { log, usesColour } from "./output.ts";

interface DiffFlags {
  format: "text" | "markdown" | "json";
  failOn?: "breaking" | "caution";
  package?: string;
}

export async function diff(before: string, after: string, { format, failOn, package: name }: DiffFlags): Promise<void> {
  const comparison = await diffSources(before, after, { folder: ".", name, log });
  process.stdout.write(`${renderReport(comparison, format, { colour: usesColour() }).trimEnd()}\n`);
  if (failOn && comparison.entries.some(({ severity }) => isAtLeast(severity, failOn))) process.exitCode ??= 1;
}
