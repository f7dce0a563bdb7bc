// The lost exports that are no plain removal.

import type { DeltaOf } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import type { Verdict } from "../../../compare/verdict.ts";
import { declaration, symbolPhrase } from "../../../compare/wording.ts";
import { splitPath } from "../../../model/id.ts";
import { perObject } from "../../../model/memoized.ts";
import { groupBy } from "../../../model/order.ts";
import { code, formatList, say } from "../../../model/sentence.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import { formatSpecifier, REQUIRED, STAR } from "./module-path.ts";

const indexStars = perObject(({ symbols }: Snapshot) =>
  groupBy(
    [...symbols.values()].filter(({ name }) => name.startsWith(STAR)),
    (star) => star.namespace,
  ),
);

export function judgeLostExport({ facet, place }: DeltaOf<"symbol" | "path">, edge: Edge): Verdict | undefined {
  const { path, symbol } = place;
  const [module, name] = splitPath(path);
  // A global interface mostly adds to one that the platform has, and which stays.
  if (module === "globalThis" && symbol.members && (symbol.kind === "object" || symbol.kind === "interface")) {
    const names = formatList(symbol.members.map((member) => code(member.name)));
    return {
      severity: "breaking",
      alone: true,
      title: () => say`The package no longer declares ${names} on the global ${code(name)}`,
      advice: say`Declare what you need of it yourself.`,
    };
  }
  if (name !== REQUIRED) return starVerdict(path, edge);
  const start = say`${code("require")} of ${code(module)} no longer gives`;
  if (facet === "path") {
    return {
      severity: "breaking",
      title: () => say`${start} ${symbolPhrase(symbol, edge)} itself`,
      advice: say`Use ${code("import")}, or take it from the module by name.`,
    };
  }
  if (!edge.after.namespaces.has(module)) return undefined;
  return {
    severity: "breaking",
    title: () => say`${start} a value of its own`,
    advice: say`Take what you need from the module by name.`,
    before: declaration(symbol, edge),
  };
}

/** A name that seems gone may come from a package that is exported whole, and that was not read. */
function starVerdict(path: string, edge: Edge): Verdict | undefined {
  const [namespace, name] = splitPath(path);
  if (name === "default" || name.endsWith("=")) return undefined;
  if (name.startsWith(STAR)) {
    if (!edge.arrivals.some((symbol) => symbol.namespace === namespace)) return undefined;
    const from = code(formatSpecifier(name.slice(STAR.length)));
    return {
      severity: "caution",
      edit: name,
      title: (subject) => say`${subject.owners} no longer exports everything from ${from}`,
      advice: say`Its new exports may stand in for those. Import any others from ${from}.`,
    };
  }
  const packages = (indexStars(edge.after).get(namespace) ?? []).map((star) =>
    formatSpecifier(star.name.slice(STAR.length)),
  );
  if (packages.length === 0) return undefined;
  const from = formatList(packages.map(code));
  return {
    severity: "caution",
    edit: packages.join(),
    title: (subject) =>
      say`${subject.all} ${subject.verb("is", "are")} no longer declared here, but may come from ${from}`,
    advice: say`Everything from ${from} is exported too. Check that what you use is there.`,
  };
}
