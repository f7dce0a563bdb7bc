// What `upgrade` asks of a language whose packages come from a registry.

import picomatch from "picomatch";
import { pick } from "../model/mapping.ts";
import { Problem } from "../model/problem.ts";

/** A project's files, on disk or at a commit. Paths are relative to its folder, with `/`, and may start with `../`. */
export interface ProjectFiles {
  /** Those within the folder, without what is installed or ignored. */
  paths: string[];
  /** The project's folder and those above it in its repository, nearest first: "", "../" and so on. */
  above: string[];
  /** Absolute. */
  folder: string;
  read(path: string): Promise<string | undefined>;
}

/** A package that the project itself asks for. */
export interface DirectDependency {
  /** As its registry has it. */
  name: string;
  /** Missing where no file pins it. */
  version?: string;
  /** The folder of the project or workspace member that asks for it: "" or "packages/web/". */
  folder: string;
  /** What the user runs or does to move to a release. */
  formatCommand(version: string): string;
}

export interface ProjectReader {
  /** The names of the files that `listDependencies` looks at. */
  files: RegExp;
  /** Leaves out what comes from a path, a URL or the workspace. Throws a `Problem` for a file that it cannot read. */
  listDependencies(files: ProjectFiles): Promise<DirectDependency[]>;
}

/** The folder of a path, with its closing `/`. */
export function folderOf(path: string): string {
  return path.replace(/[^/]*$/, "");
}

/** The values in a JSON, YAML or TOML file. */
export async function readData(
  files: ProjectFiles,
  path: string,
  parse: (text: string) => unknown,
): Promise<Record<string, unknown> | undefined> {
  const text = await files.read(path);
  if (text === undefined) return undefined;
  try {
    return pick(parse(text));
  } catch (error) {
    const cause = /^(<{7}|>{7}) /m.test(text) ? "it has a merge conflict" : (error as Error).message.split("\n")[0];
    throw new Problem(
      `${path}: this does not parse: ${cause?.replace(/\.$/, "")}.`,
      "Mend it, or have your package manager write it again.",
    );
  }
}

export function listTexts(value: unknown): string[] {
  return [value].flat().filter((one) => typeof one === "string");
}

/** Whether a folder is among a workspace's patterns, of which one that starts with `!` leaves out. */
export function isMember(folder: string, patterns: string[]): boolean {
  const plain = patterns.map((pattern) => pattern.replace(/^(!?)\.\/|\/$/g, "$1")).filter((one) => /[^!]/.test(one));
  const matches = (pattern: string): boolean => picomatch(pattern)(folder.slice(0, -1));
  return (
    plain.some((one) => !one.startsWith("!") && matches(one)) &&
    !plain.some((one) => one.startsWith("!") && matches(one.slice(1)))
  );
}

/** A project's own folder and those above it, nearest first. */
export function listOuterFolders(files: ProjectFiles, folder: string): string[] {
  return folder === "" ? files.above : [folder, ...listOuterFolders(files, folderOf(folder.slice(0, -1)))];
}
