export type Answer = "yes" | "no" | "unknown";

/** How an old type and a new one relate. */
export interface Relation {
  /** Every old value is a new one too, so callers may go on passing it. */
  oldFitsNew: Answer;
  /** Every new value is an old one too, so callers can handle what they get. */
  newFitsOld: Answer;
}

export function all(answers: Answer[]): Answer {
  return answers.includes("no") ? "no" : answers.includes("unknown") ? "unknown" : "yes";
}

export function some(answers: Answer[]): Answer {
  return answers.includes("yes") ? "yes" : answers.includes("unknown") ? "unknown" : "no";
}

/** As `all`, but it stops at the first that does not fit. */
export function every<T>(items: T[], ask: (item: T) => Answer): Answer {
  let answer: Answer = "yes";
  for (const item of items) {
    answer = all([answer, ask(item)]);
    if (answer === "no") break;
  }
  return answer;
}
