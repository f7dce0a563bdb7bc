import { sep } from "node:path";
import { readPair } from "../../src/content/ingest/pair.ts";
import { checkPaths } from "../../src/impact/files.ts";
import { failsAt } from "../../src/impact/hit.ts";
import { analyzeImpact } from "../../src/impact/index.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { impactReport } from "../../src/report/impact.ts";
import { log, showPath, usesColour } from "./output.ts";

interface ImpactFlags {
  format: "text" | "markdown" | "json";
  failOn?: "breaking" | "caution";
  package?: string;
}

export async function impact(old: string, next: string, paths: string[], flags: ImpactFlags): Promise<void> {
  // Before the releases are fetched, which may take a while.
  checkPaths(paths);
  const { name, before, after } = await readPair(old, next, { folder: ".", name: flags.package, log });
  const show = (file: string): string => showPath(file).replaceAll(sep, "/");
  const found = await analyzeImpact(compareReleases(name, before, after), before.snapshot, after.snapshot, paths, {
    log,
    show,
  });
  if (flags.format === "json" && found.files.read === 0)
    log(`warning: no ${found.files.noun} was found, so nothing was checked`);
  process.stdout.write(impactReport(found, flags.format, { colour: usesColour() }));
  if (flags.failOn && failsAt(found, flags.failOn)) process.exitCode ??= 1;
}
