import { say } from "../../model/sentence.ts";
import { both } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { isClass } from "../symbols.ts";

export const kindChanged: Rule<"kind"> = {
  id: "kind-changed",
  facet: "kind",
  kind: "changed",
  verdict: "Breaking; a caution where either side cannot be seen through",
  explanation:
    "A name now stands for another kind of thing: a method became a field, or a function a class. An alias or a computed value may well behave like what it replaces, so that is a caution.",
  judge(delta) {
    const kinds = both(delta);
    if (!kinds) return undefined;
    const { symbol, member, old } = delta.place;
    const sides = member ? [member, old?.member] : [symbol, old?.symbol];
    const unclear = sides.some(
      (one) =>
        one?.kind === "alias" ||
        one?.value?.computed ||
        one?.type?.kind === "function" ||
        (one?.kind === "constant" && one.type?.kind === "opaque"),
    );
    const bothClasses = !member && old && isClass(symbol) && isClass(old.symbol);
    const [before, after] = kinds.map((kind) => `${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind.replace("-", " ")}`);
    return {
      severity: unclear || bothClasses ? "caution" : "breaking",
      edit: kinds.join(),
      title: (subject) => say`${subject.all} ${subject.verb("is", "are each")} now ${after ?? ""}, not ${before ?? ""}`,
      before: kinds[0],
      after: kinds[1],
      advice: say`Check each place that uses it.`,
    };
  },
};
