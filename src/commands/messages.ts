// How a path and a failure are put to the user, by the command line and by the library alike.
import { isAbsolute, relative, resolve } from "node:path";
import { limitProblem } from "../model/limits.ts";
import { Problem } from "../model/problem.ts";

const PERMISSION = ["permission is denied", "Check its permissions, or choose another place."] as const;

/** The system errors that a user can mend: the cause, and the hint. */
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

/** A path as the user would write it: relative, if it is within the working folder. */
export function showPath(path: string, folder = "."): string {
  const near = relative(folder, path);
  return near.startsWith("..") || isAbsolute(near) ? path : near || ".";
}

/** A path that the user gave, for code that has no working folder but the process's. Messages quote it as typed. */
export function fromFolder(path: string, folder: string): string {
  return folder === "." ? path : resolve(folder, path);
}

/** What the user can mend. Any other error is a bug. */
export function explainError(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error;
  if (!(error instanceof Error && "syscall" in error)) return limitProblem(error, "the input");
  const { code = "", path, port, message } = error as NodeJS.ErrnoException & { port?: number };
  const [cause, hint] = SYSTEM_FAULTS[code] ?? [message, "Mend the cause, and run the command again."];
  const subject = path ? showPath(path) : port && `port ${port}`;
  return new Problem(subject ? `${subject}: ${cause}.` : `${cause}.`, hint);
}
