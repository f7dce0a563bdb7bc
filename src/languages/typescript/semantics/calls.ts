import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { type Edge, relate } from "../../../compare/edge.ts";
import { takesEveryCall } from "../../../compare/overloads.ts";
import { callDeltas, overloadDeltas } from "../../../compare/signatures.ts";
import { groupBy } from "../../../model/order.ts";
import type { Signature } from "../../../model/symbol.ts";
import { primitive, typeKey } from "../../../model/type.ts";
import { builtIn, functionType, isBuiltIn } from "./built-in-types.ts";

const MOST_OVERLOADS = 20;

export function signatureDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const compare = before.length > MOST_OVERLOADS ? tableDeltas : overloadDeltas;
  const [olds, news] = [comparableCalls(before, after), comparableCalls(after, before)];
  const isTakenElsewhere = ({ place: at }: Delta): boolean => {
    const { call, direction } = at ?? {};
    if (!call || direction !== "input" || news.length < 2 || !news.includes(call.after)) return false;
    const { returns } = call.before;
    const givesTheSame = (other: Signature): boolean =>
      !returns || !other.returns || relate(returns, other.returns, edge).newFitsOld === "yes";
    return news.some(
      (other) => other !== call.after && takesEveryCall(call.before, other, edge) && givesTheSame(other),
    );
  };
  return [
    ...compare(place, olds, news, edge).filter((delta) => delta.facet === "docs" || !isTakenElsewhere(delta)),
    ...deprecatedOverloads(place, before, after),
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
