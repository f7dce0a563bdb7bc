import type { Edge } from "../../compare/edge.ts";
import { type Finding, judgeChanges } from "../../compare/findings.ts";
import { type Entry, type Item, type Sentence, worstGravity } from "../../model/change.ts";
import { distinct } from "../../model/order.ts";
import { sentenceText } from "../../model/sentence.ts";
import { foldSiblings } from "./change-group.ts";
import { swallowEchoes } from "./echoes.ts";
import { entryFingerprint } from "./fingerprint.ts";
import { type Group, groupByEdit } from "./groups.ts";
import { buildAdvice, buildItem, buildTitle } from "./item.ts";
import { measureProminence } from "./prominence.ts";
import { buildSections } from "./sections.ts";
import { describeSubject } from "./subject-phrase.ts";

/** The changelog of an edge, in reading order. Every change is in exactly one entry. */
export function buildEntries(edge: Edge, findings: Finding[] = judgeChanges(edge)): Entry[] {
  const changeGroups = swallowEchoes(foldSiblings(findings), edge);
  const entries = groupByEdit(changeGroups).map((group) => buildEntry(group, edge));
  return buildSections(entries).flatMap((section) => section.entries);
}

/** Of an entry that is no break, this many subjects say enough. */
const MOST_LISTED = 12;

function buildEntry({ changeGroups, summed, headed }: Group, edge: Edge): Entry {
  const leads = changeGroups.map(({ lead }) => lead);
  const { rule, sweep } = changeGroups[0].lead;
  const advice = changeGroups.map(buildAdvice);
  const shared = headed || distinct(advice.map((one) => sentenceText(one ?? []))).length === 1;
  const items = changeGroups.map((changeGroup) => buildItem(changeGroup, edge, !shared));
  const subject = describeSubject(headed && leads.length > 1 ? leads.slice(1) : leads, edge);
  const title = summed && rule.summary ? rule.summary(subject) : buildTitle(changeGroups, edge);
  const gravity = worstGravity(items);
  const counts =
    items.length > 1 &&
    (headed ||
      subject.isAbridged ||
      title.some((phrase) => typeof phrase === "string" && /(^| )\d[\d,]* [a-z]/.test(phrase)));
  return forDisplay(
    {
      id: entryFingerprint(items),
      kind: rule.kind,
      ...gravity,
      title,
      subjects: counts ? subject.list(gravity.severity === "breaking" ? Infinity : MOST_LISTED) : undefined,
      prominence: gravity.severity === "compatible" ? undefined : measureProminence(leads, edge),
      sweep: summed ?? sweep,
      advice: shared ? advice[0] : undefined,
      items,
    },
    edge,
  );
}

/** Changes keep their ids and texts, which fingerprints and users' configs hold. */
function forDisplay(entry: Entry, edge: Edge): Entry {
  const { display } = edge.language.semantics;
  if (!display) return entry;
  const shown = (sentence: Sentence): Sentence =>
    sentence.map((phrase) => (typeof phrase === "string" ? phrase : { ...phrase, code: display(phrase.code, edge) }));
  const items = entry.items.map((item): Item => {
    const [before, after] = [item.before, item.after].map((text) => (text && !item.prose ? display(text, edge) : text));
    const sides = before === after ? {} : { before, after };
    return {
      ...item,
      ...sides,
      title: shown(item.title),
      advice: item.advice && shown(item.advice),
      remarks: item.remarks.map(shown),
    };
  });
  const { title, subjects, advice } = entry;
  return {
    ...entry,
    title: shown(title),
    subjects: subjects && shown(subjects),
    advice: advice && shown(advice),
    items,
  };
}
