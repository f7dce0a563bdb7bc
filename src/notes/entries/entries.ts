import type { Edge } from "../../compare/edge.ts";
import { type Finding, judgeChanges } from "../../compare/findings.ts";
import { type Entry, worstGravity } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { sentenceText } from "../../model/sentence.ts";
import { foldSiblings } from "./change-group.ts";
import { swallowEchoes } from "./echoes.ts";
import { entryFingerprint } from "./fingerprint.ts";
import { type Group, groupByEdit } from "./groups.ts";
import { buildAdvice, buildItem, buildTitle } from "./item.ts";
import { buildSections } from "./sections.ts";
import { describeSubject } from "./subject-phrase.ts";

/** The changelog of an edge, in reading order. Every change is in exactly one entry. */
export function buildEntries(edge: Edge, findings: Finding[] = judgeChanges(edge)): Entry[] {
  const changeGroups = swallowEchoes(foldSiblings(findings), edge);
  const entries = groupByEdit(changeGroups).map((group) => buildEntry(group, edge));
  return buildSections(entries).flatMap((section) => section.entries);
}

function buildEntry({ changeGroups, summed }: Group, edge: Edge): Entry {
  const leads = changeGroups.map(({ lead }) => lead);
  const { rule } = changeGroups[0].lead;
  const advice = changeGroups.map(buildAdvice);
  const shared = distinct(advice.map((one) => sentenceText(one ?? []))).length === 1;
  const items = changeGroups.map((changeGroup) => buildItem(changeGroup, edge, !shared));
  return {
    id: entryFingerprint(items),
    kind: rule.kind,
    ...worstGravity(items),
    title: summed && rule.summary ? rule.summary(describeSubject(leads, edge)) : buildTitle(changeGroups, edge),
    sweep: summed ?? changeGroups[0].lead.sweep,
    advice: shared ? advice[0] : undefined,
    items,
  };
}
