// Which lines of a user's code an upgrade affects.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../languages/index.ts";
import type { Comparison, Entry } from "../model/change.ts";
import { Problem } from "../model/problem.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { skimText } from "../system/text.ts";
import { isBeyondLines } from "./affected-uses/index.ts";
import { buildUpgrade } from "./api.ts";
import { matters } from "./changes.ts";
import { filesIn } from "./files.ts";
import type { Hit, Impact } from "./hit.ts";
import { loadProject, readSource } from "./project.ts";
import { type Found, searchFiles } from "./search.ts";

export interface ImpactOptions {
  log(line: string): void;
  /** How to name a file to the user. */
  show(file: string): string;
}

export async function analyzeImpact(
  comparison: Comparison,
  before: Snapshot,
  after: Snapshot,
  paths: string[],
  { log, show }: ImpactOptions,
): Promise<Impact> {
  const language = LANGUAGES[before.language];
  if (!language.usage)
    throw new Problem(
      `The releases are ${language.name}, and impact cannot tell which lines use that.`,
      "It follows Python packages, npm packages and Kubernetes CRDs. Give two releases of the SDK that your code imports, or use changebook diff.",
    );
  const usage = await language.usage();
  const faulty = new Set<string>();
  const warn = (file: string, message: string, line?: number): void => {
    faulty.add(file);
    log(`warning: ${show(file)}${line ? `:${line}` : ""}: ${message}, so uses in it may be missed`);
  };
  const listed = await filesIn(paths, usage.files, warn);
  const isWanted = (file: string): boolean =>
    usage.files.test(file) || Boolean(usage.shebang?.test(skimText(readFileSync(file).subarray(0, 200))));
  const files = listed.filter(isWanted);
  for (const file of listed) if (!isWanted(file)) log(`warning: ${show(file)} is no ${usage.noun}, so it is left out`);

  const project = await loadProject(usage, before, files);
  const { found, using } = searchFiles(comparison.entries, buildUpgrade(before, after, usage), project, files, warn);
  const hits = withTexts(found, show);
  const affected = new Set(hits.map(({ entry }) => entry));
  const others = comparison.entries.filter((entry) => entry.severity !== "compatible" && !affected.has(entry));
  return {
    comparison,
    hits,
    general: others.filter(isGeneral),
    untouched: others.filter((entry) => entry.severity === "breaking" && !isGeneral(entry)),
    files: { noun: usage.noun, read: files.length, using: using.size, faulty: faulty.size },
  };
}

function isGeneral({ items }: Entry): boolean {
  return items.every(({ changes }) => changes.filter(matters).every(isBeyondLines));
}

function withTexts(hits: Found[], show: ImpactOptions["show"]): Hit[] {
  let lines: string[] = [];
  return hits.map((hit, index) => {
    if (hit.file !== hits[index - 1]?.file) lines = readSource(hit.file).split("\n");
    const origin = hit.origin && { ...hit.origin, file: show(hit.origin.file) };
    return { ...hit, origin, path: hit.file, file: show(hit.file), text: lines[hit.line - 1]?.trim() ?? "" };
  });
}
