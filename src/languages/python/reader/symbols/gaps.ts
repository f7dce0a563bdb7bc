import { byText, distinct, groupBy } from "../../../../model/order.ts";
import type { Gap } from "../../../../model/snapshot.ts";
import { listUnreadableStars } from "../names/exports.ts";
import type { Context } from "./context.ts";

/** The public paths whose meaning lies in a file that cannot be read. */
export function listGaps({ program, surface, reached }: Context): Gap[] {
  const found: Gap[] = [];
  for (const [id, { module }] of surface.namespaces) {
    if (module.open) found.push({ file: module.file, reason: module.open, paths: [`${id}.*`] });
    // Where `__all__` names them one by one, they are among the unknown definitions below.
    if (module.listed?.complete && !module.unreadable) continue;
    for (const { file, unreadable = "" } of listUnreadableStars(program, module)) {
      found.push({ file, reason: unreadable, paths: [`${id}.*`] });
    }
  }
  for (const [target, paths] of surface.paths) {
    if (target.kind === "unknown")
      found.push({ file: target.file, reason: target.reason, paths: paths.flatMap(({ path }) => withNested(path)) });
  }
  for (const [id, target] of reached) {
    if (target.kind === "unknown") found.push({ file: target.file, reason: target.reason, paths: [id] });
  }
  return [...groupBy(found, (gap) => gap.file).values()]
    .map((gaps) => ({ ...gaps[0], paths: distinct(gaps.flatMap((gap) => gap.paths)).sort(byText) }))
    .sort((a, b) => byText(a.file, b.file));
}

/** What is named like a class may hold other classes. */
function withNested(path: string): string[] {
  return /\.[A-Z]\w*$/.test(path) ? [path, `${path}.*`] : [path];
}
