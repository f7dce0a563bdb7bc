import { readFileSync } from "node:fs";
import { perObject } from "../../model/memoized.ts";
import { isPrerelease } from "../../model/version.ts";
import { sha256 } from "../../system/hash.ts";
import { packagePath } from "../../system/paths.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import { type OpenPackage, packageUrl, releaseUrl, type Scope } from "../catalog/links.ts";
import { COMPARE_PATH, pageUrl } from "../urls.ts";
import { releaseMarks } from "../views/marks.ts";
import { namespaceNoun } from "../views/nouns.ts";
import type { Setup } from "./messages.ts";
import { computeReach, wholeReleases } from "./releases.ts";
import { buildUpgradeFiles } from "./shards.ts";

export interface UpgradeView {
  kind: "upgrade";
  /** What this package calls a namespace. */
  namespaceTitle: string;
  name: string;
  /** Newest first. */
  options: { version: string; label: string }[];
  releases: string;
  /** Missing where there are not two releases to compare. */
  setup?: Setup;
}

const filesOf = perObject((scope: Scope) =>
  perObject((comparisons: Comparisons) => buildUpgradeFiles(scope, comparisons)),
);

export function upgradeView(scope: Scope, comparisons: Comparisons): UpgradeView {
  const releases = wholeReleases(scope.stored);
  const options = releases.map((release) => ({
    version: release.version,
    label: [release.version, ...releaseMarks(release).map(({ label }) => `(${label})`)].join(" "),
  }));
  return {
    kind: "upgrade",
    namespaceTitle: namespaceNoun(scope).one.replace(/^./, (letter) => letter.toUpperCase()),
    name: scope.stored.name,
    options: options.reverse(),
    releases: packageUrl(scope, "releases"),
    setup: releases.length > 1 ? buildSetup(scope, comparisons) : undefined,
  };
}

/** The guide that ends in a release, or for the oldest, starts from it. Missing where it cannot be compared. */
export function upgradeUrl(scope: Scope, version: string): string | undefined {
  const versions = wholeReleases(scope.stored).map((release) => release.version);
  if (versions.length < 2 || !versions.includes(version)) return undefined;
  return `${packageUrl(scope, "compare")}?${new URLSearchParams({ [version === versions[0] ? "from" : "to"]: version })}`;
}

/** The worker and every package's files, by their paths under `COMPARE_PATH`. */
export function upgradeFiles(packages: OpenPackage[]): Map<string, () => Uint8Array> {
  const { name, code } = worker();
  const shards = packages
    .filter(({ scope }) => wholeReleases(scope.stored).length > 1)
    .flatMap(({ scope, comparisons }) =>
      [...filesOf(scope)(comparisons).files].map(([file, make]) => [`${scope.stored.slug}/${file}`, make] as const),
    );
  return new Map([[name, () => code], ...shards]);
}

function buildSetup(scope: Scope, comparisons: Comparisons): Setup {
  const { base, stored } = scope;
  const releases = wholeReleases(stored);
  const reach = computeReach(scope, comparisons);
  return {
    base,
    slug: stored.slug,
    name: stored.name,
    folder: pageUrl(base, `${COMPARE_PATH}/${stored.slug}`),
    index: filesOf(scope)(comparisons).index,
    worker: pageUrl(base, COMPARE_PATH) + worker().name,
    releases: releases.map(({ version }) => ({
      version,
      href: releaseUrl(scope, version),
      prerelease: isPrerelease(version),
      reach: reach.get(version),
    })),
    newest: (releases.indexOf(scope.shown) > 0 ? scope.shown : releases.at(-1))?.version ?? "",
    partial: stored.releases.filter((release) => !releases.includes(release)).map(({ version }) => version),
  };
}

function worker(): { name: string; code: Uint8Array } {
  const code = readFileSync(packagePath("lib", "compare-worker.js"));
  return { name: `worker.${sha256(code).slice(0, 8)}.js`, code };
}
