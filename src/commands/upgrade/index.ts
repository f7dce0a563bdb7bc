// What upgrading a project's dependencies touches.
import { statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { loadListedPair, soleListedRelease } from "../../content/ingest/pair.ts";
import type { PackageUpgrade, ProjectUpgrade } from "../../impact/hit.ts";
import { type Codebase, openCodebase } from "../../impact/index.ts";
import { languageOfRegistry } from "../../languages/index.ts";
import type { Comparison } from "../../model/change.ts";
import { memoized } from "../../model/memoized.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { compareVersions } from "../../model/version.ts";
import { normalName } from "../../sources/names.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { compareEnds, comparePair } from "../diff/compare.ts";
import { buildImpactOptions } from "../impact.ts";
import { explainError } from "../messages.ts";
import type { CommandOptions } from "../options.ts";
import { type Dependency, listDependencies } from "./dependencies.ts";
import { findHarmless, touchesLine } from "./harmless.ts";

export interface UpgradeOptions extends CommandOptions {
  /** Each is NAME or NAME@VERSION. */
  to?: string[];
  since?: string;
}

/** One package at one version, with each project of a workspace that has it so. */
interface Step {
  name: string;
  registry: string;
  from?: string;
  to: string;
  users: Dependency[];
}

export async function upgrade(place: string, options: UpgradeOptions): Promise<ProjectUpgrade> {
  const { log, since } = options;
  const folder = resolve(options.folder, place);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Problem(`${place}: there is no such folder.`, "Name the folder of your project.");
  const all = await listDependencies(folder, log);
  if (all.length === 0)
    throw new Problem(
      `${place}: no dependency on a registry's package was found.`,
      "Name a folder with a requirements.txt, a pyproject.toml or a package.json. For other code, use changebook impact.",
    );
  const earlier = since === undefined ? undefined : await listDependencies(folder, () => {}, since);
  const steps = planSteps(all, earlier, options.to ?? []);
  const codebases = new Map<string, Codebase>();
  const packages: PackageUpgrade[] = [];
  const listings: ReturnType<typeof listEnds>[] = [];

  async function compare(step: Step, [old, next]: [ListedRelease, ListedRelease]): Promise<PackageUpgrade> {
    const pair = await loadListedPair(old, next, { folder, log });
    const { snapshot } = pair.before;
    const codebase =
      codebases.get(snapshot.language) ?? (await openCodebase(snapshot, [folder], buildImpactOptions(options)));
    codebases.set(snapshot.language, codebase);
    const analyze = (comparison: Comparison, after: Snapshot): ReturnType<Codebase["analyze"]> =>
      codebase.analyze(comparison, snapshot, after, (file) => usesStep(file, step, all, folder));
    // Both comparisons have the same warnings.
    const own = { folder, log: memoized(log) };
    let impact = analyze(await compareEnds(pair, own), pair.after.snapshot);
    // The releases in between only add advice, which nobody needs where no line is touched.
    if (impact.hits.length > 0) impact = analyze(await comparePair(pair, own), pair.after.snapshot);
    const harmless = touchesLine(impact) ? await findHarmless(pair, analyze, folder) : undefined;
    const commands = earlier ? [] : distinct(step.users.map((one) => one.formatCommand(next.version ?? step.to)));
    return { package: step.name, impact, harmless, commands };
  }

  for (const [index, step] of steps.entries()) {
    // The next few are listed and downloaded while this one is read.
    for (const [ahead, one] of steps.slice(index, index + 4).entries()) {
      listings[index + ahead] ??= listEnds(one, folder, log);
      listings[index + ahead]?.catch(() => {});
    }
    try {
      const ends = await listings[index];
      if (!ends) continue;
      log(`[${index + 1}/${steps.length}] ${step.name} ${step.from} → ${ends[1].version}`);
      packages.push(await compare(step, ends));
    } catch (error) {
      const problem = explainError(error);
      if (!problem) throw error;
      packages.push({ package: step.name, error: `${problem.lines.join(" ")} ${problem.hint}`.trim() });
    }
  }
  return { packages, current: steps.length - packages.length };
}

/** Nothing where there is nowhere to move to. */
async function listEnds(
  { name, registry, from, to }: Step,
  folder: string,
  log: CommandOptions["log"],
): Promise<[ListedRelease, ListedRelease] | undefined> {
  if (from === undefined)
    throw new Problem(
      "Its version is not known: no file pins it, and it is not installed.",
      "Lock or install the project.",
    );
  if (from === to) return undefined;
  const next = await soleListedRelease(`${registry}:${name}@${to}`, { folder, log });
  const order = compareVersions(from, next.version ?? "");
  if (order === 0 || (order > 0 && to === "latest")) return undefined;
  const old = await soleListedRelease(`${registry}:${name}@${from}`, { folder, log });
  for (const one of [old, next]) one.listing?.prefetch();
  return [old, next];
}

function planSteps(all: Dependency[], earlier: Dependency[] | undefined, targets: string[]): Step[] {
  const versions = new Map<Dependency, string | undefined>();
  for (const target of targets) {
    const [, name = target, version] = /^(@?[^@=]+)(?:@|==)(.+)$/.exec(target) ?? [];
    const named = all.filter((one) => one.name === normalName(name, languageOfRegistry(one.registry)));
    if (named.length === 0)
      throw new Problem(
        `--to ${target}: the project does not depend on ${name}.`,
        `It depends on ${distinct(all.map((one) => one.name)).join(", ")}.`,
      );
    for (const one of named) versions.set(one, version);
  }
  const steps = (targets.length ? [...versions.keys()] : all).flatMap((one): Step[] => {
    const { name, registry, version, folder } = one;
    if (!earlier) return [{ name, registry, from: version, to: versions.get(one) ?? "latest", users: [one] }];
    const was = earlier.find((old) => old.name === name && old.registry === registry && old.folder === folder);
    const to = versions.get(one) ?? version;
    return was?.version && to ? [{ name, registry, from: was.version, to, users: [one] }] : [];
  });
  return [...groupBy(steps, ({ registry, name, from, to }) => `${registry} ${name} ${from} ${to}`).values()].flatMap(
    (same) => same.slice(0, 1).map((first) => ({ ...first, users: same.flatMap(({ users }) => users) })),
  );
}

/** A file goes by the nearest project around it that asks for the package. */
function usesStep(file: string, { name, registry, users }: Step, all: Dependency[], root: string): boolean {
  const [nearest] = all
    .filter((one) => one.name === name && one.registry === registry && file.startsWith(join(root, one.folder, sep)))
    .sort((a, b) => b.folder.length - a.folder.length);
  return users.some(({ folder }) => folder === nearest?.folder);
}
