import { byText } from "../model/order.ts";
import type { Form, Release } from "../model/release.ts";
import { parseWheelName, versionOfArchive } from "./names.ts";

/** Best first: the nearer to what users install, the better. */
const FORMS: readonly Form[] = ["wheel", "sdist", "tarball", "git", "folder", "patch"];

type Shape = Pick<Release, "form" | "archive">;

/** A fixed order among the forms of one release, best first, so that the same one is kept whichever comes first. */
export function byPreference(a: Shape, b: Shape): number {
  return FORMS.indexOf(a.form) - FORMS.indexOf(b.form) || byArchive(a.archive, b.archive);
}

/** The same order, as far as the names of archives tell it. */
export function byArchive(a = "", b = ""): number {
  return archiveRank(a) - archiveRank(b) || buildNumber(b) - buildNumber(a) || byText(a, b);
}

/** Whether two wheels are built for different platforms, and so may differ without either being wrong. */
export function areOtherBuilds(a: Shape, b: Shape): boolean {
  const [one, other] = [a, b].map(({ archive }) => parseWheelName(archive ?? "")?.tags);
  return one !== undefined && other !== undefined && one !== other;
}

function archiveRank(archive: string): number {
  const tags = parseWheelName(archive)?.tags;
  if (tags !== undefined) return /py3\d*-none-any$/.test(tags) ? 0 : tags.endsWith("-any") ? 1 : 2;
  if (versionOfArchive(archive) !== undefined) return 3;
  return archive ? 4 : 5;
}

/** Of two wheels that are otherwise alike, installers take that with the higher build tag. */
function buildNumber(archive: string): number {
  return Number(/^\d+(?=[^-]*(-[^-]+){3}$)/.exec(parseWheelName(archive)?.tags ?? "")?.[0] ?? -1);
}
