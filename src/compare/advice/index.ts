// Advice on what went or is deprecated. Advice that silently changes what a program does is worse than none, so a
// successor must be in the new release, be usable as advised and not be deprecated.

import type { Sentence, Target } from "../../model/change.ts";
import { flag } from "../../model/facts.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { say, sentenceFrom } from "../../model/sentence.ts";
import { gained, lost } from "../delta.ts";
import type { Edge } from "../edge.ts";
import { isRest } from "../parameters.ts";
import type { Finding } from "../rule.ts";
import { shortPath } from "../wording.ts";
import { listDifferences, meansTheSame, takesSameValues, turnsMeaning } from "./fit.ts";
import { findLookalike, follow, type Lead, listLeads, readNotice } from "./leads.ts";
import { buildNotice, formatPurpose, isIgnored } from "./notices.ts";
import { buildSlot, type Candidate, type Named, type Slot } from "./slot.ts";

interface Loss {
  finding: Finding;
  slot: Slot;
  lead?: Lead;
}

/** Rewrites only words and successors. What a fingerprint is made of stays as the rules gave it. */
export function addAdvice(findings: Finding[], edge: Edge): Finding[] {
  const losses = findings.flatMap((finding): Loss[] => {
    const { delta, rule } = finding;
    const isWhole = delta.facet === "symbol" || delta.facet === "member" || delta.facet === "parameter";
    if (!isWhole || rule.kind !== "removed" || finding.edit === "served" || !lost<unknown>(delta)) return [];
    const slot = buildSlot(delta.place, edge);
    const leads = [...listLeads(slot, delta.subject, edge)];
    // Variable arguments held many things, and no one name takes their place.
    const found = "passing" in slot.old && isRest(slot.old) ? undefined : leads.find(({ candidate }) => candidate);
    return [{ finding, slot, lead: found ?? leads.find(({ words }) => words) }];
  });
  const inner = losses.filter(({ slot }) => slot.old !== slot.place.symbol);
  const namesakes = groupBy(inner, ({ slot: { old } }) => `${old.kind} ${old.name}`);
  for (const group of namesakes.values()) shareSuccessor(group, edge);
  for (const loss of losses) if (!loss.lead?.candidate) loss.lead = guessSuccessor(loss, edge) ?? loss.lead;
  for (const group of namesakes.values()) shareSuccessor(group, edge, true);

  const advised = new Map(losses.map((loss) => [loss.finding, adviseOnLoss(loss, edge)]));
  return findings.map((finding) => advised.get(finding) ?? adviseOnDeprecation(finding, edge));
}

/** `proxies` went from one function as it did from another, where all that is known of the name agrees. */
function shareSuccessor(group: Loss[], edge: Edge, isGuess = false): void {
  const leads = group.flatMap(({ lead }) => (lead?.candidate?.isBeside ? lead : []));
  const [name, ...others] = distinct(leads.map(({ candidate }) => candidate?.next.name));
  if (name === undefined || others.length > 0) return;
  const isPlain = !isGuess && leads.every((lead) => lead.isPlain);
  for (const loss of group.filter(({ lead }) => !lead?.candidate && !lead?.words)) {
    const candidate = loss.slot.find(name);
    // One that was there beside it is its successor only on the maintainers' word.
    const isOld = loss.slot.neighbours.before.some((one) => one.name === name);
    if (!candidate?.isBeside || candidate.notice !== undefined || (isGuess && isOld)) continue;
    const isAlike = group.some(({ lead, slot }) => lead?.candidate && areAlike(slot, loss.slot, edge));
    if (isAlike) loss.lead = { candidate, isPlain };
  }
}

/** Two things of one name with types that have nothing in common are not siblings. */
function areAlike({ old: one }: Slot, { old: other }: Slot, edge: Edge): boolean {
  if (!one.type || !other.type) return true;
  const { oldFitsNew, newFitsOld } = edge.language.semantics.relate(one.type, other.type, edge);
  return oldFitsNew !== "no" || newFitsOld !== "no";
}

/** By shape alone. It is plain only where place, type, default and meaning all agree. */
function guessSuccessor({ finding, slot }: Loss, edge: Edge): Lead | undefined {
  const { successor, delta, renamedTo } = finding;
  const named = successor && follow(nameOf(successor.target), false, slot, delta.subject, edge).candidate;
  const candidate = named ?? findLookalike(slot);
  if (!candidate || candidate.notice !== undefined || turnsMeaning(slot.old.name, candidate.next.name))
    return undefined;
  const { old, neighbours, place } = slot;
  const { next } = candidate;
  const isInPlace =
    place.parameter?.passing === "keyword" ||
    !place.parameter ||
    neighbours.before.indexOf(place.parameter) === (neighbours.after as Named[]).indexOf(next);
  const agrees = isInPlace && old.value?.text === next.value?.text && meansTheSame(old, next);
  return { candidate, isPlain: agrees && (renamedTo !== undefined || !named), isGuess: !named || Boolean(renamedTo) };
}

