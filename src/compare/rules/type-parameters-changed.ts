import { type Severity, worstOf } from "../../model/change.ts";
import { say } from "../../model/sentence.ts";
import type { Generic } from "../../model/symbol.ts";
import { primitive, type Type } from "../../model/type.ts";
import type { Relation } from "../answer.ts";
import { both } from "../delta.ts";
import type { Edge } from "../edge.ts";
import { relate } from "../edge.ts";
import type { Rule } from "../rule.ts";
import { areReordered } from "../signatures.ts";
import { judgeTypeChange } from "../type-verdict.ts";

export const typeParametersChanged: Rule<"generics"> = {
  id: "type-parameters-changed",
  facet: "generics",
  kind: "changed",
  verdict: "Breaking where old type arguments no longer do; a caution for another default, or where calls infer them",
  explanation:
    "A type or a function takes other type arguments. Their names count only where they change places. A new one with a default, or a wider bound, is compatible. Calls seldom write theirs out, so another number of them there is a caution.",
  judge(delta, edge) {
    const [before = [], after = []] = both(delta) ?? [];
    const { place } = delta;
    const miscount: Severity = place.call ? "caution" : "breaking";
    const severities = [
      ...(areReordered(before, after) ? [miscount] : []),
      ...before.flatMap((old, index): Severity[] => {
        const next = after[index];
        if (!next || (old.default && !next.default)) return [miscount];
        const bounds = relationOf(old.bound, next.bound, edge);
        return [
          ...(isSame(bounds) ? [] : [judgeTypeChange(bounds, { ...place, direction: "input" })]),
          ...(isSame(relationOf(old.default, next.default, edge))
            ? []
            : ([old.default ? "caution" : "compatible"] as const)),
        ];
      }),
      ...after
        .slice(before.length)
        .map((next) => (next.default || (place.call && !before.length) ? "compatible" : miscount)),
    ];
    if (severities.length === 0) return undefined;
    const severity = worstOf(severities);
    const { notation } = edge.language;
    const text = (generics: Generic[]): string =>
      (notation.genericsText?.(generics, { notation }) ?? generics.map(({ name }) => name).join(", ")) ||
      "no type parameters";
    const amount = after.length === before.length ? "other" : after.length > before.length ? "more" : "fewer";
    return {
      severity,
      edit: amount,
      title: (subject) => say`${subject.all} ${subject.verb("has", "have")} ${amount} type parameters`,
      before: text(before),
      after: text(after),
      advice:
        severity === "compatible" ? undefined : say`Check the type arguments that you write or leave to inference.`,
    };
  },
  summary: (subject) => say`${subject.count} have other type parameters`,
};

function relationOf(before: Type | undefined, after: Type | undefined, edge: Edge): Relation {
  return relate(before ?? primitive("unknown"), after ?? primitive("unknown"), edge);
}

function isSame({ oldFitsNew, newFitsOld }: Relation): boolean {
  return oldFitsNew === "yes" && newFitsOld === "yes";
}
