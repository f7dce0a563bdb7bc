import { execFile } from "node:child_process";
import { resolve } from "node:path";

export const CHANGEBOOK = resolve(import.meta.dirname, "../../scripts/changebook.js");

/** Runs the command line as a user would. It does not block, so a server of the same test can answer it. */
export function changebook(args: string[], cwd?: string) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((done) => {
    const child = execFile(process.execPath, [CHANGEBOOK, ...args], { cwd, maxBuffer: 2 ** 28 }, (_, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
  });
}
