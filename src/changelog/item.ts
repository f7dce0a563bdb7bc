import type { Edge } from "../compare/edge.ts";
import type { Finding } from "../compare/findings.ts";
import { targetOf } from "../compare/wording.ts";
import type { Change, Item, Sentence } from "../model/change.ts";
import { groupBy } from "../model/order.ts";
import { listOf, say } from "../model/sentence.ts";
import { itemFingerprint } from "./fingerprint.ts";
import { allFindings, type Happening, severityOf, topicOf } from "./happening.ts";
import { reachedChanges, reachRemarks } from "./reach.ts";
import { whoOf } from "./who.ts";

/** `advised`: its entry has no advice that holds for all its items, so the item gives its own. */
export function itemOf(happening: Happening, edge: Edge, advised: boolean): Item {
  const { lead } = happening;
  const advice = advised ? adviceOf(happening) : undefined;
  return {
    id: itemFingerprint(happening),
    title: titleOf([happening], edge),
    severity: severityOf(happening),
    target: lead.delta.place && targetOf(lead.delta.place),
    before: lead.before,
    after: lead.after ?? renamedTo(happening)?.after,
    prose: lead.delta.facet === "docs" || undefined,
    docs: lead.docs ?? happening.findings.find((finding) => finding.docs)?.docs,
    remarks: [
      ...remarksOf(happening, edge),
      ...(lead.delta.facet === "docs" ? [] : reachRemarks(happening.findings)),
      ...(advice ? [advice] : []),
    ],
    changes: changesOf(allFindings(happening)),
  };
}

/** The title of happenings that share a rule and an edit. A harmless cause says why it breaks all the same. */
export function titleOf(happenings: [Happening, ...Happening[]], edge: Edge): Sentence {
  const [first] = happenings;
  const title = first.lead.title(
    whoOf(
      happenings.map(({ lead }) => lead),
      edge,
    ),
  );
  const shifts = first.echoes.some(({ lead }) => lead.delta.facet === "position" && lead.severity === "breaking");
  return shifts && first.lead.severity !== "breaking" ? say`${title}, which moves other positional parameters` : title;
}

function renamedTo({ lead, echoes }: Happening): Finding | undefined {
  return lead.successor?.renamed ? echoes.find((echo) => topicOf(echo.lead) === "added")?.lead : undefined;
}

export function adviceOf(happening: Happening): Sentence | undefined {
  const severity = severityOf(happening);
  return [happening.lead, ...allFindings(happening)].find((finding) => finding.severity === severity && finding.advice)
    ?.advice;
}

/** The echoes that a reader should know of. The rest are among the item's changes. */
function remarksOf(happening: Happening, edge: Edge): Sentence[] {
  const newName = renamedTo(happening);
  const isWhole = ({ delta }: Finding): number =>
    Number(delta.facet === "symbol" && delta.place.symbol.twin?.role === "main");
  // A variant such as `PodPatch` is a resource of its own to its users.
  const variants = happening.findings.filter(
    (finding) => finding !== happening.lead && isWhole(finding) && finding.delta.place?.symbol.twin?.variant,
  );
  const echoes = [...variants, ...happening.echoes.map(({ lead }) => lead)]
    .sort((a, b) => isWhole(b) - isWhole(a))
    .filter((echo) => echo !== newName && echo.delta.facet !== "docs" && !echo.delta.place?.parameter?.plumbing);
  const byEdit = groupBy(echoes, (echo) =>
    echo.delta.facet === "symbol" ? "symbols" : `${echo.rule.id} ${echo.edit}`,
  );
  return [...byEdit.values()].map((findings) => {
    const [first] = findings;
    if (first.delta.facet !== "symbol") return say`${first.title(whoOf(findings, edge))}.`;
    const named = findings.flatMap((finding) => whoOf([finding], edge).names);
    return say`With ${listOf(named, 5)}.`;
  });
}

function changesOf(findings: Finding[]): Change[] {
  const changes = findings.flatMap((finding) => [changeOf(finding), ...reachedChanges(finding, changeOf(finding))]);
  // A shared schema is judged in each direction, often alike.
  return findings.some(({ delta }) => delta.place?.reach)
    ? [...new Map(changes.map((one) => [JSON.stringify(one), one])).values()]
    : changes;
}

function changeOf({ rule, delta, severity, before, after, successor }: Finding): Change {
  return {
    rule: rule.id,
    subject: delta.subject,
    severity,
    target: delta.place && targetOf(delta.place),
    before,
    after,
    successor:
      successor &&
      [successor.target.symbol, successor.target.member, successor.target.parameter, ...(successor.target.field ?? [])]
        .filter(Boolean)
        .join("."),
  };
}
