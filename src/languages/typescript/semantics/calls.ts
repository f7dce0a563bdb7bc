import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { type Edge, relate } from "../../../compare/edge.ts";
import { pairOverloads, takesEveryCall } from "../../../compare/overloads.ts";
import { callDeltas, overloadDeltas } from "../../../compare/signatures.ts";
import { groupBy } from "../../../model/order.ts";
import type { Signature } from "../../../model/symbol.ts";
import { primitive, typeKey } from "../../../model/type.ts";
import { builtIn, functionType, isBuiltIn } from "./built-in-types.ts";

const MOST_OVERLOADS = 20;

export function signatureDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const [olds, news] = [comparableCalls(before, after), comparableCalls(after, before)];
  const isDropped = (old: Signature): boolean => !news.some((next) => takesEveryCall(old, next, edge));
  const compare =
    olds.length > MOST_OVERLOADS
      ? tableDeltas
      : news.length > 0 && news.length < olds.length && olds.some(isDropped)
        ? droppedDeltas
        : overloadDeltas;
  const taking = olds.length === news.length && olds.length <= MOST_OVERLOADS ? withCallsTaken(olds, news, edge) : news;
  return [...compare(place, olds, taking, edge), ...deprecatedOverloads(place, before, after)];
}

/** An overload that takes less loses nothing where another takes its calls, and gives the same. */
function withCallsTaken(before: Signature[], after: Signature[], edge: Edge): Signature[] {
  if (after.length < 2) return after;
  const olds = new Map(pairOverloads(before, after).map(([old, next]) => [next, old]));
  return after.map((next) => {
    const old = olds.get(next);
    if (!old || old.parameters.length < next.parameters.length) return next;
    const givesTheSame = ({ returns }: Signature): boolean =>
      !old.returns || !returns || relate(old.returns, returns, edge).newFitsOld === "yes";
    const isTaken = after.some((other) => other !== next && takesEveryCall(old, other, edge) && givesTheSame(other));
    return isTaken ? { ...next, parameters: old.parameters } : next;
  });
}

/** Ways to call that went. Each that stays is compared with the old one that it is most like. */
function droppedDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const kept = pairOverloads(after, before);
  const dropped = before.filter(
    (old) => !kept.some(([, one]) => one === old) && !after.some((next) => takesEveryCall(old, next, edge)),
  );
  return [
    ...kept.flatMap(([next, old]) => callDeltas(place, old, next, edge)),
    ...dropped.flatMap((old) => differing(place, "overload", old, undefined)),
  ];
}

/** Generated code may have a thousand overloads, one for each literal. Each is looked up, not tried against all. */
function tableDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const keyOf = ({ parameters }: Signature): string => typeKey(functionType({ parameters }));
  const [olds, news] = [groupBy(before, keyOf), groupBy(after, keyOf)];
  const fresh = [...news].flatMap(([key, [first]]) => (olds.has(key) ? [] : first));
  return [...olds].flatMap(([key, [old]]) => {
    const next = news.get(key)?.[0] ?? fresh.find((one) => takesEveryCall(old, one, edge));
    return next ? callDeltas(place, old, next, edge) : differing(place, "overload", old, undefined);
  });
}

/** Arguments go by position alone. Beside a declared result, `async` is a promise of whatever was promised there. */
function comparableCalls(own: Signature[], others: Signature[]): Signature[] {
  const declared = others.find(({ returns }) => returns)?.returns;
  const promise = declared && (isBuiltIn(declared, "Promise") ? declared : builtIn("Promise", [primitive("unknown")]));
  return own.map((signature) => ({
    ...signature,
    ...(signature.async && promise && { async: undefined, returns: promise }),
    parameters: signature.parameters.map((one, index) => ({ ...one, key: String(index) })),
  }));
}

function deprecatedOverloads(place: DeltaPlace, before: Signature[], after: Signature[]): Delta[] {
  const marked = (all: Signature[]): Signature[] => all.filter(({ deprecated }) => deprecated !== undefined);
  const [had, has] = [marked(before), marked(after)];
  if (has.length <= had.length || (place.member ?? place.symbol).deprecated !== undefined) return [];
  const known = new Set(had.map((one) => typeKey(functionType(one))));
  return has
    .filter((one) => !known.has(typeKey(functionType(one))))
    .flatMap((one) => differing(place, "deprecatedOverload", undefined, one));
}
