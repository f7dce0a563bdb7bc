import { explainError } from "../../src/commands/messages.ts";
import { terminalSafe } from "../../src/report/terminal.ts";
import { withoutCredentials } from "../../src/sources/credentials.ts";

/** Prints a result. */
export function print(line: string): void {
  process.stdout.write(`${terminalSafe(line)}\n`);
}

/** Prints progress or a warning. It may quote what the user typed, and CI logs are often public. */
export function log(line: string): void {
  // A newline in a file's name could start a line that CI takes for a command.
  process.stderr.write(`${terminalSafe(withoutCredentials(line)).replaceAll("\n", "\\n")}\n`);
}

export function printError(error: unknown): void {
  const problem = explainError(error);
  if (problem) {
    for (const line of problem.lines) log(`error: ${line}`);
    log(`  ${problem.hint}`);
  } else {
    log("error: changebook has a bug. Please report it, with the command and what follows.");
    for (const line of String(error instanceof Error ? error.stack : error).split("\n")) log(line);
  }
}

export function usesColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** What every command is given besides its flags. */
export const SURROUNDINGS = { folder: ".", log, fail: printError };
