// From change groups to the groups that become entries. Only a head joins different severities.

import { parentPath } from "../../model/id.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { type ChangeGroup, familyAt, gravityOf, severityOf, slotOf } from "./change-group.ts";

export interface Group {
  changeGroups: [ChangeGroup, ...ChangeGroup[]];
  /** Its edits differ, so only the rule's summary is true of them all. */
  summed?: true;
  /** The first speaks for all, and the others are what went with it. */
  headed?: true;
}

/** A rule with more entries than this, none breaking, has them summed up in one. */
const MOST_OF_A_RULE = 3;

/** Past this many entries for new members, those of one namespace share a line. */
const MOST_ADDITIONS = 40;

export function groupByEdit(changeGroups: ChangeGroup[]): Group[] {
  const heads = changeGroups.filter(({ lead }) => lead.covers);
  const byHead = groupBy(changeGroups, (one) =>
    one.lead.covers
      ? one
      : heads.find(
          ({ lead }) => one.lead.rule.kind === "removed" && one.lead.delta.subject.startsWith(lead.covers ?? ""),
        ),
  );
  const headed = heads.map(
    (head): Group => ({
      changeGroups: [head, ...(byHead.get(head) ?? []).filter((one) => one !== head)],
      headed: true,
    }),
  );
  const alone = (byHead.get(undefined) ?? []).map((changeGroup): Group => ({ changeGroups: [changeGroup] }));
  return [...headed, ...sumUp(byNamespaceIfMany(merge(merge(alone, sameEditElsewhere), sameOwners)))];
}

/** Joins the groups that have one key. Those without a key stay as they are. */
function merge(groups: Group[], keyOf: (group: Group) => unknown[] | undefined, summed?: true): Group[] {
  const joined = groupBy(groups, (group) => JSON.stringify(keyOf(group)) ?? group);
  return [...joined.values()].map(([first, ...others]) =>
    others.length
      ? { changeGroups: [...first.changeGroups, ...others.flatMap((group) => group.changeGroups)], summed }
      : first,
  );
}

function verdictOf({ changeGroups: [first] }: Group): unknown[] {
  return [first.lead.rule.id, first.lead.severity, severityOf(first), gravityOf(first).internal];
}

function editOf(group: Group): unknown[] {
  return [...verdictOf(group), group.changeGroups[0].lead.edit];
}

function namespaceOf({ changeGroups: [{ lead }] }: Group): string | undefined {
  return lead.delta.facet === "path" ? parentPath(lead.delta.subject) : lead.delta.place?.symbol.namespace;
}

/** The same edit to the same name in many places; sweeps, whatever the names; and symbols, by namespace. */
function sameEditElsewhere(group: Group): unknown[] | undefined {
  const { lead } = group.changeGroups[0];
  const { place, facet } = lead.delta;
  if (!place || lead.alone) return undefined;
  if (lead.sweep || facet === "docs") return editOf(group);
  const name = (place.parameter ?? place.member)?.name;
  if (facet === "symbol" || facet === "path") return [...editOf(group), "in", namespaceOf(group)];
  return [...editOf(group), Boolean(place.parameter), name];
}

/** The same edit to several names, all in the same places. */
function sameOwners(group: Group): unknown[] | undefined {
  const leads = group.changeGroups.map(({ lead }) => lead);
  if (leads.some((lead) => lead.sweep || !slotOf(lead))) return undefined;
  const owners = leads.map(
    (lead) => `${familyAt(lead)} ${lead.delta.place?.parameter ? lead.delta.place.member?.name : "."}`,
  );
  return [...editOf(group), distinct(owners).sort()];
}

function byNamespaceIfMany(groups: Group[]): Group[] {
  const addsMembers = ({ changeGroups: [{ lead }] }: Group): boolean =>
    lead.rule.kind === "added" && slotOf(lead) !== "";
  if (groups.filter(addsMembers).length <= MOST_ADDITIONS) return groups;
  return merge(
    groups,
    (group) => (addsMembers(group) && canSumUp(group) ? [...verdictOf(group), namespaceOf(group)] : undefined),
    true,
  );
}

function sumUp(groups: Group[]): Group[] {
  const keyOf = (group: Group): string => JSON.stringify(verdictOf(group));
  const candidates = groupBy(
    groups.filter((group) => canSumUp(group) && group.changeGroups[0].lead.rule.kind !== "added"),
    keyOf,
  );
  return merge(
    groups,
    (group) => ((candidates.get(keyOf(group))?.length ?? 0) > MOST_OF_A_RULE ? verdictOf(group) : undefined),
    true,
  );
}

function canSumUp({ changeGroups: [first] }: Group): boolean {
  return first.lead.rule.summary !== undefined && severityOf(first) !== "breaking";
}
