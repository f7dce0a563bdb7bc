import { spawn } from "node:child_process";
import { devNull } from "node:os";
import { Problem } from "../../model/problem.ts";
import { withoutCredentials } from "../credentials.ts";

/** A repository on this machine, and how messages name it. */
export interface Repository {
  folder: string;
  origin: string;
}

/** Git could not write where it had to. */
export class NoRoom extends Problem {}

const SETTINGS = [
  `core.hooksPath=${devNull}`,
  "core.fsmonitor=false",
  "gc.auto=0",
  "maintenance.auto=false",
  // A transfer that stalls for a minute fails instead of hanging.
  "http.lowSpeedLimit=1",
  "http.lowSpeedTime=60",
];

/** Set when changebook runs from a git hook, where they would point every command at the hook's repository. */
const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|PREFIX|.*OBJECT_DIRECTOR(Y|IES))$/;

/** Runs git without a shell, and gives what it prints. */
export function git(repository: Repository, args: string[], input = ""): Promise<Buffer> {
  const options = ["-C", repository.folder, "--no-replace-objects", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const child = spawn("git", [...options, ...args], { env: environment() });
  const output: Buffer[] = [];
  const errors: Buffer[] = [];
  child.stdout.on("data", (chunk: Buffer) => output.push(chunk));
  child.stderr.on("data", (chunk: Buffer) => errors.push(chunk));
  // Git may stop before it has read its input. Its exit status then tells why.
  child.stdin.on("error", () => {}).end(input);
  return new Promise((resolve, reject) => {
    child.on("error", (error) => {
      const hint = "Install git, and see that it is on the PATH.";
      reject(new Problem(`${repository.origin}: git could not be run (${error.message}).`, hint));
    });
    child.on("close", (status) => {
      if (status === 0) resolve(Buffer.concat(output));
      else reject(failure(repository, Buffer.concat(errors).toString()));
    });
  });
}

export async function gitLines(repository: Repository, args: string[], input?: string): Promise<string[]> {
  return (await git(repository, args, input)).toString().split("\n").filter(Boolean);
}

function environment(): NodeJS.ProcessEnv {
  return {
    GIT_TERMINAL_PROMPT: process.stderr.isTTY ? "1" : "0",
    // Other transports run commands named in the URL.
    GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
    LC_ALL: "C",
  };
}

function failure({ origin }: Repository, errors: string): Problem {
  const lines = withoutCredentials(errors).split(/[\r\n]+/);
  const cause = lines.find((line) => /^(fatal|error|ssh): /.test(line)) ?? lines[0];
  const lack = /No space left on device|Disk quota exceeded|Read-only file system/.exec(errors)?.[0];
  if (lack)
    return new NoRoom(`${origin}: git failed: ${lack}.`, "Free some space, or set TMPDIR to a folder on another disk.");
  if (errors.includes("dubious ownership")) {
    return new Problem(
      `${origin}: the repository belongs to another user, so git does not trust it.`,
      `If you do, run: ${/git config --global --add safe\.directory .*/.exec(errors)?.[0] ?? "git config --global --add safe.directory FOLDER"}`,
    );
  }
  return new Problem(
    `${origin}: git failed: ${cause?.replace(/^(fatal|error): |\.$/g, "")}.`,
    "Check that it is a git repository, and that git itself can read it.",
  );
}
