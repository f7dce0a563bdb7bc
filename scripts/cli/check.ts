import { statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { entryNamed } from "../../src/commands/check/entries.ts";
import { locateSubject } from "../../src/commands/check/locations.ts";
import { readWorkingPair, type WorkingPair } from "../../src/commands/check/working-tree.ts";
import { loadWrittenSources } from "../../src/commands/check/written-notes.ts";
import type { Config } from "../../src/config/load.ts";
import { releaseVersion } from "../../src/content/ingest/naming.ts";
import { type Pair, readPair } from "../../src/content/ingest/pair.ts";
import { Problem } from "../../src/model/problem.ts";
import type { Ends } from "../../src/model/snapshot.ts";
import { BUMPS, bumped, stepBetween } from "../../src/model/version.ts";
import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { judgeComparison } from "../../src/notes/gate/verdict.ts";
import { withWaivers } from "../../src/notes/gate/waivers.ts";
import { withWritings, writingsFor } from "../../src/notes/written/attach.ts";
import { type CheckFormat, renderCheck } from "../../src/report/check/index.ts";
import type { Checked } from "../../src/report/check/outline.ts";
import { releasesIn } from "../../src/sources/local.ts";
import { isSchemaName } from "../../src/sources/schema-file.ts";
import { log, usesColour } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

interface CheckFlags extends ConfigFlags {
  format: CheckFormat;
  package?: string;
  release?: string;
  from?: string;
}

export async function check(old: string | undefined, next: string | undefined, flags: CheckFlags): Promise<void> {
  const config = configFor(flags, true);
  const policy = config.check ?? {};
  const pair = await pairOf(old, next, config, flags);
  const { name, path, entry, baseline } = pair;
  const { language } = pair.after.snapshot;
  const version = (given: string, flag: string): string => {
    if (stepBetween(given, given).kind !== "unnumbered") return releaseVersion(given, flag, language);
    throw new Problem(
      `${flag}: "${given}" is no version.`,
      `Give one such as 1.2.0${flag === "--release" ? ", or major, minor or patch" : ""}.`,
    );
  };
  const from = flags.from === undefined ? pair.before.version : version(flags.from, "--from");
  const bump = BUMPS.find((one) => one === flags.release?.toLowerCase());
  const to = bump
    ? bumped(from ?? "", bump)
    : flags.release === undefined
      ? pair.after.version
      : version(flags.release, "--release");
  if (to === undefined)
    throw new Problem(
      `--release ${bump} needs the old version, which its source does not state.`,
      "Give it with --from VERSION.",
    );

  const ends: Ends = { before: pair.before.snapshot, after: pair.after.snapshot };
  const derived = compareReleases(name, { ...pair.before, version: from }, { ...pair.after, version: to });
  const folder = path && (statSync(path).isFile() ? dirname(path) : path);
  const writings = writingsFor(derived, await loadWrittenSources(pair, config, entry, folder));
  const announced = withWritings(
    derived,
    writings,
    () => ends,
    (warning) => log(`warning: ${warning}`),
  );
  const checked: Checked = {
    ...judgeComparison(
      withWaivers(announced, () => ends, policy),
      policy,
    ),
    baseline,
    isTree: next === undefined || path === resolve("."),
    placeOf(target) {
      const place = path === undefined ? undefined : locateSubject(target, path, ends);
      return (
        place && { ...place, file: relative(process.env.GITHUB_WORKSPACE || ".", place.file).replaceAll(sep, "/") }
      );
    },
  };
  process.stdout.write(renderCheck(checked, flags.format, { colour: usesColour() }));
  if (!checked.passed) process.exitCode ??= 1;
}

async function pairOf(
  old: string | undefined,
  next = ".",
  config: Config,
  flags: CheckFlags,
): Promise<Pair & Partial<WorkingPair>> {
  const options = { folder: ".", name: flags.package, exclude: [config.content], references: config.references, log };
  if (old === undefined) return readWorkingPair(config, options);
  const pair = await readPair(old, next, options);
  return { ...pair, path: isWorkingTree(next) ? resolve(next) : undefined, entry: entryNamed(config, pair.name) };
}

/** A schema or a folder of files, as against an archive or a folder of those. */
function isWorkingTree(source: string): boolean {
  const stats = /^(pypi|npm|git):/i.test(source) ? undefined : statSync(source, { throwIfNoEntry: false });
  return stats?.isDirectory() ? releasesIn(source).length === 0 : stats !== undefined && isSchemaName(source);
}
