// The uses in a call: the call itself, each argument, and each parameter that it leaves out.

import { flag } from "../../model/facts.ts";
import type { Member, Signature } from "../../model/symbol.ts";
import { ITEM, nameIn, parameterStep, splitAddress, within } from "../address.ts";
import { listAliases, listSignatures, newAt, referenceTo } from "../branches.ts";
import { recordOfKeywords } from "../draft.ts";
import type { Argument, Of, Spot } from "../form.ts";
import { argumentType, bestMatches, type Match, matchArguments, mayBring } from "../resolve/arguments.ts";
import { type Callable, listArguments, listCallables, listRoutines } from "../resolve/callables.ts";
import { scopeOfName } from "../resolve/names.ts";
import { doubt, type Search, type Site, siteOf } from "./use.ts";
import { broughtBy, isLeftOut, supply, supplyDeclared, type Trail } from "./values.ts";

/** An argument, or a key of a dictionary that is spread into the call. */
type Given = Argument & { origin?: Spot };

export function callUses(search: Search, call: Of<"call">): void {
  for (const callable of listCallables(search, call)) {
    const site = siteOf(call, callable.doubted);
    const given = spelledOut(search, listArguments(call, callable));
    const matches = bestMatches(search, given, callable.signatures, search.before);
    const newSignatures = listNewSignatures(search, callable);
    const [taken] = bestMatches(search, given, newSignatures, search.after);
    const { role, next: attribute, awaited, typeArguments } = call;
    const above = flag(
      call.callee.kind === "super" || search.meaningsOf(call.callee).some(({ kind }) => kind === "written"),
    );
    search.found(site, callable.at, { kind: "call", taken, role, next: attribute, awaited, above });
    if (typeArguments) search.found(site, callable.at, { kind: "instantiate", typeArguments });
    const isAligned = newSignatures.length === callable.signatures.length;
    for (const match of matches) {
      const same = isAligned ? newSignatures[callable.signatures.indexOf(match.signature)] : undefined;
      const next = same && taken?.score !== 0 ? matchArguments(search, given, same, search.after) : taken;
      argumentUses(search, site, callable, given, match, matches, next);
      omissions(search, site, callable, given, match, matches, next);
      search.found(site, listAliases(search.before, match.signature.returns), { kind: "receive", role });
    }
    if (!callable.signatures.length && taken) omissions(search, site, callable, given, undefined, [], taken);
  }
  if (search.usage.recordsAreDictionaries) dictionaryUses(search, call);
  ownCallUses(search, call);
  forwardedUses(search, call);
}

/** A wrapper's `**kwargs` carry its caller's keywords on to the package. */
function forwardedUses(search: Search, call: Of<"call">): void {
  for (const { parameters, forwards = [] } of listRoutines(search, call).slice(-1)) {
    const given = call.arguments
      .filter(({ keyword }) => keyword && !parameters.some(({ name }) => name === keyword))
      // The wrapper may look at its keywords too, so they are not for a tool to rename.
      .map((argument) => ({ ...argument, spelling: undefined }));
    for (const { call: inner, keywords } of given.length ? forwards : []) {
      const isAltered = keywords.kind === "name" && scopeOfName(keywords)?.variables.get(keywords.name)?.altered;
      for (const callable of listCallables(search, inner)) {
        const site = siteOf(call, callable.doubted || inner.guarded || isAltered);
        const matches = bestMatches(search, given, callable.signatures, search.before);
        const [next] = bestMatches(search, given, listNewSignatures(search, callable), search.after);
        for (const match of matches) argumentUses(search, site, callable, given, match, matches, next);
      }
    }
  }
}

function listNewSignatures(search: Search, { at }: Callable): Signature[] {
  return at.flatMap((address) => newAt(search, address)).flatMap(listSignatures);
}

function spelledOut(search: Search, given: Argument[]): Given[] {
  return given.flatMap((argument): Given[] => {
    const brought = argument.spread === "keywords" ? broughtBy(search, argument.value) : [];
    return [
      ...brought.map(({ name, value, file, line }) => ({
        keyword: name,
        value,
        line: argument.line,
        origin: { file, line },
      })),
      argument,
    ];
  });
}

