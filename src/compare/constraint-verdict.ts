// What the rules about constraints have in common.

import type { Sentence, Severity } from "../model/change.ts";
import type { ConstraintEdit } from "../model/constraints.ts";
import { code, say } from "../model/sentence.ts";
import type { SubjectPhrase, Verdict } from "./verdict.ts";

const UNITS: Record<string, string> = { Length: "character", Items: "item", Properties: "field" };

export function constraintVerdict(edit: ConstraintEdit, severity: Severity, advice?: Sentence): Verdict {
  const { keyword, before, after, message } = edit;
  return {
    severity,
    edit: JSON.stringify([keyword, before, after]),
    title: (subject) => say`${subject.all} ${predicate(edit, subject)}`,
    before: before && `${keyword}: ${before}`,
    after: after && `${keyword}: ${after}`,
    docs: message,
    advice: severity === "compatible" ? undefined : advice,
  };
}

function predicate({ keyword, before, after, effect }: ConstraintEdit, subject: SubjectPhrase): Sentence {
  const has = subject.verb("has", "have");
  const [, end, unit = ""] = /^(min|max)(Length|Items|Properties|imum)$/.exec(keyword) ?? [];
  if (end) {
    const amount = (text: string): string => (UNITS[unit] ? `${text} ${UNITS[unit]}${text === "1" ? "" : "s"}` : text);
    const limit = end === "min" ? "minimum" : "maximum";
    if (after === undefined) return say`no longer ${has} a ${limit} of ${amount(before ?? "")}`;
    return say`now ${has} a ${limit} of ${amount(after)}${before === undefined ? "" : `, not ${before}`}`;
  }
  if (keyword === "other fields") {
    const verb =
      after === "allowed"
        ? subject.verb("allows", "allow")
        : after === "dropped"
          ? subject.verb("drops", "drop")
          : subject.verb("refuses", "refuse");
    return say`now ${verb} fields that ${subject.verb("it does", "they do")} not declare`;
  }
  if (keyword === "empty value") return say`${after ? "may now" : "can no longer"} be sent with no value`;
  if (keyword === "dependentRequired") {
    const [given = "", needed = ""] = (after ?? before ?? "").split(" → ");
    return say`${after ? "now" : "no longer"} ${subject.verb("requires", "require")} ${code(needed)} where ${code(given)} is given`;
  }
  if (keyword === "choice of branches" && effect === "narrowed")
    return say`must now match exactly one branch, and some values that passed match two`;
  if (keyword === "uniqueItems") return after ? say`must now have unique items` : say`may now repeat items`;
  if (keyword === "key pattern" && effect !== "unknown")
    return say`${after ? "now" : "no longer"} ${subject.verb("allows", "allow")} keys that match ${code(after ?? before ?? "")}`;
  if (/^(format|discriminator|merge type|multipleOf)$/.test(keyword)) {
    if (after === undefined) return say`no longer ${has} the ${keyword} ${code(before ?? "")}`;
    return say`now ${has} the ${keyword} ${code(after)}${before === undefined ? "" : say`, not ${code(before)}`}`;
  }
  const noun =
    keyword === "rule"
      ? say`validation rule`
      : / |^pattern$/.test(keyword)
        ? say`${keyword}`
        : say`${code(keyword)} condition`;
  if (after === undefined) return say`${subject.verb("loses", "lose")} a ${noun}`;
  return say`${has} ${before === undefined ? "a new" : "another"} ${noun}`;
}
