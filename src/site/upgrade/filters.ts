import type { Edge } from "../../compare/edge.ts";
import { type Finding, judgeChanges } from "../../compare/findings.ts";
import { type Entry, isAtLeast, SEVERITIES } from "../../model/change.ts";
import { perObject } from "../../model/memoized.ts";
import { stabilityOfPath } from "../../model/stability.ts";
import { buildEntries } from "../../notes/entries/entries.ts";
import type { Filters } from "./messages.ts";
import type { NetChange } from "./net-change.ts";

const findingsOf = perObject(judgeChanges);

/** Changes are filtered before they are grouped, so that no title counts or names what is hidden. */
export function filtered({ edge, comparison }: NetChange, { namespace, severity, stability }: Filters): Entry[] {
  const regrouped = (): Entry[] => {
    const shown = findingsOf(edge).filter(
      (finding) =>
        (!namespace || namespaceOf(finding) === namespace) && (!stability || stabilityOf(finding, edge) === stability),
    );
    return buildEntries(edge, shown);
  };
  const least = SEVERITIES.find((one) => one === severity) ?? "compatible";
  return (namespace || stability ? regrouped() : comparison.entries).filter((one) => isAtLeast(one.severity, least));
}

function namespaceOf({ delta }: Finding): string | undefined {
  return delta.facet === "namespaceDeprecated" ? delta.subject : delta.place?.symbol.namespace;
}

/** What the user relied on decides: the old side's tag, where there is an old side. */
function stabilityOf(finding: Finding, edge: Edge): string {
  const { place } = finding.delta;
  const { symbol, member, parameter } = place?.old ?? place ?? {};
  const id = namespaceOf(finding) ?? "";
  const namespace = edge.before.namespaces.get(id) ?? edge.after.namespaces.get(id);
  const parts = [parameter ?? place?.parameter, member ?? place?.member, symbol, namespace];
  return parts.find((part) => part?.stability)?.stability ?? stabilityOfPath(symbol?.id ?? id) ?? "stable";
}
