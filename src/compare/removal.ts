import type { Sentence, Target } from "../model/change.ts";
import { say } from "../model/sentence.ts";
import type { Described } from "../model/symbol.ts";
import type { Verdict } from "./verdict.ts";

/** The verdict on a symbol, member or parameter that is gone, with what to use in its place. */
export function removalVerdict(
  old: Described,
  successor?: { name: string; target: Target; renamed: boolean },
): Verdict {
  const name = successor && { code: successor.name, target: successor.target };
  const common = {
    severity: "breaking",
    successor: successor && { target: successor.target, renamed: successor.renamed },
  } as const;
  if (name && successor?.renamed) {
    return {
      ...common,
      edit: name.code,
      title: (subject) => say`${subject.all} ${subject.verb("is", "are")} renamed to ${name}`,
      advice: say`Write ${name} in its place.`,
    };
  }
  const advice: Sentence = name
    ? say`Use ${name} instead.`
    : old.deprecated
      ? say`Do as its deprecation notice said.`
      : say`No replacement is evident. Remove your uses of it, or stay on the older release.`;
  return {
    ...common,
    title: (subject) => say`${subject.all} ${subject.verb("is", "are")} removed`,
    docs: (!name && old.deprecated) || undefined,
    advice,
  };
}
