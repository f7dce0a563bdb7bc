import { mkdtempSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { listPackages } from "../../src/content/store/read.ts";
import { readMark } from "../../src/site/host/mark.ts";
import { packagePath } from "../../src/system/paths.ts";
import { type Cost, measure } from "./measure.ts";

/** An empty folder to run changebook in, with an empty cache of its own. */
export interface Project {
  folder: string;
  changebook(...args: string[]): Cost;
  /** The size of the stored API. */
  storedMegabytes(): number;
  /** How many classes the newest release has. */
  classes(): number;
  /** How many pages the last build made. */
  pages(): number;
}

export function projectIn(work: string): Project {
  const cwd = mkdtempSync(join(work, "project-"));
  const env = { CHANGEBOOK_CACHE: join(cwd, "cache") };
  const content = join(cwd, "content");
  return {
    folder: cwd,
    changebook: (...args) =>
      measure({ argv: [process.execPath, packagePath("scripts", "changebook.js"), ...args], cwd, env }),
    storedMegabytes: () =>
      readdirSync(content, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".jsonl"))
        .reduce((sum, file) => sum + statSync(join(content, file)).size / 1e6, 0),
    pages: () => readMark(join(cwd, "dist"))?.files.filter((file) => file.endsWith(".html")).length ?? 0,
    classes: () =>
      listPackages(content)
        .flatMap((stored) => [...stored.snapshot(stored.releases.at(-1)?.version ?? "").symbols.values()])
        .filter(({ kind }) => !["function", "alias", "constant"].includes(kind)).length,
  };
}
