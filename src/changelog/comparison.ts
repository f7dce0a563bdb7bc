import { edgeBetween } from "../compare/edge.ts";
import type { Comparison, Flag } from "../model/change.ts";
import { distinct } from "../model/order.ts";
import type { Manifest } from "../model/release.ts";
import { emptySnapshot, type Snapshot } from "../model/snapshot.ts";
import { entriesOf } from "./entries.ts";

/** One end of a comparison. */
export interface Edition {
  version: string | null;
  snapshot: Snapshot;
  manifest: Manifest;
}

export function compareReleases(name: string | null, before: Edition | null, after: Edition): Comparison {
  const old = before?.snapshot ?? emptySnapshot(after.snapshot.language);
  const filesChanged = countChanged(before?.manifest ?? new Map(), after.manifest);
  const unread = distinct([...old.gaps, ...after.snapshot.gaps].map(({ file }) => file));
  const unseen = unread.filter((file) => before?.manifest.get(file) !== after.manifest.get(file));
  return {
    package: name,
    from: before?.version ?? null,
    to: after.version,
    first: before === null,
    coverage: { complete: unread.length === 0, filesChanged, filesSeen: filesChanged - unseen.length },
    flags: unread.length > 0 ? [unreadFlag(unread)] : [],
    entries: entriesOf(edgeBetween(old, after.snapshot)),
  };
}

function unreadFlag(files: string[]): Flag {
  const named = files.length > 3 ? `${files.slice(0, 3).join(", ")} and ${files.length - 3} more` : files.join(", ");
  return {
    id: "unread-files",
    message: `Changes in ${named} are unknown: ${files.length > 1 ? "they" : "it"} could not be read.`,
  };
}

function countChanged(before: Manifest, after: Manifest): number {
  const [old, next] = [versionless(before), versionless(after)];
  return distinct([...old.keys(), ...next.keys()]).filter((path) => old.get(path) !== next.get(path)).length;
}

/** A wheel's metadata folders carry the version in their names, but hold the same files from release to release. */
function versionless(manifest: Manifest): Manifest {
  return new Map([...manifest].map(([path, hash]) => [path.replace(/^[^/]+\.(dist-info|data)\//, ".$1/"), hash]));
}
