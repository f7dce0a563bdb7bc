import { say } from "../../model/sentence.ts";
import { known } from "../delta.ts";
import type { Rule } from "../rule.ts";
import { symbolPhrase } from "../wording.ts";

export const servingChanged: Rule<"served"> = {
  id: "serving-changed",
  facet: "served",
  kind: "changed",
  verdict: "Breaking where a version is no longer served; else compatible",
  explanation: "The API server stops or starts answering for a version of a custom resource.",
  judge(delta, edge) {
    if (known(delta.after))
      return {
        severity: "compatible",
        title: (subject) => say`${subject.all} ${subject.verb("is", "are")} now served`,
      };
    const next = edge.language.semantics.findSuccessor?.(delta.place.symbol, edge)?.next;
    return {
      severity: "breaking",
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} no longer served`,
      successor: next && { target: { symbol: next.id } },
      advice: next
        ? say`Move your manifests and clients to ${symbolPhrase(next, edge)}.`
        : say`No other version is served.`,
    };
  },
};
