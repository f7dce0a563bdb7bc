import { statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { Config } from "../../config/load.ts";
import { releaseVersion } from "../../content/ingest/naming.ts";
import { type Pair, readPair } from "../../content/ingest/pair.ts";
import { Problem } from "../../model/problem.ts";
import type { Ends } from "../../model/snapshot.ts";
import { BUMPS, bumped, stepBetween } from "../../model/version.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";
import { judgeComparison, judgePull } from "../../notes/gate/verdict.ts";
import { withWaivers } from "../../notes/gate/waivers.ts";
import { collectEvidence, withWritings, writingsFor } from "../../notes/written/attach.ts";
import type { Checked } from "../../report/check/outline.ts";
import { parseGitSpec } from "../../sources/git/spec.ts";
import { releasesIn } from "../../sources/local.ts";
import { isSchemaName } from "../../sources/schema-file.ts";
import { type CommandOptions, resolveConfig } from "../options.ts";
import { withAdmissions } from "./commits.ts";
import { findPackageEntry } from "./entries.ts";
import { locateSubject } from "./locations.ts";
import { readWorkingPair, type WorkingPair } from "./working-tree.ts";
import { loadWrittenSources } from "./written-notes.ts";

interface CheckOptions extends CommandOptions {
  /** The new version, or the bump that is planned. */
  release?: string;
  from?: string;
  /** For a pull request: only a break that is neither announced nor accepted fails, whatever the version. */
  failOn?: "unannounced";
  /** What the paths of annotations start from. By default, the working folder. */
  workspace?: string;
}

/** Whether the version number is honest. `next` is by default the working tree, and `old` its last release. */
export async function check(
  old: string | undefined,
  next: string | undefined,
  options: CheckOptions,
): Promise<Checked> {
  const config = resolveConfig(options, true);
  const policy = config.check ?? {};
  const pair = await readCheckedPair(old, next ?? ".", config, options);
  const { name, path, entry, baseline } = pair;
  const { language } = pair.after.snapshot;
  const version = (given: string, flag: string): string => {
    if (stepBetween(given, given).kind !== "unnumbered") return releaseVersion(given, flag, language);
    throw new Problem(
      `${flag}: "${given}" is no version.`,
      `Give one such as 1.2.0${flag === "--release" ? ", or major, minor or patch" : ""}.`,
    );
  };
  const from = options.from === undefined ? pair.before.version : version(options.from, "--from");
  const bump = BUMPS.find((one) => one === options.release?.toLowerCase());
  const to = bump
    ? bumped(from ?? "", bump)
    : options.release === undefined
      ? pair.after.version
      : version(options.release, "--release");
  if (to === undefined)
    throw new Problem(
      `--release ${bump} needs the old version, which its source does not state.`,
      "Give it with --from VERSION.",
    );

  const ends: Ends = { before: pair.before.snapshot, after: pair.after.snapshot };
  const tree = path && (statSync(path).isFile() ? dirname(path) : path);
  const sources = await loadWrittenSources(pair, config, { folder: options.folder, entry, tree });
  const isPull = options.failOn === "unannounced";
  const writings = writingsFor({ from, to }, sources) ?? (isPull ? [] : undefined);
  const evidence = collectEvidence(writings, sources.own);
  const derived = compareReleases(name, { ...pair.before, version: from }, { ...pair.after, version: to }, evidence);
  const announced = withWritings(
    derived,
    writings,
    () => ends,
    (warning) => options.log(`warning: ${warning}`),
  );
  const base = old && /^git:/i.test(old) ? parseGitSpec(old.slice(4), options.folder).ref : undefined;
  const admitted = isPull && tree && base ? await withAdmissions(announced, ends, tree, base) : announced;
  const verdict = judgeComparison(
    withWaivers(admitted, () => ends, policy),
    policy,
  );
  return {
    ...(isPull ? judgePull(verdict) : verdict),
    baseline,
    isTree: next === undefined || path === resolve(options.folder),
    locate(target) {
      const place = path === undefined ? undefined : locateSubject(target, path, ends);
      return (
        place && { ...place, file: relative(options.workspace || options.folder, place.file).replaceAll(sep, "/") }
      );
    },
  };
}

async function readCheckedPair(
  old: string | undefined,
  next: string,
  config: Config,
  { folder, package: name, log }: CheckOptions,
): Promise<Pair & Partial<WorkingPair>> {
  const options = { folder, name, exclude: [config.content], references: config.references, log };
  if (old === undefined) return readWorkingPair(config, options);
  const pair = await readPair(old, next, options);
  const path = resolve(folder, next);
  const isTree = !/^(pypi|npm|git):/i.test(next) && isWorkingTree(path);
  return { ...pair, path: isTree ? path : undefined, entry: findPackageEntry(config, pair.name) };
}

/** A schema or a folder of files, as against an archive or a folder of those. */
function isWorkingTree(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() ? releasesIn(path).length === 0 : stats !== undefined && isSchemaName(path);
}
