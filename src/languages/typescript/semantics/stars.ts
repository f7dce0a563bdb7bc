// Other packages are not read, so a name that seems gone may come from one that is exported whole.

import type { Edge } from "../../../compare/edge.ts";
import type { Verdict } from "../../../compare/rule.ts";
import { splitPath } from "../../../model/id.ts";
import { groupBy } from "../../../model/order.ts";
import { code, formatList, say } from "../../../model/sentence.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { formatSpecifier, STAR } from "./module-path.ts";

const stars = new WeakMap<Snapshot, Map<string, ApiSymbol[]>>();

function starsIn(snapshot: Snapshot, namespace: string): ApiSymbol[] {
  const all = (): ApiSymbol[] => [...snapshot.symbols.values()].filter(({ name }) => name.startsWith(STAR));
  const known = stars.get(snapshot) ?? groupBy(all(), (star) => star.namespace);
  stars.set(snapshot, known);
  return known.get(namespace) ?? [];
}

/** The verdict on a lost path, where an `export *` leaves it open whether anything is lost. */
export function starVerdict(path: string, edge: Edge): Verdict | undefined {
  const [namespace, name] = splitPath(path);
  if (edge.after.language !== "typescript" || name === "default" || name.endsWith("=")) return undefined;
  if (name.startsWith(STAR)) {
    if (!edge.arrivals.some((symbol) => symbol.namespace === namespace)) return undefined;
    const from = code(formatSpecifier(name.slice(STAR.length)));
    return {
      severity: "caution",
      edit: name,
      title: (who) => say`${who.owners} no longer exports everything from ${from}`,
      advice: say`Its new exports may stand in for those. Import any others from ${from}.`,
    };
  }
  const packages = starsIn(edge.after, namespace).map((star) => formatSpecifier(star.name.slice(STAR.length)));
  if (packages.length === 0) return undefined;
  const from = formatList(packages.map(code));
  return {
    severity: "caution",
    edit: packages.join(),
    title: (who) => say`${who.all} ${who.verb("is", "are")} no longer declared here, but may come from ${from}`,
    advice: say`Everything from ${from} is exported too. Check that what you use is there.`,
  };
}
