// Files of some kind that a release has and the one before it lacked.
import type { Comparison, Sentence } from "../../model/change.ts";
import { versionlessPath } from "../../model/release.ts";
import { code, formatList, say } from "../../model/sentence.ts";
import type { ReleaseFacts } from "./flag.ts";

/** The new paths that `isOfKind` picks, as a list. A first release has nothing to be new against. */
export function arrivals(
  { first }: Comparison,
  evidence: ReleaseFacts,
  isOfKind: (path: string) => boolean,
): Sentence | undefined {
  const known = new Set(evidence.oldPaths.map(versionlessPath));
  const fresh = evidence.newPaths.filter((path) => isOfKind(path) && !known.has(versionlessPath(path)));
  if (first || fresh.length === 0) return undefined;
  const doubt = changesForm(evidence) ? " (only one of the two releases is a wheel, which may explain it)" : "";
  return say`${formatList(fresh.sort().map(code))}${doubt}`;
}

/** Whether a built release is set against a source tree, so that their files differ whatever the publisher did. */
export function changesForm({ oldPaths, newPaths }: ReleaseFacts): boolean {
  const isWheel = (paths: string[]): boolean => paths.some((path) => /^[^/]+\.dist-info\/METADATA$/.test(path));
  return isWheel(oldPaths) !== isWheel(newPaths);
}
