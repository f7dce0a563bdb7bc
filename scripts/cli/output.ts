import { isAbsolute, relative } from "node:path";
import { limitProblem } from "../../src/model/limits.ts";
import { Problem } from "../../src/model/problem.ts";
import { terminalSafe } from "../../src/report/terminal.ts";
import { withoutCredentials } from "../../src/sources/credentials.ts";

const PERMISSION = ["permission is denied", "Check its permissions, or choose another place."] as const;

/** The faults of the machine that a user can mend: the cause, and the hint. */
const SYSTEM_FAULTS: Record<string, readonly [string, string]> = {
  EACCES: PERMISSION,
  EPERM: PERMISSION,
  EROFS: ["the file system is read-only", "Choose another place."],
  ENOSPC: ["the disk is full", "Free some space, and run the command again."],
  EDQUOT: ["the disk quota is used up", "Free some space, and run the command again."],
  ENOENT: ["there is no such file or folder", "Check the path."],
  ENOTDIR: ["part of the path is a file, not a folder", "Check the path."],
  EEXIST: ["a file is in the way", "Move it, or choose another place."],
  EISDIR: ["it is a folder, not a file", "Check the path."],
  ELOOP: ["its links lead in a circle", "Check the path."],
  ENAMETOOLONG: ["the name is too long", "Choose a shorter one."],
  EMFILE: ["too many files are open", "Raise the limit with ulimit -n."],
  EADDRINUSE: ["the port is in use", "Choose another with --port."],
};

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
  const problem = problemOf(error);
  if (problem) {
    log(`error: ${problem.message}`);
    log(`  ${problem.hint}`);
  } else {
    log("error: changebook has a bug. Please report it, with the command and what follows.");
    for (const line of String(error instanceof Error ? error.stack : error).split("\n")) log(line);
  }
}

export function usesColour(): boolean {
  return Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** A path as the user would write it: relative, if it is within the working folder. */
export function showPath(path: string): string {
  const near = relative(".", path);
  return near.startsWith("..") || isAbsolute(near) ? path : near || ".";
}

function problemOf(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (!(error instanceof Error && "syscall" in error)) return limitProblem(error, "the input");
  const { code = "", path, port, message } = error as NodeJS.ErrnoException & { port?: number };
  const [cause, hint] = SYSTEM_FAULTS[code] ?? [message, "Mend the cause, and run the command again."];
  const subject = path ? showPath(path) : port && `port ${port}`;
  return new Problem(subject ? `${subject}: ${cause}.` : `${cause}.`, hint);
}
