import type { Member, Signature } from "../model/symbol.ts";
import type { DeltaPlace } from "./delta.ts";

export function isRest(parameter: Member): boolean {
  return parameter.passing === "rest" || parameter.passing === "rest-keywords";
}

export function hasRest(signature: Signature, passing: "rest" | "rest-keywords"): boolean {
  return signature.parameters.some((parameter) => parameter.passing === passing);
}

export function positionOf(parameter: Member, signature: Signature): number | undefined {
  const positional = signature.parameters.filter(({ passing }) => passing === undefined || passing === "position");
  const position = positional.indexOf(parameter);
  return position < 0 ? undefined : position;
}

/** Old parameter → the new one that receives the same argument. A name counts only where callers can write it. */
export function pairParameters(before: Signature, after: Signature): Map<Member, Member> {
  const pairs = new Map<Member, Member>();
  const free = new Set(after.parameters);
  const pairBy = (match: (old: Member, candidate: Member) => boolean): void => {
    for (const old of before.parameters) {
      const found = pairs.has(old) ? undefined : [...free].find((candidate) => match(old, candidate));
      if (found && free.delete(found)) pairs.set(old, found);
    }
  };
  pairBy((old, candidate) =>
    isRest(old) || isRest(candidate)
      ? old.passing === candidate.passing
      : (old.key ?? old.name) === (candidate.key ?? candidate.name),
  );
  pairBy((old, candidate) => old.passing === "position" && positionOf(old, before) === positionOf(candidate, after));
  return pairs;
}

/** Whether `*args` and `**kwargs` take a parameter's argument, in every way that it could be passed. */
export function absorbs(signature: Signature, parameter: Member): boolean {
  if (isRest(parameter)) return false;
  const byPosition = parameter.passing === "keyword" || hasRest(signature, "rest");
  return byPosition && (parameter.passing === "position" || hasRest(signature, "rest-keywords"));
}

/** Generated SDKs are called by keyword, but a function with no inputs had only its options, passed either way. */
export function isCalledByKeyword({ symbol, call }: DeltaPlace): boolean {
  return symbol.kind === "resource" || (symbol.twin !== undefined && (call?.before.parameters.length ?? 0) > 1);
}
