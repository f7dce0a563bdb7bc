// A TypeScript package exports more than it means users to build on. Breaks in those parts are cautions.

import type { Delta, DeltaPlace } from "../../../compare/delta.ts";
import { lost } from "../../../compare/delta.ts";
import type { Verdict } from "../../../compare/verdict.ts";
import { say } from "../../../model/sentence.ts";
import type { Direction } from "../../../model/symbol.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { isJavaScript } from "./module-path.ts";

export function temper(
  { severity, successor }: Verdict,
  delta: Delta,
  judge: (other: Delta) => Verdict | undefined,
): Partial<Verdict> | undefined {
  const { place } = delta;
  if (severity !== "breaking" || !place) return undefined;
  if (isUnderscored(place)) {
    const advice = say`The underscore marks such a name as the package's own. Check whether you use any.`;
    const isRemoval = delta.facet === "member" && lost(delta) && !place.nested && !successor;
    return { severity: "caution", advice, ...(isRemoval && { sweep: true, edit: "_" }) };
  }
  const [next, old]: (TypeScriptSymbol | undefined)[] = [place.symbol, place.old?.symbol];
  if (delta.facet === "member" && lost(delta) && next?.dynamic && !old?.dynamic) {
    return {
      severity: "caution",
      advice: say`Its code now makes some members at run time. Check whether this is among them.`,
    };
  }
  // JavaScript holds nobody to a list of parameters, or to the types in its comments.
  if (isJavaScript(next?.file) && (place.call || delta.facet === "type" || delta.facet === "kind" || place.nested))
    return { severity: "caution" };
  if (place.direction !== "both" || ![next, old].every((symbol) => symbol?.unreached)) return undefined;
  // Nothing shows which way the type is used, and the change may break only the other.
  const breaks = (direction: Direction): boolean =>
    judge({ ...delta, place: { ...place, direction } } as Delta)?.severity === "breaking";
  return breaks("input") && breaks("output") ? undefined : { severity: "caution" };
}

/** Not so the fields of plain data, where `_id` is as public as any. */
function isUnderscored({ symbol, old, member, nested }: DeltaPlace): boolean {
  const { kind, name } = old?.symbol ?? symbol;
  const own = nested ? nested.holder?.member : member;
  return kind === "class" ? /^_[a-z]/.test(own?.name ?? "") : kind === "function" && /^_[a-z]/.test(name);
}
