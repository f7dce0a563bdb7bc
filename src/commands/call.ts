// For the library, what the command line's parser and its printing of errors do for a command.
import { statSync } from "node:fs";
import { Problem } from "../model/problem.ts";
import { withoutCredentials } from "../sources/credentials.ts";
import { explainError } from "./messages.ts";
import type { CommandOptions } from "./options.ts";

const TEXT_OPTIONS = ["package", "cwd", "release", "from", "config", "content"];

/** `args` are strings or lists of them, then perhaps options. They are checked, since JavaScript has no types. */
export async function callCommand<Report>(
  usage: string,
  [least, most]: [number, number],
  args: unknown[],
  run: (operands: string[], options: CommandOptions) => Promise<Report>,
): Promise<Report> {
  const refuse = (message: string): Problem => new Problem(message, `Call ${usage}, with any options last.`);
  const last = args.at(-1);
  const hasOptions = Object.prototype.toString.call(last) === "[object Object]";
  const given = (hasOptions ? last : {}) as Record<string, unknown>;
  const operands = (hasOptions || last === undefined ? args.slice(0, -1) : args).flat();
  if (!operands.every(isFilled)) throw refuse("Each source and path must be a string that is not empty.");
  if (operands.length < least || operands.length > most)
    throw refuse(`There are too ${operands.length < least ? "few" : "many"} arguments.`);
  const bad = TEXT_OPTIONS.find((name) => given[name] !== undefined && !isFilled(given[name]));
  if (bad) throw refuse(`The option ${bad} must be a string that is not empty.`);
  const { cwd, log = () => {} } = given;
  if (typeof log !== "function") throw refuse("The option log must be a function.");
  const folder = isFilled(cwd) ? cwd : ".";

  try {
    if (!statSync(folder).isDirectory()) throw new Problem(`${folder} is not a folder.`, "Check the option cwd.");
    const report = await run(operands, { ...given, folder, log: (line) => log(withoutCredentials(line)) });
    // As it is printed: with no undefined fields, and sharing no object with anything.
    return JSON.parse(JSON.stringify(report));
  } catch (error) {
    const problem = explainError(error);
    throw problem ? new Problem(withoutCredentials(problem.message), withoutCredentials(problem.hint)) : error;
  }
}

function isFilled(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
