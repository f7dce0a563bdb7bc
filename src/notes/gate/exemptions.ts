import { listPaths, symbolAt } from "../../compare/paths.ts";
import type { Change, Target } from "../../model/change.ts";
import { parentPath } from "../../model/id.ts";
import type { Ends, Snapshot } from "../../model/snapshot.ts";
import type { Described } from "../../model/symbol.ts";
import type { Policy } from "./policy.ts";

/** The stability or pattern that exempts the changes, if each of them is exempt. */
export function findExemption(changes: Change[], ends: () => Ends, exempt: Policy["exempt"]): string | undefined {
  const { stability = [], paths = [] } = exempt ?? {};
  if (stability.length + paths.length === 0) return undefined;
  const { before, after } = ends();
  const symbolOf = ({ target }: Change): ReturnType<typeof symbolAt> =>
    target && (symbolAt(before, target.symbol) ?? symbolAt(after, target.symbol));
  // A shared schema is as stable as the operations that reach it, which are among the changes.
  const reached = changes.filter((change) => !symbolOf(change)?.shared);
  const grounds = (reached.length > 0 ? reached : changes).map((change) => {
    // What a release breaks, it cannot excuse by calling it unstable from now on.
    const sides = change.severity === "compatible" ? [before, after] : [before];
    const marks = sides.flatMap((side) => placesAround(change, side)).map((place) => place?.stability);
    const symbol = symbolOf(change);
    // A symbol that has a stable path too is not exempt by its unstable one.
    const routes =
      symbol && !change.rule.startsWith("path-") ? listPaths(symbol).filter((path) => path !== symbol.id) : [];
    const covering = (path: string): string | undefined => paths.find((pattern) => covers(pattern, path));
    const isWhole = symbol !== undefined && covering(symbol.id) !== undefined;
    const pattern = !isWhole || routes.every(covering) ? covering(change.subject) : undefined;
    return stability.find((level) => marks.includes(level)) ?? pattern;
  });
  return grounds.every(Boolean) ? grounds[0] : undefined;
}

/** The subject and all that encloses it, as far as one release has them. */
function placesAround({ target, subject }: Change, snapshot: Snapshot): (Described | undefined)[] {
  const symbol = target && symbolAt(snapshot, target.symbol);
  const namespaces: (Described | undefined)[] = [];
  for (let id = symbol?.namespace ?? (target ? "" : subject); id; id = parentPath(id)) {
    namespaces.push(snapshot.namespaces.get(id));
  }
  return target ? [...membersAt(target, snapshot), symbol, ...namespaces] : namespaces;
}

function membersAt({ symbol: id, member: name, parameter }: Target, snapshot: Snapshot): (Described | undefined)[] {
  const symbol = symbolAt(snapshot, id);
  const member = symbol?.members?.find((one) => one.name === name);
  const parameters = ((name === undefined ? symbol : member)?.signatures ?? []).flatMap((one) => one.parameters);
  return [parameters.find((one) => one.name === parameter), member];
}

/** A pattern covers the paths that it matches and all below them: `shop.labs` has `shop.labs.Cart`, but not `shop.labset`. */
function covers(pattern: string, path: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  if (!path.startsWith(first)) return false;
  const last = rest.pop();
  const endsAt = (index: number): boolean => /[./ ]$/.test(pattern) || !/[\p{L}\p{N}_-]/u.test(path.charAt(index));
  if (last === undefined) return endsAt(first.length);
  let at = first.length;
  for (const part of rest) {
    at = path.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  if (last === "") return true;
  for (at = path.indexOf(last, at); at >= 0; at = path.indexOf(last, at + 1)) if (endsAt(at + last.length)) return true;
  return false;
}