/** Changes name a parameter as the new release does, where only its position counts. */
function stepFor({ usage }: Search, parameter: Member, old: Signature, next: Signature | undefined): string {
  const inPlace = next?.parameters[old.parameters.indexOf(parameter)];
  const successor = usage.keywords ? usage.keywords.findSuccessor(parameter, next, inPlace) : inPlace;
  return parameterStep((successor ?? parameter).name);
}

function argumentUses(
  search: Search,
  call: Site,
  { at }: Callable,
  given: Given[],
  match: Match,
  all: Match[],
  next: Match | undefined,
): void {
  for (const argument of given) {
    const member = match.parameters.get(argument);
    if (!member) continue;
    const isUnsure = all.some((other) => other.parameters.get(argument)?.name !== member.name);
    const site: Site = { ...doubt(call, isUnsure), line: argument.line, origin: argument.origin };
    const own = within(at, stepFor(search, member, match.signature, next?.signature));
    const lands = next?.parameters.get(argument);
    const fresh = flag(lands && !match.signature.parameters.some(({ name }) => name === lands.name));
    const by = argument.keyword === undefined ? "position" : "name";
    const written = { kind: "argument" as const, argument, given, match, next };
    search.found({ ...site, written }, own, { kind: "pass", by, member, lands, fresh });
    const trail: Trail = { site, pinned: flag(argument.origin) };
    const isItem = member.passing === "rest" && search.usage.restIsList;
    supply(search, argument.value, argumentType(member, search.before), isItem ? within(own, ITEM) : own, trail);
  }
}

function omissions(
  search: Search,
  site: Site,
  { at }: Callable,
  given: Given[],
  match: Match | undefined,
  all: Match[],
  next: Match | undefined,
): void {
  if (!next) return;
  const isGenerated = at.some((address) => search.before.symbols.get(splitAddress(address)[0] ?? "")?.twin);
  const real = given.filter(({ value }) => !isLeftOut(search, value, isGenerated));
  for (const address of at) {
    for (const step of search.changedWithin(address)) {
      const name = nameIn(step);
      const parameter = next.signature.parameters.find((one) => one.name === name);
      if (step === name || !parameter) continue;
      const isMeant = (argument: Argument): boolean => {
        const [old, lands] = [match?.parameters.get(argument), next.parameters.get(argument)];
        return (
          search.usage.keywords?.isMeantFor(parameter, argument, next.signature, old, lands) ?? lands === parameter
        );
      };
      if (real.some(isMeant)) continue;
      const isUnsure =
        mayBring(given, parameter) ||
        all.some(
          (other) =>
            other !== match &&
            (!other.signature.parameters.some((one) => one.name === name) ||
              [...other.parameters.values()].some((one) => one.name === name)),
        );
      search.found(doubt(site, isUnsure), within([address], step), { kind: "omit" });
    }
  }
}

/** The type of a dictionary is called with its keys. */
function dictionaryUses(search: Search, call: Of<"call">): void {
  for (const callee of search.meaningsOf(call.callee)) {
    if (callee.kind !== "symbol" || callee.symbol.kind !== "object" || callee.symbol.signatures) continue;
    const record = { ...call, ...recordOfKeywords(call.arguments) };
    supply(search, record, referenceTo(callee.symbol), [], { site: siteOf(call, callee.doubted) });
  }
}

/** The user's own functions may declare the package's types. */
function ownCallUses(search: Search, call: Of<"call">): void {
  for (const { parameters } of listRoutines(search, call).slice(-1)) {
    for (const [index, { keyword, value, line, spread }] of call.arguments.entries()) {
      if (spread) break;
      const parameter = keyword === undefined ? parameters[index] : parameters.find(({ name }) => name === keyword);
      if (!parameter?.type || (keyword === undefined && parameter.passing)) continue;
      supplyDeclared(search, value, parameter.type, siteOf({ ...call, line }));
    }
  }
}
