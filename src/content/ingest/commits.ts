// Stores the commits that led to each release of a git source.
import { flag } from "../../model/facts.ts";
import { once } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import { previousVersion } from "../../model/version.ts";
import { isChore } from "../../notes/commits/categories.ts";
import { buildHistory } from "../../notes/commits/contributions.ts";
import { findForge, parseForge } from "../../sources/git/forge.ts";
import { listShallowCommits, readLog } from "../../sources/git/log.ts";
import { normaliseVersion } from "../../sources/names.ts";
import type { ListedRelease } from "../../sources/source.ts";
import { hasCommits, keepCommits } from "../store/commits.ts";
import type { Ingested } from "./outcome.ts";
import type { Plan } from "./plan.ts";

/** Each goes back to the tag before it, stored or not, so the result does not rest on the order of ingests. */
export async function keepCommitLists(folder: string, plans: Plan[], releases: Ingested["releases"]): Promise<void> {
  const lister = plans.find(({ listed }) => listed.commit && listed.listOthers)?.listed;
  const listTags = once(async () => (await lister?.listOthers?.().catch(orNone)) ?? []);
  for (const { listed, version, language } of plans) {
    const outcome = releases.find((one) => one.version === version)?.outcome;
    if (!listed.commit || !outcome || (outcome === "unchanged" && hasCommits(folder, version))) continue;
    const tags = new Map((await listTags()).map((tag) => [normaliseVersion(tag.version ?? "", language), tag.commit]));
    const base = tags.get(previousVersion([...tags.keys()], version) ?? "");
    const repository = { folder: listed.commit.folder, origin: listed.origin };
    if (base?.folder !== repository.folder) continue;
    const [log, cuts] = await Promise.all([
      readLog(repository, base.id, listed.commit.id),
      listShallowCommits(repository),
    ]);
    if (log.length === 0 || log.some(({ sha }) => cuts.has(sha))) continue;
    const { contributions, contributors } = buildHistory(log, listed.commit.path);
    keepCommits(folder, version, {
      forge: parseForge(listed.commit.address) ?? (await findForge(repository)),
      contributions: contributions.map(({ sha, pull, title, kind }) => ({
        sha,
        pull,
        title,
        chore: flag(isChore(kind)),
      })),
      contributors,
    });
  }
}

function orNone(error: unknown): ListedRelease[] {
  if (error instanceof Problem) return [];
  throw error;
}
