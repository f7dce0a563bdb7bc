import type { Target } from "../model/change.ts";
import { say } from "../model/sentence.ts";
import type { Verdict } from "./verdict.ts";

/** The verdict on a symbol, member or parameter that is gone. Its advice comes later, from all the evidence. */
export function removalVerdict(successor?: { name: string; target: Target; renamed: boolean }): Verdict {
  return {
    severity: "breaking",
    title: (subject) =>
      subject.isSplit
        ? say`${subject.names} ${subject.verb("is", "are")} removed from ${subject.owners}`
        : say`${subject.all} ${subject.verb("is", "are")} removed`,
    successor: successor && { target: successor.target },
    ...(successor?.renamed && { edit: successor.name, renamedTo: successor.target }),
  };
}
