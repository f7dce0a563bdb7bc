// Which lines of a user's code an upgrade affects.
import { readFileSync } from "node:fs";
import { LANGUAGES } from "../languages/index.ts";
import { type Comparison, type Entry, SEVERITIES } from "../model/change.ts";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { skimText } from "../system/text.ts";
import { holderOf } from "./address.ts";
import { affectsUse, isBeyondLines } from "./affected-uses/index.ts";
import { buildUpgrade } from "./api.ts";
import { indexChangesByAddress, matters } from "./changes.ts";
import { filesIn } from "./files.ts";
import type { Hit, Impact } from "./hit.ts";
import { loadProject } from "./project.ts";
import { buildContext } from "./resolve/index.ts";
import { findUses } from "./uses/index.ts";
import type { Search } from "./uses/use.ts";

export interface ImpactOptions {
  log(line: string): void;
  /** How to name a file to the user. */
  show(file: string): string;
}

type Found = Omit<Hit, "text">;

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

  const upgrade = buildUpgrade(before, after, usage);
  const changes = indexChangesByAddress(comparison.entries, upgrade);
  const context = buildContext(upgrade, await loadProject(usage, before, files));
  const found = new Map<string, Found>();
  const using = new Set<string>();
  const search: Search = {
    ...context,
    changedWithin: (address) => changes.within.get(address) ?? [],
    found({ file, line, doubted, origin }, at, act) {
      if (at.length) using.add(file);
      const isElsewhere = origin && (origin.file !== file || origin.line !== line);
      for (const address of at) {
        for (const { entry, change } of changes.at.get(holderOf(address)) ?? []) {
          const answer = affectsUse({ ...act, address }, change, context);
          if (answer === "no") continue;
          const elsewhere = isElsewhere ? { ...origin, file: show(origin.file) } : undefined;
          const hit = { file, line, entry, change, certain: answer === "yes" && !doubted, origin: elsewhere };
          const key = `${file} ${line} ${entry.id}`;
          const known = found.get(key);
          if (!known || rankOf(hit) < rankOf(known)) found.set(key, hit);
        }
      }
    },
  };
  for (const file of files) {
    const module = context.project.moduleAt(file);
    if (module.fault) warn(file, module.fault.message, module.fault.line);
    try {
      findUses(search, module);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      warn(file, "its names lead too far to follow");
    }
  }

  const hits = withTexts(
    [...found.values()].sort((a, b) => byText(a.file, b.file) || a.line - b.line),
    show,
  );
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

function rankOf({ change, certain }: Found): number {
  return SEVERITIES.indexOf(change.severity) * 2 + Number(!certain);
}

function isGeneral({ items }: Entry): boolean {
  return items.every(({ changes }) => changes.filter(matters).every(isBeyondLines));
}

function withTexts(hits: Found[], show: ImpactOptions["show"]): Hit[] {
  let lines: string[] = [];
  return hits.map((hit, index) => {
    if (hit.file !== hits[index - 1]?.file) lines = skimText(readFileSync(hit.file)).split("\n");
    return { ...hit, file: show(hit.file), text: lines[hit.line - 1]?.trim() ?? "" };
  });
}