function nameOf({ symbol, member, parameter, field }: Target): string {
  return field?.at(-1) ?? parameter ?? member ?? symbol;
}

function adviseOnLoss({ finding, slot, lead }: Loss, edge: Edge): Finding {
  const notice = buildNotice(slot, finding.delta.subject, edge);
  const plain = { ...finding, notice, successor: undefined };
  const { candidate, words } = lead ?? {};
  if (!lead || !candidate) {
    if (words) return { ...plain, advice: sentenceFrom(words.replace(/^Since \S+: /, "").replace(/\s+/g, " ")) };
    if (isIgnored(slot, notice)) return { ...plain, ignored: true, advice: say`It had no effect, so you can drop it.` };
    return { ...plain, advice: finding.advice ?? say`No replacement is known.`, docs: formatPurpose(slot.old) };
  }
  const { next, target, label } = candidate;
  const name = { code: label, target };
  if ("passing" in next && (next.passing === "position" || next.passing === "rest")) {
    return {
      ...plain,
      successor: { target },
      title: (subject) => say`${subject.all} can no longer be passed by name`,
      advice: say`Pass it by position.`,
    };
  }
  const certain = Boolean(lead.isPlain) && takesSameValues(slot, candidate, edge);
  const isRename = JSON.stringify(finding.renamedTo) === JSON.stringify(target);
  const isDoubted = lead.isGuess && !certain;
  const differences = lead.expression ? [] : joinClauses(listDifferences(slot, candidate, edge));
  const use = say`${lead.expression ? { code: lead.expression, target } : name}${differences}`;
  return {
    ...plain,
    successor: { target, ...(certain && { certain }), ...(isRenamed(slot, lead) && { sameMeaning: true }) },
    example: certain ? buildExample(slot, candidate, edge) : undefined,
    title: isRename
      ? (subject) =>
          say`${subject.all} ${subject.verb("is", "are")} ${isDoubted ? "probably " : ""}${next.name === slot.old.name ? "moved" : "renamed"} to ${name}`
      : finding.title,
    advice: isDoubted ? say`Use ${use}, once you have checked that it means the same.` : say`Use ${use}.`,
  };
}

/** The notice itself is the advice. */
function adviseOnDeprecation(finding: Finding, edge: Edge): Finding {
  const { delta } = finding;
  const text = delta.facet === "deprecated" ? gained(delta) : undefined;
  if (!text || !delta.place) return finding;
  const slot = buildSlot(delta.place, edge);
  const { candidate, isPlain } = readNotice(text, slot, delta.subject, edge);
  if (!candidate) return finding;
  const certain = isPlain && takesSameValues(slot, candidate, edge);
  const sameMeaning = flag(isRenamed(slot, { candidate, isPlain }));
  return { ...finding, successor: { target: candidate.target, ...(certain && { certain }), sameMeaning } };
}

/** Only the maintainers' word says so. Of several that they name, the old name in the singular or plural is the one. */
function isRenamed({ old }: Slot, { candidate, isPlain, isGuess, expression }: Lead): boolean {
  if (!candidate?.isBeside || isGuess || expression || turnsMeaning(old.name, candidate.next.name)) return false;
  const stem = (name: string): string => name.replace(/(ies|s|y)$/, "");
  return Boolean(isPlain) || stem(old.name) === stem(candidate.next.name);
}

function joinClauses(clauses: Sentence[]): Sentence {
  return clauses.flatMap((clause, index) => say`${index === 0 ? ", which " : " and "}${clause}`);
}

function buildExample({ old, place }: Slot, { next, label }: Candidate, edge: Edge): Finding["example"] {
  const owner = shortPath(place.path, edge);
  const write = (name: string): string => {
    if (place.parameter) return `${place.member ? `${owner}.${place.member.name}` : owner}(${name}=…)`;
    return place.nested ? `{ ${name}: … }` : `${owner}.${name}${old.signatures ? "(…)" : ""}`;
  };
  const call = old.signatures ? "(…)" : "";
  return old === place.symbol
    ? { before: owner + call, after: label + call }
    : { before: write(old.name), after: write(next.name) };
}
