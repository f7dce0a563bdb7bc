/** Bad input or usage. The command line prints the message and the hint, with no stack trace, and exits 2. */
export class Problem extends Error {
  /** What the user can do about it. */
  readonly hint: string;

  /** The message names the file or source, and the cause. */
  constructor(message: string, hint: string) {
    super(message);
    this.name = "Problem";
    this.hint = hint;
  }
}
