import type { Answer } from "../../compare/answer.ts";
import type { Change } from "../../model/change.ts";
import type { Context } from "../resolve/meaning.ts";
import type { Use } from "../uses/use.ts";

/** `yes`: the use surely meets the change. `unknown`: it may. */
export type AffectedUseTest = (use: Use, change: Change, context: Context) => Answer;

export const NOT: Record<Answer, Answer> = { yes: "no", no: "yes", unknown: "unknown" };

export function when(condition: unknown, answer: Answer = "yes"): Answer {
  return condition ? answer : "no";
}

export function is(use: Use, ...kinds: Use["kind"][]): boolean {
  return kinds.includes(use.kind);
}
