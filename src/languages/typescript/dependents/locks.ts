// The lock files of npm, pnpm and Yarn.

import { join, posix, relative, sep } from "node:path";
import { loadAll } from "js-yaml";
import { listOuterFolders, listTexts, type ProjectFiles, readData } from "../../../impact/dependents.ts";
import { pick } from "../../../model/mapping.ts";
import { memoized, perObject } from "../../../model/memoized.ts";

export interface Lock {
  command: string;
  findVersion(name: string, range: string): string | undefined;
}

interface Format {
  command: string;
  parse(text: string): unknown;
  /** `member` is the project's path from the lock file, or empty. */
  find(data: unknown, member: string, name: string, range: string): unknown;
}

const NPM: Format = {
  command: "npm install",
  parse: JSON.parse,
  find(data, member, name) {
    const { version } = pick(data, "packages", posix.join(member, "node_modules", name));
    if (version !== undefined || member === "") return version ?? pick(data, "dependencies", name).version;
    return NPM.find(data, member.replace(/\/?[^/]*$/, ""), name, "");
  },
};

const PNPM: Format = {
  command: "pnpm add",
  // An earlier document locks pnpm itself.
  parse: (text) => loadAll(text).at(-1),
  find(data, member, name) {
    const project = pick(data).importers ? pick(data, "importers", member || ".") : data;
    const entry = ["dependencies", "devDependencies", "optionalDependencies"]
      .map((section) => pick(project, section)[name])
      .find(Boolean);
    // Its peers follow the version, in brackets or after `_`.
    return entry && String(pick(entry).version ?? entry).replace(/[(_].*/, "");
  },
};

/** The files of Yarn 1 are no YAML, but they and the later ones write an entry's ranges and its version alike. */
const YARN: Format = {
  command: "yarn add",
  parse(text) {
    if (/^<{7} /m.test(text)) throw new SyntaxError();
    const entries = [...text.matchAll(/^([^\s#].*):\n\s+version:? "?([^"\s]+)/gm)].flatMap(([, keys = "", version]) =>
      keys.split(/,\s+/).map((key) => [key.replaceAll('"', ""), version]),
    );
    return Object.fromEntries(entries);
  },
  find: (data, _, name, range) => pick(data)[`${name}@${range}`] ?? pick(data)[`${name}@npm:${range}`],
};

const FORMATS = { "pnpm-lock.yaml": PNPM, "yarn.lock": YARN, "npm-shrinkwrap.json": NPM, "package-lock.json": NPM };

/** The members of a workspace share one file. */
const readersOf = perObject((files: ProjectFiles) =>
  memoized((format: Format) => memoized((path) => readData(files, path, format.parse))),
);

export async function findLock(files: ProjectFiles, folder: string, mayBeAbove: boolean): Promise<Lock | undefined> {
  for (const outer of mayBeAbove ? listOuterFolders(files, folder) : [folder]) {
    for (const [name, format] of Object.entries(FORMATS)) {
      const data = await readersOf(files)(format)(outer + name);
      if (!data) continue;
      const member = relative(join(files.folder, outer), join(files.folder, folder)).replaceAll(sep, "/");
      return {
        command: format.command,
        findVersion: (one, range) => listTexts(format.find(data, member, one, range))[0],
      };
    }
  }
  return undefined;
}
