/** Bad input or usage. The command line prints the message and the hint, with no stack trace, and exits 2. */
export class Problem extends Error {
  /** What the user can do about it. */
  readonly hint: string;
  /** The message, as one line for each fault. */
  readonly lines: string[];

  /** The message names the file or source, and the cause. */
  constructor(message: string | string[], hint: string) {
    super([message].flat().join("\n"));
    this.name = "Problem";
    this.hint = hint;
    this.lines = [message].flat();
  }
}

/** A gate that the user asked for has failed, so the command line exits 1. */
export class Refusal extends Problem {}
