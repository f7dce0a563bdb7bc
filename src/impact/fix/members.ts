// Edits to members, keys and arguments.

import type { Change } from "../../model/change.ts";
import type { Member, Signature } from "../../model/symbol.ts";
import { typeKey } from "../../model/type.ts";
import { type Address, buildAddress, nameIn, parameterStep, splitAddress } from "../address.ts";
import { type Branch, listBranches, listSignatures, newAt, newTypeAt } from "../branches.ts";
import type { Expression } from "../form.ts";
import type { Edit } from "../hit.ts";
import { matchArguments } from "../resolve/arguments.ts";
import { fits } from "../resolve/fits.ts";
import type { Meeting } from "../search.ts";
import type { Written } from "../uses/use.ts";
import { type Fixer, respell } from "./fixer.ts";

type Input = Extract<Written, { kind: "key" | "argument" }>;

export function fixMember(fixer: Fixer, meeting: Meeting, expression: Expression): Edit[] | undefined {
  const { certain, sameMeaning } = meeting.change;
  const name = nameSuccessor(meeting.change);
  if (expression.kind !== "attribute" || !name) return undefined;
  if (!certain && !(sameMeaning && takesCall(fixer, meeting, name, expression))) return undefined;
  return respell(fixer, expression.file, expression.spelling, expression.name, name);
}

/** The successor takes fewer calls than the old method did, and this is surely one of them. */
function takesCall(fixer: Fixer, { use }: Meeting, name: string, callee: Expression): boolean {
  const { expressions } = fixer.project.moduleAt(callee.file);
  const call = expressions.find((one) => one.kind === "call" && one.callee === callee);
  const [old, ...others] = (use.kind === "read" && use.member?.signatures) || [];
  const [next, ...more] = newAt(fixer, addressBeside(use.address, name)).flatMap(listSignatures);
  if (call?.kind !== "call" || !old || !next || others.length + more.length > 0) return false;
  const [was, now] = [
    matchArguments(fixer, call.arguments, old, fixer.before),
    matchArguments(fixer, call.arguments, next, fixer.after),
  ];
  const formatBranch = ({ type }: Branch): string => typeKey(type);
  const defaultIn = ({ parameters }: Signature, parameter: string): string | undefined =>
    parameters.find((one) => one.name === parameter)?.value?.text;
  return (
    now.score === 0 &&
    old.async === next.async &&
    old.returns !== undefined &&
    next.returns !== undefined &&
    listBranches(fixer.before, old.returns).map(formatBranch).join() ===
      listBranches(fixer.after, next.returns).map(formatBranch).join() &&
    call.arguments.every((one) => !one.spread && was.parameters.get(one)?.name === now.parameters.get(one)?.name) &&
    old.parameters.every(({ name: one, value }) => (defaultIn(next, one) ?? value?.text) === value?.text)
  );
}

function addressBeside(address: Address, name: string): Address {
  const [root = "", ...steps] = splitAddress(address);
  const last = steps.pop() ?? "";
  return buildAddress(root, ...steps, last === nameIn(last) ? name : parameterStep(name));
}

export function fixInput(fixer: Fixer, meeting: Meeting, input: Input): Edit[] | undefined {
  const { site, change } = meeting;
  if (input.kind === "argument" && input.argument.keyword === undefined) return nameArguments(fixer, meeting, input);
  const all =
    input.kind === "key" ? input.record.fields : input.given.map((one) => ({ ...one, name: one.keyword ?? "" }));
  const old = input.kind === "key" ? input.name : (input.argument.keyword ?? "");
  const [own, ...again] = all.filter(({ name }) => name === old);
  const name = nameSuccessor(change);
  // What is spread in may bring either name.
  const isOpen = input.kind === "key" ? input.record.spreads.length > 0 : input.given.some(({ spread }) => spread);
  if (!own || !name || again.length > 0 || isOpen || all.some((one) => one.name === name)) return undefined;
  const isTaken = input.kind === "argument" && [...(input.next?.parameters ?? [])].some(([, one]) => one.name === name);
  if (isTaken || !(change.certain || (change.sameMeaning && takesValue(fixer, meeting, name, own.value))))
    return undefined;
  return respell(fixer, site.file, own.spelling, old, name);
}

function nameSuccessor({ successorTarget: target }: Change): string | undefined {
  return target?.field?.at(-1) ?? target?.parameter ?? target?.member;
}

/** The successor takes fewer values than the old name did, and this is surely one of them. */
function takesValue(fixer: Fixer, { use }: Meeting, name: string, value: Expression): boolean {
  const type = newTypeAt(fixer, addressBeside(use.address, name));
  return type !== undefined && fits(fixer, fixer.meaningsOf(value), type, fixer.after) === "yes";
}

/** No argument by position may follow one by name, so those after it are named too, or none is. */
function nameArguments(
  { usage: { keywords } }: Fixer,
  { site, change }: Meeting,
  { argument, given, match, next }: Extract<Input, { kind: "argument" }>,
): Edit[] | undefined {
  if (!keywords || !/^parameter-(moved|passing-restricted)$/.test(change.rule)) return undefined;
  if (given.some(({ spread }) => spread === "positions")) return undefined;
  const isByName = ({ passing }: Member): boolean => passing === undefined || passing === "keyword";
  const edits: Edit[] = [];
  for (const one of given.slice(given.indexOf(argument)).filter(({ keyword, spread }) => !keyword && !spread)) {
    const old = match.parameters.get(one);
    const parameter = next?.signature.parameters.find(({ name }) => name === old?.name);
    if (!one.spelling || !old || old.passing === "rest" || !parameter || !isByName(parameter)) return undefined;
    edits.push({ path: site.file, ...one.spelling, text: keywords.spell(parameter.name) });
  }
  return edits;
}
