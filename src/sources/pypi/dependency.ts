import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import pep440 from "@renovatebot/pep440";
import { parse } from "csv-parse/sync";
import { packageSlug } from "../../model/package-name.ts";
import { isPrerelease } from "../../model/version.ts";
import { listFoldersUp } from "../../system/paths.ts";
import type { DependencyRules } from "../ecosystem.ts";
import { collectFiles } from "../entries.ts";
import { allows } from "./requirement.ts";

export const PYPI_DEPENDENCIES: DependencyRules = {
  parse(name, range) {
    if (range && !pep440.validRange(range)) return undefined;
    const clauses = range.split(",").flatMap((clause) => clause.trim() || []);
    // As in pip, a pre-release will do only where the range names one.
    const pre = clauses.some((clause) => !clause.startsWith("!") && isPrerelease(clause.replace(/^\W+/, "")));
    return { name: packageSlug(name), admits: (version) => allows({ name, clauses }, version, pre) };
  },

  findInstalled(name, folder) {
    for (const site of listSitePackages(folder)) {
      for (const info of readdirSync(site)) {
        const [, project = "", version] = /^(.+)-([^-]+)\.dist-info$/.exec(info) ?? [];
        if (!version || packageSlug(project) !== packageSlug(name)) continue;
        const files = readRecorded(site, info);
        // An editable install records only a pointer to its code.
        if ([...files.keys()].some((path) => /^(?!__editable__).*\.pyi?$/.test(path)))
          return { version, files, folder };
      }
    }
    return undefined;
  },
};

/** Those of the nearest virtual environment in or above a folder. */
function listSitePackages(start: string): string[] {
  const environment = listFoldersUp(start)
    .flatMap((folder) => [join(folder, ".venv"), join(folder, "venv")])
    .find((folder) => existsSync(join(folder, "pyvenv.cfg")));
  if (!environment) return [];
  const lib = join(environment, "lib");
  const parents = existsSync(lib) ? readdirSync(lib).map((python) => join(lib, python)) : [];
  return [...parents, join(environment, "Lib")].map((parent) => join(parent, "site-packages")).filter(existsSync);
}

/** An installed distribution's files, as its wheel had them. A reader needs no more of a binary file than its name. */
function readRecorded(site: string, info: string): ReturnType<typeof collectFiles>["files"] {
  const record = join(site, info, "RECORD");
  const rows: string[][] = existsSync(record) ? parse(readFileSync(record), { relaxColumnCount: true }) : [];
  const entries = rows.flatMap(([path = ""]) => {
    if (/^(\.\.|\/)|\.pyc$|\.dist-info\/(?!METADATA$|WHEEL$|top_level)/.test(path)) return [];
    if (!statSync(join(site, path), { throwIfNoEntry: false })?.isFile()) return [];
    return { path, bytes: /\.pyi?$|\.dist-info\//.test(path) ? readFileSync(join(site, path)) : new Uint8Array() };
  });
  return collectFiles(entries, info).files;
}
