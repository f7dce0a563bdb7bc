import type { Edge } from "../../compare/edge.ts";
import type { Finding } from "../../compare/findings.ts";
import { nestedName } from "../../compare/place.ts";
import { type Gravity, type Severity, type Target, worstGravity, worstOf } from "../../model/change.ts";
import { withoutCondition } from "../../model/id.ts";
import { groupBy } from "../../model/order.ts";
import { familyOf, isRecord } from "../../model/symbol.ts";

/** One thing that happened to the API: the findings that say it of each sibling, and the change groups that it caused. */
export interface ChangeGroup {
  /** The finding that speaks for it. */
  lead: Finding;
  findings: Finding[];
  echoes: ChangeGroup[];
}

/** Folds the findings that say one thing of a family's siblings, or of a member and the classes that inherit it. */
export function foldSiblings(findings: Finding[]): ChangeGroup[] {
  const keyOf = (finding: Finding, family: string): string =>
    JSON.stringify([family, slotOf(finding), topicOf(finding), ownEdit(finding)]);
  const declared = new Set(findings.map((finding) => keyOf(finding, familyAt(finding))));
  const groups = groupBy(findings, (finding) => {
    const { place } = finding.delta;
    const declarer = (place?.nested?.holder?.member ?? place?.member)?.inheritedFrom;
    const inherited = declarer === undefined ? undefined : keyOf(finding, declarer);
    return inherited && declared.has(inherited) ? inherited : keyOf(finding, familyAt(finding));
  });
  return [...groups.values()].map((group) => ({ lead: findLead(group), findings: group, echoes: [] }));
}

export function allFindings(changeGroup: ChangeGroup): Finding[] {
  return [...changeGroup.findings, ...changeGroup.echoes.flatMap(allFindings)];
}

export function severityOf(changeGroup: ChangeGroup): Severity {
  return worstOf(allFindings(changeGroup).map(({ severity }) => severity));
}

export function gravityOf(changeGroup: ChangeGroup): Gravity {
  return worstGravity(allFindings(changeGroup));
}

export function topicOf({ rule }: Finding): string {
  return rule.topic ?? rule.facet;
}

/** The family of the finding's symbol, or where the finding is about a path or about no symbol, its subject. */
export function familyAt({ delta }: Finding): string {
  if (!delta.place || delta.facet === "path") return delta.subject;
  const family = delta.place.path === delta.place.symbol.id ? familyOf(delta.place.symbol) : delta.place.path;
  return withoutCondition(family);
}

/** The member and parameter. A constructor's parameter and a field of that name are one slot, as siblings need. */
export function slotOf({ delta: { place } }: Finding): string {
  if (place?.nested) return Object.values(nestedName(place)).filter(Boolean).join(" ");
  return [place?.member?.name, place?.parameter?.name].filter((name) => name !== undefined).join(".");
}

/** Whether a symbol came or went while the rest of its family stayed, so that the family's name would mislead. */
export function isLoneSibling({ delta }: Finding, edge: Edge): boolean {
  if (delta.facet !== "symbol" || !delta.place.symbol.twin || delta.place.symbol.twin.role === "main") return false;
  return edge.oldFamilies.has(familyOf(delta.place.symbol)) && edge.newFamilies.has(familyOf(delta.place.symbol));
}

/** A class has several bases, and a sweep is no part of another edit to the same slot: this keeps them apart. */
function ownEdit({ rule, delta, edit, sweep }: Finding): string | undefined {
  // A schema's field can lose one value and gain another, or have several constraints changed, and each is news.
  if (
    delta.place?.constraint ||
    delta.place?.member?.http?.mediaType ||
    delta.facet === "feature" ||
    delta.facet === "label" ||
    delta.facet === "address"
  )
    return `${rule.id} ${edit}`;
  if (delta.place?.branches) return rule.id;
  return sweep || delta.facet === "base" ? `${rule.id} ${edit}` : undefined;
}

const ROLES = ["main", "args", "dict", "output"];

function findLead(group: [Finding, ...Finding[]]): Finding {
  const worst = worstOf(group.map(({ severity }) => severity));
  const rank = ({ severity, delta: { place } }: Finding): number =>
    (severity === worst ? 0 : 1000) +
    ((place?.nested?.holder?.member ?? place?.member)?.inheritedFrom ? 100 : 0) +
    (place?.symbol.twin?.variant || (place && withoutCondition(place.path) !== place.path) ? 50 : 0) +
    ROLES.indexOf(place?.symbol.twin?.role ?? "main") * 2 +
    (place && Boolean(place.parameter) === isRecord(place.symbol) ? 1 : 0);
  return group.reduce((best, finding) => (rank(finding) < rank(best) ? finding : best));
}

/** Where the cause of an echo is looked for. */
export interface Scene {
  edge: Edge;
  /** The change groups of one family. */
  within(family: string): ChangeGroup[];
  /** The change group in which a symbol went. */
  removalOf(id: string): ChangeGroup | undefined;
  renameOnto(target: Target): ChangeGroup | undefined;
  supported: ReadonlyMap<ChangeGroup, ChangeGroup>;
}
