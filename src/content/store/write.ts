import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES, UNKNOWN_LANGUAGE } from "../../languages/index.ts";
import { once } from "../../model/memoized.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import { computeExtent, type Release } from "../../model/release.ts";
import type { LanguageId } from "../../model/snapshot.ts";
import { lock, removeIfEmpty } from "../../system/lock.ts";
import { canonicalJson } from "./canonical.ts";
import { type Draft, openDraft } from "./draft.ts";
import { type Facts, hashesIn, noFacts } from "./facts.ts";
import { commit, settle } from "./journal.ts";
import { FORMAT, type Index, loadFacts, loadIndex, loadState } from "./load.ts";
import { dropPatchesExcept } from "./patches.ts";
import { computeBits } from "./spans.ts";
import { dropTextsExcept } from "./texts.ts";

/** An empty folder that stands while texts and patches may lie about that no commit refers to. */
const UNSWEPT = ".unswept";

/** Commits all that `edit` did at once, or nothing if it throws. Other updates of the package wait their turn. */
export async function updatePackage<T>(
  content: string,
  identity: { name: string; language?: LanguageId },
  edit: (draft: Draft) => Promise<T>,
  log?: (line: string) => void,
): Promise<T> {
  const slug = packageSlug(identity.name);
  if (!slug)
    throw new Problem(`"${identity.name}" cannot name a package`, "Give a name with letters or digits in --package.");
  const folder = join(content, slug);
  const unlock = await lock(folder, log);
  try {
    const index = loadIndex(folder) ?? {
      format: FORMAT,
      name: identity.name,
      language: UNKNOWN_LANGUAGE,
      releases: [],
    };
    settle(folder);
    // Patches may not tell a language, so it is open until a release has an API.
    if (index.releases.every((release) => computeExtent(release) === "none"))
      index.language = identity.language ?? index.language;
    const hasExactName = index.language === identity.language && LANGUAGES[index.language].ecosystem?.exactNames;
    if (hasExactName && index.name !== identity.name) {
      throw new Problem(
        `${identity.name} would be stored in the folder ${slug}, which holds ${index.name}.`,
        `Give it a name of its own with --package NAME, or --package ${index.name} if they are one package.`,
      );
    }
    return await transact(folder, index, edit);
  } finally {
    unlock();
    removeIfEmpty(folder);
  }
}

async function transact<T>(folder: string, index: Index, edit: (draft: Draft) => Promise<T>): Promise<T> {
  const mark = join(folder, UNSWEPT);
  const wasCut = existsSync(mark);
  const sweep = (releases: Release[], facts?: Facts): void => {
    if (facts) dropTextsExcept(folder, hashesIn(facts));
    dropPatchesExcept(folder, releases);
    removeIfEmpty(mark);
  };
  mkdirSync(mark, { recursive: true });
  try {
    const facts = once(() => loadFacts(folder, computeBits(index.releases.map(({ version }) => version))));
    const { draft, changedShards } = openDraft(folder, index, facts);
    const result = await edit(draft);
    const shards = changedShards();
    if (shards) commit(folder, indexText({ ...index, releases: draft.releases() }), shards);
    sweep(draft.releases(), shards || wasCut ? facts() : undefined);
    return result;
  } catch (error) {
    try {
      // On a full disk, this gives the space back.
      const left = loadState(folder);
      sweep(left?.index.releases ?? [], left?.facts() ?? noFacts());
    } catch {
      // The mark stays, so the next update sweeps.
    }
    throw error;
  }
}

function indexText({ name, language, releases }: Index): string {
  const ordered = releases.map(({ version, ...rest }) => ({ version, ...JSON.parse(canonicalJson(rest)) }));
  return `${JSON.stringify({ format: FORMAT, name, language, releases: ordered }, null, 2)}\n`;
}
