// The commits of each release that came from git, in `commits/VERSION.json`.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { CommitList } from "../../model/commit.ts";
import { removeIfEmpty } from "../../system/lock.ts";
import { skimText } from "../../system/text.ts";
import { writeAtomically } from "../../system/write.ts";
import { orDamaged } from "./load.ts";

const LIST = z.object({
  forge: z.object({ kind: z.enum(["github", "gitlab"]), url: z.url({ protocol: /^https?$/ }) }).optional(),
  contributions: z.array(
    z.object({ sha: z.hex(), pull: z.int().optional(), title: z.string(), chore: z.literal(true).optional() }),
  ),
  contributors: z.array(z.string()),
});

export function hasCommits(folder: string, version: string): boolean {
  return existsSync(pathOf(folder, version));
}

export function keepCommits(folder: string, version: string, list: CommitList): void {
  writeAtomically(pathOf(folder, version), `${JSON.stringify(list, null, 1)}\n`);
}

export function loadCommits(folder: string, version: string): CommitList | undefined {
  const path = pathOf(folder, version);
  return existsSync(path) ? orDamaged(path, () => LIST.parse(JSON.parse(skimText(readFileSync(path))))) : undefined;
}

export function dropCommits(folder: string, versions: string[]): void {
  for (const version of versions) rmSync(pathOf(folder, version), { force: true });
  removeIfEmpty(join(folder, "commits"));
}

function pathOf(folder: string, version: string): string {
  return join(folder, "commits", `${version}.json`);
}
