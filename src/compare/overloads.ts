import { groupBy } from "../model/order.ts";
import type { Member, Signature } from "../model/symbol.ts";
import { listOptions, type Type, typeKey, union } from "../model/type.ts";
import type { Edge } from "./edge.ts";
import { relate } from "./edge.ts";
import { pairBest } from "./pairs.ts";
import { absorbs, isRest, pairParameters, positionOf } from "./parameters.ts";

/** Pairs two equally long lists of overloads, the most alike first, whatever their order. */
export function pairOverloads(before: Signature[], after: Signature[]): [Signature, Signature][] {
  const pairs = pairBest(before, after, (old, next) => 1 + likeness(old, next));
  return before.map((old) => [old, pairs.get(old) ?? old]);
}

/** One signature that takes whatever any overload takes, so that splitting or joining overloads is no change. */
export function buildEnvelope(signatures: Signature[]): Signature {
  const [longest, ...others] = signatures.toSorted((a, b) => b.parameters.length - a.parameters.length);
  if (!longest || others.length === 0) return longest ?? { parameters: [] };
  const uses = groupBy(
    [longest, ...others].flatMap((signature) => signature.parameters.map((parameter, index) => ({ parameter, index }))),
    ({ parameter, index }) =>
      isRest(parameter) ? `*${parameter.passing}` : parameter.passing === "position" ? index : parameter.name,
  );
  const parameters = [...uses.values()]
    .map((group) => {
      const all = group.map((use) => use.parameter);
      const widest = group.find((use) => use.parameter.passing === undefined) ?? group[0];
      const parameter: Member = {
        ...widest.parameter,
        annotation: undefined,
        type: unionOf(all.map(({ type }) => type)),
        value: all.find(({ value }) => value)?.value,
        required: (all.length === signatures.length && all.every(({ required }) => required)) || undefined,
      };
      return { parameter, index: widest.index };
    })
    .sort((a, b) => a.index - b.index)
    .map(({ parameter }) => parameter);
  return {
    ...longest,
    parameters,
    returnsAnnotation: undefined,
    returnsDocs: longest.returnsDocs ?? others.find(({ returnsDocs }) => returnsDocs)?.returnsDocs,
    returns: unionOf(signatures.map(({ returns }) => returns)),
  };
}

/** Whether, as far as can be told, the new signature takes every call that the old one took. */
export function takesEveryCall(before: Signature, after: Signature, edge: Edge): boolean {
  const pairs = pairParameters(before, after);
  const paired = new Set(pairs.values());
  const stillTaken = (old: Member): boolean => {
    const next = pairs.get(old);
    if (!next) return absorbs(after, old);
    const position = positionOf(old, before);
    if ((next.required && !old.required) || (position !== undefined && position !== positionOf(next, after)))
      return false;
    return !old.type || !next.type || relate(old.type, next.type, edge).oldFitsNew !== "no";
  };
  return before.parameters.every(stillTaken) && after.parameters.every((next) => paired.has(next) || !next.required);
}

export function requireTheSame(before: Signature, after: Signature): boolean {
  const pairs = pairParameters(before, after);
  const required = ({ parameters }: Signature): Member[] => parameters.filter((parameter) => parameter.required);
  return (
    required(before).length === required(after).length && required(before).every((old) => pairs.get(old)?.required)
  );
}

/** The required arguments alone, and with each one type of each one parameter. Different overloads may take each. */
export function listSimpleCalls({ parameters }: Signature): Signature[] {
  const required = parameters
    .filter((parameter) => parameter.required)
    .map((parameter) => ({ ...parameter, type: undefined }));
  const variations = parameters
    .filter((parameter) => !isRest(parameter) && (parameter.required || parameter.passing !== "position"))
    .flatMap((parameter) =>
      (parameter.type ? listOptions(parameter.type) : [undefined]).map((type): Member[] =>
        parameter.required
          ? required.map((other) => (other.name === parameter.name ? { ...other, type } : other))
          : [...required, { ...parameter, type, required: true, passing: "keyword" }],
      ),
    );
  return [required, ...variations].map((call) => ({ parameters: call }));
}

function unionOf(types: (Type | undefined)[]): Type | undefined {
  return types.every((type) => type !== undefined) ? union(types) : undefined;
}

function likeness(before: Signature, after: Signature): number {
  const sameType = (a?: Type, b?: Type): number => Number((a && typeKey(a)) === (b && typeKey(b)));
  const pairs = [...pairParameters(before, after)];
  const shared = pairs.reduce(
    (sum, [a, b]) =>
      sum + 2 + 2 * sameType(a.type, b.type) + Number(a.required === b.required) + Number(a.passing === b.passing),
    0,
  );
  return (
    (shared + sameType(before.returns, after.returns)) /
    (6 * Math.max(before.parameters.length, after.parameters.length) + 1)
  );
}
