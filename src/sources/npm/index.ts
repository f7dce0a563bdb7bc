import semver from "semver";
import { languageOfRegistry } from "../../languages/index.ts";
import { flag } from "../../model/facts.ts";
import { Problem } from "../../model/problem.ts";
import { compareVersions, isPrerelease } from "../../model/version.ts";
import { openArchive } from "../archive/index.ts";
import { HASTY_SECONDS } from "../retry.ts";
import type { ListedRelease, SourceOptions } from "../source.ts";
import { type Catalogue, type Client, download, loadCatalogue, type Published } from "./registry.ts";
import { npmSettings } from "./settings.ts";
import { type NpmSpec, parseNpmSpec } from "./spec.ts";

/** The releases of `npm:NAME@VERSIONS`, given without its `npm:`, oldest first. */
export async function listNpmReleases(
  text: string,
  { folder, pre = false, hasty, log }: SourceOptions,
): Promise<ListedRelease[]> {
  const spec = parseNpmSpec(text);
  const client: Client = { ...(await npmSettings(spec.name, folder)), name: spec.name, packumentCache: new Map(), log };
  if (hasty) client.options = { ...client.options, retry: { retries: 0 }, timeout: HASTY_SECONDS * 1000 };
  const exact = spec.type === "version" ? (semver.clean(spec.wanted, { loose: true }) ?? undefined) : undefined;
  const catalogue = await loadCatalogue(client, exact, hasty);
  const releases = matching(spec, catalogue, pre);
  if (releases.length === 0) throw noRelease(`npm:${text}`, spec, catalogue);
  return releases.map((release) => ({
    ...buildListedRelease(client, release, catalogue),
    listOthers: () => listNpmReleases(spec.name, { folder, hasty: true, log }),
  }));
}

function matching({ type, wanted }: NpmSpec, { releases, tags }: Catalogue, pre: boolean): Published[] {
  return releases.filter(({ version }) => {
    if (type === "tag") return tags[wanted] === version;
    if (type === "version") return semver.eq(version, wanted, { loose: true });
    return (
      (pre || !isPrerelease(version)) && semver.satisfies(version, wanted, { loose: true, includePrerelease: true })
    );
  });
}

function buildListedRelease(client: Client, release: Published, { isStale, tags }: Catalogue): ListedRelease {
  const { name } = client;
  const { version, date, deprecated } = release;
  const origin = `npm:${name}@${version}`;
  const language = languageOfRegistry("npm");
  let pending: Promise<Buffer> | undefined;
  return {
    origin,
    language,
    name,
    version,
    // As `npm pack` names it.
    archive: `${name.replace(/^@(.*)\//, "$1-")}-${version}.tgz`,
    date,
    listing: {
      form: "tarball",
      deprecated,
      pastLatest: flag(
        tags.latest !== undefined && !isPrerelease(version) && compareVersions(version, tags.latest) > 0,
      ),
      isStale,
      prefetch() {
        pending ??= download(client, release, isStale);
        // A failure is reported when the release's turn comes.
        pending.catch(() => {});
      },
    },
    fingerprint: release.hash ? () => `npm ${release.hash}` : undefined,
    async open() {
      const tarball = pending ?? download(client, release, isStale);
      pending = undefined;
      return { ...(await openArchive(await tarball, origin)), form: "tarball", language };
    },
  };
}

function noRelease(source: string, spec: NpmSpec, catalogue: Catalogue): Problem {
  const versions = catalogue.releases.map(({ version }) => version);
  if (versions.length === 0) {
    return new Problem(
      `${source}: the registry lists no release of it.`,
      "It may have been unpublished. Check its name.",
    );
  }
  const stable = versions.filter((version) => !isPrerelease(version));
  const latest = `The latest on the registry: ${(stable.length > 0 ? stable : versions).slice(-5).join(", ")}.`;
  if (spec.type === "tag") {
    const tags = Object.keys(catalogue.tags).slice(0, 5).join(", ") || "none";
    return new Problem(
      `${source}: "${spec.wanted}" is not a version, a range or a tag.`,
      `Its tags: ${tags}. ${latest}`,
    );
  }
  return matching(spec, catalogue, true).length > 0
    ? new Problem(`${source} matches only pre-releases.`, `Name one exactly, or ingest with --pre. ${latest}`)
    : new Problem(`${source} matches no release.`, latest);
}
