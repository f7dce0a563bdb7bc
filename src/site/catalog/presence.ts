import { splitPath } from "../../model/id.ts";
import type { Snapshot } from "../../model/snapshot.ts";

/** How a family or namespace stands in the release that the reference shows. Otherwise it is shown as `lastSeen`. */
export type Presence =
  | { state: "current" }
  | { state: "removed"; lastSeen: string; goneIn: string }
  /** It is still there, under the symbol `to`. */
  | { state: "moved"; lastSeen: string; to: string }
  /** It can still be imported, but is not offered as public. */
  | { state: "unlisted"; lastSeen: string }
  /** The file that would hold it could not be read. */
  | { state: "unread"; lastSeen: string }
  /** It is only in a later pre-release or yanked release. */
  | { state: "ahead"; lastSeen: string };

/** Why `id`, which an older release had, is not in `snapshot`. */
export function describeAbsence(id: string, snapshot: Snapshot, lastSeen: string, goneIn: string): Presence {
  const [parent, name] = splitPath(id);
  if (snapshot.gaps.some(({ paths }) => paths.includes(id) || paths.includes(`${parent}.*`))) {
    return { state: "unread", lastSeen };
  }
  if (Object.hasOwn(snapshot.namespaces.get(parent)?.unlisted ?? {}, name)) return { state: "unlisted", lastSeen };
  return { state: "removed", lastSeen, goneIn };
}
