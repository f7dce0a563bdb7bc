import type { Edge } from "../compare/edge.ts";
import { type Finding, findingsOf } from "../compare/findings.ts";
import type { Entry } from "../model/change.ts";
import { distinct } from "../model/order.ts";
import { sentenceText } from "../model/sentence.ts";
import { swallowEchoes } from "./echoes.ts";
import { entryFingerprint } from "./fingerprint.ts";
import { type Group, groupsOf } from "./groups.ts";
import { foldTwins, severityOf } from "./happening.ts";
import { adviceOf, itemOf, titleOf } from "./item.ts";
import { sectionsOf } from "./sections.ts";
import { whoOf } from "./who.ts";

/** The changelog of an edge, in reading order. Every change is in exactly one entry. */
export function entriesOf(edge: Edge, findings: Finding[] = findingsOf(edge)): Entry[] {
  const happenings = swallowEchoes(foldTwins(findings), edge);
  const entries = groupsOf(happenings).map((group) => entryOf(group, edge));
  return sectionsOf(entries).flatMap((section) => section.entries);
}

function entryOf({ happenings, summed }: Group, edge: Edge): Entry {
  const leads = happenings.map(({ lead }) => lead);
  const { rule } = happenings[0].lead;
  const advice = happenings.map(adviceOf);
  const shared = distinct(advice.map((one) => sentenceText(one ?? []))).length === 1;
  const items = happenings.map((happening) => itemOf(happening, edge, !shared));
  return {
    id: entryFingerprint(items),
    kind: rule.kind,
    severity: severityOf(happenings[0]),
    title: summed && rule.summary ? rule.summary(whoOf(leads, edge)) : titleOf(happenings, edge),
    sweep: summed ?? happenings[0].lead.sweep,
    advice: shared ? advice[0] : undefined,
    items,
  };
}
