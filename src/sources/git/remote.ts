import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { Problem } from "../../model/problem.ts";
import { pruneCached } from "../../system/cache.ts";
import { sha256 } from "../../system/hash.ts";
import { ForeignLock, lock } from "../../system/lock.ts";
import { cachePath } from "../../system/paths.ts";
import { makeTemporaryFolder } from "../../system/temporary.ts";
import type { SourceOptions } from "../source.ts";
import { git, gitLines, NoRoom, type Repository } from "./run.ts";
import type { GitSpec } from "./spec.ts";
import { isPattern, matchTags, tagsHint } from "./tags.ts";

/** Ref → the id of its object. */
type Refs = Map<string, string>;

/** Where the remote's HEAD is kept. The clone's own HEAD points to it, so that git finds it under that name. */
const REMOTE_HEAD = "refs/remotes/origin/HEAD";

/**
 * Brings what a source names into a bare clone in the cache, or in a temporary folder if the cache will not take it.
 * The URL is given to each command and never saved, since it may hold credentials.
 */
export async function fetchRemote(spec: GitSpec, origin: string, options: SourceOptions): Promise<Repository> {
  const cached = { folder: cachePath("git", sha256(spec.shown), "clone"), origin };
  try {
    await refresh(cached, spec, options);
    pruneCached("git");
    return cached;
  } catch (error) {
    if (!isFaultOfPlace(error)) throw error;
  }
  const clone = { folder: join(makeTemporaryFolder("git").folder, "clone"), origin };
  await refresh(clone, spec, options);
  return clone;
}

function isFaultOfPlace(error: unknown): boolean {
  return error instanceof NoRoom || error instanceof ForeignLock || (error instanceof Error && "syscall" in error);
}

/** `afresh` throws away a clone that has proved to be damaged. Taking the lock also marks the clone as used. */
async function refresh(clone: Repository, spec: GitSpec, options: SourceOptions, afresh = false): Promise<void> {
  const unlock = await lock(dirname(clone.folder), options.log);
  try {
    const cached = afresh ? undefined : await localRefs(clone);
    const have = cached ?? (await start(clone));
    const remote = await remoteRefs(clone, have, spec, options);
    if (!remote) return;
    const named = namedRefs(remote, spec.ref, options.pre ?? false, clone.origin);
    const bring = (local: Refs): Promise<void> => update(clone, { have: local, remote, named }, spec, options);
    await bring(have).catch(async (error: unknown) => {
      // A git that was killed leaves lock files, at which every later fetch stops.
      if (!cached) throw error;
      await bring(await start(clone));
    });
  } finally {
    unlock();
  }
}

/** Fetches a clone again if it is damaged, and tells whether it was. */
export async function mendRemote(clone: Repository, spec: GitSpec, options: SourceOptions): Promise<boolean> {
  try {
    await git(clone, ["fsck", "--no-dangling"]);
    return false;
  } catch {
    await refresh(clone, spec, options, true);
    return true;
  }
}

/** There are none where the remote cannot be reached, but the clone has the tag that is asked for. */
async function remoteRefs(
  clone: Repository,
  have: Refs,
  spec: GitSpec,
  options: SourceOptions,
): Promise<Refs | undefined> {
  try {
    return readRefs(await gitLines(clone, ["ls-remote", "--", spec.repository, "HEAD", "refs/heads/*", "refs/tags/*"]));
  } catch (error) {
    if (!have.has(`refs/tags/${spec.ref}`)) throw error;
    options.log(`${spec.shown} cannot be reached, so ${spec.ref} comes from the cache.`);
    return undefined;
  }
}

async function update(
  clone: Repository,
  { have, remote, named }: { have: Refs; remote: Refs; named?: string[] },
  spec: GitSpec,
  options: SourceOptions,
): Promise<void> {
  const gone = [...have.keys()].filter((ref) => !remote.has(ref));
  if (gone.length > 0) await git(clone, ["update-ref", "--stdin"], gone.map((ref) => `delete ${ref}\n`).join(""));

  const isShallow = existsSync(join(clone.folder, "shallow"));
  const stale = (named ?? [...remote.keys()]).filter(
    (ref) => have.get(ref) !== remote.get(ref) || ((!named || isPattern(spec.ref)) && isShallow),
  );
  if (stale.length === 0) return;

  options.log(`Fetching ${spec.ref} from ${spec.shown}`);
  const refspecs = stale.map((ref) => `+${ref === REMOTE_HEAD ? "HEAD" : ref}:${ref}\n`).join("");
  const fetch = (...depth: string[]): Promise<Buffer> =>
    git(
      clone,
      ["fetch", "-q", "--no-tags", "--no-write-fetch-head", "--stdin", ...depth, "--", spec.repository],
      refspecs,
    );
  // Some servers cannot leave out the history.
  // A pattern's releases show their commits, so only a single ref goes without.
  if (named && !isPattern(spec.ref)) await fetch("--depth=1").catch(() => fetch());
  else await (isShallow ? fetch("--unshallow") : fetch());
}

/** The refs that hold what is asked for, or nothing for a commit id or `main~2`, which only the history can give. */
function namedRefs(remote: Refs, ref: string, pre: boolean, origin: string): string[] | undefined {
  const tags = [...remote.keys()].flatMap((name) => /^refs\/tags\/(.+)/.exec(name)?.[1] ?? []);
  if (isPattern(ref)) return matchTags(tags, ref, pre, origin).map((tag) => `refs/tags/${tag}`);
  const spellings = ref === "HEAD" ? [REMOTE_HEAD] : [ref, `refs/${ref}`, `refs/tags/${ref}`, `refs/heads/${ref}`];
  const exact = spellings.find((name) => remote.has(name));
  if (exact) return [exact];
  if (/^[\da-f]{4,}$|[~^]/i.test(ref)) return undefined;
  throw new Problem(`${origin}: the repository has no ref ${ref}.`, tagsHint(tags));
}

async function localRefs(clone: Repository): Promise<Refs | undefined> {
  // With `--git-dir`, a damaged clone fails here. Without it, git would look for a repository in the folders above.
  const args = ["--git-dir=.", "for-each-ref", "--format=%(objectname)\t%(refname)\t%(objecttype)"];
  return gitLines(clone, args).then(readRefs, () => undefined);
}

async function start(clone: Repository): Promise<Refs> {
  rmSync(clone.folder, { recursive: true, force: true });
  mkdirSync(clone.folder);
  await git(clone, ["init", "-q", "--bare", "--template="]);
  await git(clone, ["symbolic-ref", "HEAD", REMOTE_HEAD]);
  return new Map();
}

function readRefs(lines: string[]): Refs {
  const pairs = lines.map((line) => line.split("\t")).filter(([, ref]) => /^(HEAD|refs\/[^^]+)$/.test(ref ?? ""));
  return new Map(pairs.map(([id = "", ref = ""]) => [ref === "HEAD" ? REMOTE_HEAD : ref, id]));
}
