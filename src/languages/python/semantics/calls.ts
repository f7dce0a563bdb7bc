// A call is compared by all the keywords that it takes, declared or not, and by the code behind its declarations.
import { type Delta, type DeltaPlace, gained, lost } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import { buildEnvelope } from "../../../compare/overloads.ts";
import { hasRest, isRest } from "../../../compare/parameters.ts";
import { callDeltas, overloadDeltas } from "../../../compare/signatures.ts";
import type { Member, Signature } from "../../../model/symbol.ts";

/** What decides whether Python takes a call at all. */
const BINDING: readonly Delta["facet"][] = ["parameter", "passing", "position", "required"];

export function signatureDeltas(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[] {
  const declared = compareSpelledOut(before, after, (old, next) => overloadDeltas(place, old, next, edge));
  const [old, next] = [before[0]?.implementation, after[0]?.implementation];
  if (!old && !next) return declared;
  const real = compareSpelledOut([old ?? buildEnvelope(before)], [next ?? buildEnvelope(after)], ([a], [b]) =>
    a && b ? callDeltas(place, a, b, edge) : [],
  ).filter(({ facet }) => BINDING.includes(facet));
  const isIn = (deltas: Delta[], { subject, facet }: Delta): boolean =>
    deltas.some((other) => other.subject === subject && other.facet === facet);
  const isOffered = ({ place: at }: Delta): boolean =>
    before.some(({ parameters, keywords = [] }) =>
      [...parameters, ...keywords].some(({ name }) => name === at?.parameter?.name),
    ) || Boolean(old?.keywords?.some(({ name }) => name === at?.parameter?.name));
  return [
    ...declared.map((delta) =>
      delta.place && BINDING.includes(delta.facet) && !isIn(real, delta)
        ? ({ ...delta, place: { ...delta.place, declaredOnly: true } } as Delta)
        : delta,
    ),
    // The code no longer takes what the declarations still offer.
    ...real.filter((delta) => !isIn(declared, delta) && isOffered(delta) && delta.facet === "parameter" && lost(delta)),
  ];
}

function compareSpelledOut(
  before: Signature[],
  after: Signature[],
  compare: (old: Signature[], next: Signature[]) => Delta[],
): Delta[] {
  const undeclared = new Set([...before, ...after].flatMap(({ keywords = [] }) => keywords));
  const bothHaveRest = [before, after].every((side) => side.some((one) => hasRest(one, "rest-keywords")));
  const wasOpen = before.some((one) => hasRest(one, "rest-keywords") && !one.closed);
  const isNews = (delta: Delta): boolean => {
    const { parameter, old, call } = delta.place ?? {};
    if (!parameter || !call) return true;
    if (isPrivate(parameter) && isPrivate(old?.parameter ?? parameter)) return false;
    const [was, is] = [old?.parameter && undeclared.has(old.parameter), undeclared.has(parameter)];
    if (delta.facet !== "parameter") {
      // A key of `Unpack[…]` has no default to show.
      if (delta.facet === "value" && [parameter, old?.parameter].some((one) => !one?.required && !one?.value))
        return false;
      if (!was && !is) return true;
      // The function that gets a keyword answers for its type and default.
      return (
        delta.facet === "deprecated" ||
        (!was && delta.facet === "passing" && !hasRest(call.after, "rest")) ||
        (!is && delta.facet === "required")
      );
    }
    if (parameter.passing === "rest-keywords") return !bothHaveRest || (wasOpen && lost(delta) !== undefined);
    if (gained(delta)) return !is || (!parameter.inheritedFrom && !wasOpen && parameter.deprecated === undefined);
    return !was || !hasRest(call.after, "rest-keywords") || !(parameter.inheritedFrom ?? delta.place?.redirected);
  };
  return compare(before.map(spellOut), after.map(spellOut)).filter(isNews);
}

/** The keywords as parameters, and without `**kwargs` where that takes no others. */
function spellOut(signature: Signature): Signature {
  const { parameters, keywords = [], closed } = signature;
  // Who passes a required `_name` does so by position.
  const isUnnamed = (one: Member): boolean =>
    one.required === true && one.passing === undefined && one.name.startsWith("_");
  if (!closed && keywords.length === 0 && !parameters.some(isUnnamed)) return signature;
  const own = parameters
    .filter(({ passing }) => !closed || passing !== "rest-keywords")
    .map((one): Member => (isUnnamed(one) ? { ...one, passing: "position" } : one));
  return { ...signature, parameters: [...own, ...keywords] };
}

/** An optional `_depth` is the function's own business. A positional `__x` is not. */
function isPrivate(parameter: Member): boolean {
  return (
    parameter.name.startsWith("_") && !parameter.required && parameter.passing !== "position" && !isRest(parameter)
  );
}
