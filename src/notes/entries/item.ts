import type { Edge } from "../../compare/edge.ts";
import type { Finding } from "../../compare/findings.ts";
import { buildTarget } from "../../compare/wording.ts";
import { type Change, type Item, type Sentence, type Target, worstGravity } from "../../model/change.ts";
import { pathText } from "../../model/nested.ts";
import { groupBy } from "../../model/order.ts";
import { formatList, say } from "../../model/sentence.ts";
import { allFindings, type ChangeGroup, gravityOf, severityOf, topicOf } from "./change-group.ts";
import { itemFingerprint } from "./fingerprint.ts";
import { reachedChanges, reachRemarks } from "./reach.ts";
import { describeSubject } from "./subject-phrase.ts";

/** `advised`: its entry has no advice that holds for all its items, so the item gives its own. */
export function buildItem(changeGroup: ChangeGroup, edge: Edge, advised: boolean): Item {
  const { lead } = changeGroup;
  return {
    id: itemFingerprint(changeGroup),
    title: buildTitle([changeGroup], edge),
    ...gravityOf(changeGroup),
    target: lead.delta.place && buildTarget(lead.delta.place),
    before: lead.before,
    after: lead.after ?? renamedTo(changeGroup)?.after,
    prose: lead.delta.facet === "docs" || undefined,
    docs: lead.docs ?? changeGroup.findings.find((finding) => finding.docs)?.docs,
    notice: lead.notice,
    advice: advised ? buildAdvice(changeGroup) : undefined,
    example: lead.example,
    remarks: [
      ...collectRemarks(changeGroup, edge),
      ...(lead.delta.facet === "docs" ? [] : reachRemarks(changeGroup.findings)),
    ],
    changes: collectChanges(allFindings(changeGroup)),
  };
}

/** The title of change groups that share a rule and an edit. A harmless cause says why it breaks all the same. */
export function buildTitle(changeGroups: [ChangeGroup, ...ChangeGroup[]], edge: Edge): Sentence {
  const [first] = changeGroups;
  const title = first.lead.title(
    describeSubject(
      changeGroups.map(({ lead }) => lead),
      edge,
    ),
  );
  const shifts = first.echoes.some(({ lead }) => lead.delta.facet === "position" && lead.severity === "breaking");
  return shifts && first.lead.severity !== "breaking" ? say`${title}, which moves other positional parameters` : title;
}

function renamedTo({ lead, echoes }: ChangeGroup): Finding | undefined {
  return lead.renamedTo ? echoes.find((echo) => topicOf(echo.lead) === "added")?.lead : undefined;
}

export function buildAdvice(changeGroup: ChangeGroup): Sentence | undefined {
  const severity = severityOf(changeGroup);
  return [changeGroup.lead, ...allFindings(changeGroup)].find(
    (finding) => finding.severity === severity && finding.advice,
  )?.advice;
}

/** The echoes that a reader should know of. The rest are among the item's changes. */
function collectRemarks(changeGroup: ChangeGroup, edge: Edge): Sentence[] {
  const newName = renamedTo(changeGroup);
  const isWhole = ({ delta }: Finding): number =>
    Number(delta.facet === "symbol" && delta.place.symbol.twin?.role === "main");
  // A variant such as `PodPatch` is a resource of its own to its users.
  const variants = changeGroup.findings.filter(
    (finding) => finding !== changeGroup.lead && isWhole(finding) && finding.delta.place?.symbol.twin?.variant,
  );
  const echoes = [...variants, ...changeGroup.echoes.map(({ lead }) => lead)]
    .sort((a, b) => isWhole(b) - isWhole(a))
    .filter((echo) => echo !== newName && echo.delta.facet !== "docs" && !echo.delta.place?.parameter?.plumbing);
  const byEdit = groupBy(echoes, (echo) =>
    echo.delta.facet === "symbol" ? "symbols" : `${echo.rule.id} ${echo.edit}`,
  );
  return [...byEdit.values()].map((findings) => {
    const [first] = findings;
    if (first.delta.facet !== "symbol") return say`${first.title(describeSubject(findings, edge))}.`;
    const named = findings.flatMap((finding) => describeSubject([finding], edge).names);
    return say`With ${formatList(named, 5)}.`;
  });
}

function collectChanges(findings: Finding[]): Change[] {
  const changes = findings.flatMap((finding) => [
    buildChange(finding),
    ...reachedChanges(finding, buildChange(finding)),
  ]);
  // A shared schema is judged in each direction, often alike.
  return findings.some(({ delta }) => delta.place?.reach)
    ? [...new Map(changes.map((one) => [JSON.stringify(one), one])).values()]
    : changes;
}

function buildChange(finding: Finding): Change {
  const { rule, delta, before, after, successor, ignored, notice } = finding;
  return {
    rule: rule.id,
    subject: delta.subject,
    ...worstGravity([finding]),
    target: delta.place && buildTarget(delta.place),
    before,
    after,
    ...(successor && {
      successor: formatSubject({ ...successor.target, symbol: successor.path ?? successor.target.symbol }),
      successorTarget: successor.target,
      certain: successor.certain,
      sameMeaning: successor.sameMeaning,
    }),
    ignored,
    notice,
  };
}

function formatSubject({ symbol, member, parameter, field = [] }: Target): string {
  return pathText([symbol, member ?? [], parameter ?? [], field].flat());
}
