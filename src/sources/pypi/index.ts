import { languageOfRegistry } from "../../languages/index.ts";
import { byText } from "../../model/order.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { compareVersions } from "../../model/version.ts";
import { openArchive } from "../archive/index.ts";
import { isArchiveName, normaliseVersion, parseWheelName } from "../names.ts";
import { byArchive } from "../preference.ts";
import type { ListedRelease, SourceOptions } from "../source.ts";
import { download } from "./download.ts";
import { type Listed, listFiles } from "./listing.ts";
import type { IndexFile } from "./page.ts";
import { allows, parseRequirement, type Requirement } from "./requirement.ts";

type Versioned = Listed & { version: string };

/** The releases of `pypi:NAME@VERSIONS`, given without its `pypi:`, oldest first. */
export async function listPypiReleases(text: string, options: SourceOptions): Promise<ListedRelease[]> {
  const requirement = parseRequirement(text);
  const { name, exact } = requirement;
  const hasExact = (files: IndexFile[]): boolean =>
    exact !== undefined && files.some(({ filename }) => allows(requirement, versionOf(filename, name) ?? "", true));
  const files = (await listFiles(name, options.hasty ? (last) => last.length > 0 : hasExact, options))
    .map((file) => ({ ...file, version: versionOf(file.filename, name) ?? "" }))
    .filter(({ version }) => allows({ name, clauses: [] }, version, true))
    .sort((a, b) => compareVersions(a.version, b.version));

  const releases: [Versioned, ...Versioned[]][] = [];
  for (const file of files.filter(({ version }) => allows(requirement, version, options.pre ?? false))) {
    const last = releases.at(-1);
    if (last && compareVersions(last[0].version, file.version) === 0) last.push(file);
    else releases.push([file]);
  }
  if (releases.length === 0) throw noRelease(`pypi:${text}`, requirement, files);
  const offered = releases.filter((release) => release.some(({ yanked }) => yanked === undefined));
  const plain = releases.filter(([{ version }]) => compareVersions(version, exact ?? "") === 0);
  const narrowed = (requirement.isLatest ? [offered, releases] : exact ? [plain, releases] : []).find(
    ({ length }) => length,
  );
  return (narrowed?.slice(-1) ?? releases).map((release) => ({
    ...buildListedRelease(name, release),
    listOthers: () => listPypiReleases(name, { ...options, pre: false, hasty: true }),
  }));
}

/** The version of a wheel or sdist of the named project. An sdist's name may hold dashes, and so may its version. */
function versionOf(filename: string, name: string): string | undefined {
  if (!isArchiveName(filename) || /[/\\]/.test(filename)) return undefined;
  const wheel = parseWheelName(filename);
  if (wheel) return packageSlug(wheel.name) === name ? wheel.version : undefined;
  const stem = filename.replace(/(\.tar)?\.\w+$/i, "");
  const dash = [...stem.matchAll(/-/g)].find(({ index }) => packageSlug(stem.slice(0, index)) === name);
  return dash && normaliseVersion(stem.slice(dash.index + 1));
}

function buildListedRelease(name: string, files: [Versioned, ...Versioned[]]): ListedRelease {
  // A release is withdrawn only when all its files are.
  const isYanked = ({ yanked }: Versioned): number => Number(yanked !== undefined);
  const [best] = files.sort((a, b) => isYanked(a) - isYanked(b) || byArchive(a.filename, b.filename));
  const sdist = files.find(({ filename }) => !parseWheelName(filename));
  let pending: Promise<Buffer> | undefined;
  return {
    origin: `pypi:${name}@${best.version}`,
    language: languageOfRegistry("pypi"),
    name,
    version: best.version,
    archive: best.filename,
    date: files.flatMap(({ date }) => date ?? []).sort(byText)[0],
    listing: {
      form: parseWheelName(best.filename) ? "wheel" : "sdist",
      yanked: best.yanked,
      isStale: best.url === undefined,
      prefetch() {
        pending ??= download(best.client, best);
        // A failure is reported when the release's turn comes.
        pending.catch(() => {});
      },
    },
    fingerprint: best.hash && (() => `${best.hash?.hex} ${best.filename}`),
    sources: sdist && sdist !== best ? buildListedRelease(name, [sdist]) : undefined,
    async open() {
      const archive = pending ?? download(best.client, best);
      pending = undefined;
      return openArchive(await archive, best.filename);
    },
  };
}

function noRelease(source: string, requirement: Requirement, files: Versioned[]): Problem {
  const versions = [...new Set(files.map(({ version }) => version))];
  if (versions.length === 0) {
    return new Problem(`${source}: the index lists no wheel or sdist of it.`, "Check pip's index URL.");
  }
  const latest = `The latest on the index: ${versions.slice(-5).join(", ")}.`;
  return versions.some((version) => allows(requirement, version, true))
    ? new Problem(`${source} matches only pre-releases.`, `Name one exactly, or ingest with --pre. ${latest}`)
    : new Problem(`${source} matches no release.`, latest);
}
