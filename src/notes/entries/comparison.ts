import type { Evidence } from "../../compare/evidence.ts";
import { edgeBetween } from "../../compare/match.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Comparison, Flag } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { type Manifest, versionlessPath } from "../../model/release.ts";
import { formatList, say, sentenceText } from "../../model/sentence.ts";
import { emptySnapshot, type Gap, type Snapshot } from "../../model/snapshot.ts";
import { flagged } from "../flags/index.ts";
import { buildEntries } from "./entries.ts";

/** One end of a comparison. */
export interface Edition {
  version: string | null;
  snapshot: Snapshot;
  manifest: Manifest;
  /** As `Release.yanked`. */
  yanked?: string;
  /** As `Release.deprecated`. */
  deprecated?: string;
  /** That of the reader, for a stored release. Missing: today's. */
  revision?: number;
}

export function compareReleases(
  name: string | null,
  before: Edition | null,
  after: Edition,
  evidence?: Evidence,
): Comparison {
  const old = before?.snapshot ?? emptySnapshot(after.snapshot.language);
  const filesChanged = countChanged(before?.manifest ?? new Map(), after.manifest);
  const { revision, semantics } = LANGUAGES[after.snapshot.language];
  const outdated = [before, after].find((one) => (one?.revision ?? revision) !== revision);
  if (before && outdated && (before.revision ?? revision) !== (after.revision ?? revision)) {
    const coverage = { complete: false, filesChanged, filesSeen: 0 };
    const unknown = { package: name, from: before.version, to: after.version, first: false, coverage, entries: [] };
    const alone = { ...after, oldPaths: [], newPaths: [], before: after.snapshot, after: after.snapshot };
    return flagged({ ...unknown, flags: [outdatedFlag(outdated.version)] }, alone);
  }
  const gaps = [...old.gaps, ...after.snapshot.gaps];
  const unread = distinct(gaps.map(({ file }) => file));
  const unseen = unread.filter((file) => before?.manifest.get(file) !== after.manifest.get(file));
  const comparison = {
    package: name,
    from: before?.version ?? null,
    to: after.version,
    first: before === null,
    coverage: { complete: unread.length === 0, filesChanged, filesSeen: filesChanged - unseen.length },
    flags: unread.length > 0 ? [unreadFlag(gaps)] : [],
    promisesTypes: semantics.promisesTypes?.(old) || undefined,
    entries: buildEntries(edgeBetween(old, after.snapshot, evidence)),
  };
  const [oldPaths, newPaths] = [[...(before?.manifest.keys() ?? [])], [...after.manifest.keys()]];
  return flagged(comparison, {
    oldPaths,
    newPaths,
    before: old,
    after: after.snapshot,
    yanked: after.yanked,
    deprecated: after.deprecated,
  });
}

function outdatedFlag(version: string | null): Flag {
  return {
    id: "outdated-reading",
    message: `What changed is unknown: an older changebook read ${version}, and its files are not stored to be read again. Ingest ${version} again from its source.`,
  };
}

function unreadFlag(gaps: Gap[]): Flag {
  const places = distinct(gaps.map(({ file, reason }) => `${file} (${reason.replace(/\.$/, "")})`));
  return { id: "unread-files", message: sentenceText(say`Changes may be hidden in ${formatList(places)}.`) };
}

function countChanged(before: Manifest, after: Manifest): number {
  const [old, next] = [versionless(before), versionless(after)];
  return distinct([...old.keys(), ...next.keys()]).filter((path) => old.get(path) !== next.get(path)).length;
}

function versionless(manifest: Manifest): Manifest {
  return new Map([...manifest].map(([path, hash]) => [versionlessPath(path), hash]));
}
