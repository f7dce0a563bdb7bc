import { sep } from "node:path";
import { readPair } from "../content/ingest/pair.ts";
import { checkPaths } from "../impact/files.ts";
import type { Impact } from "../impact/hit.ts";
import { type ImpactOptions, openCodebase } from "../impact/index.ts";
import { comparePair } from "./diff/compare.ts";
import { fromFolder, showPath } from "./messages.ts";
import type { CommandOptions } from "./options.ts";

/** Which lines of the code at `paths` an upgrade touches. */
export async function impact(old: string, next: string, paths: string[], options: CommandOptions): Promise<Impact> {
  const { folder, log } = options;
  const places = paths.map((path) => fromFolder(path, folder));
  // Before the releases are fetched, which may take a while.
  checkPaths(places);
  const sourceOptions = { folder, name: options.package, log };
  const pair = await readPair(old, next, sourceOptions);
  const codebase = await openCodebase(pair.before.snapshot, places, buildImpactOptions(options));
  return codebase.analyze(await comparePair(pair, sourceOptions), pair.before.snapshot, pair.after.snapshot);
}

export function buildImpactOptions({ folder, log }: CommandOptions): ImpactOptions {
  return { log, show: (file) => showPath(file, folder).replaceAll(sep, "/") };
}
