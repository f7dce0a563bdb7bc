// Saved code shows in the reference. It is stored in a copy of its package's content, as one more release.
import { once } from "node:events";
import { cpSync, existsSync, type Stats } from "node:fs";
import { basename, join } from "node:path";
import { watch } from "chokidar";
import type { Config } from "../../config/load.ts";
import { ingest } from "../../content/ingest/index.ts";
import { soleListedRelease } from "../../content/ingest/pair.ts";
import { type Plan, planRelease } from "../../content/ingest/plan.ts";
import { createReaders } from "../../content/ingest/read.ts";
import { isCode } from "../../content/ingest/reread.ts";
import { loadIndex } from "../../content/store/load.ts";
import { packageSlug } from "../../model/package-name.ts";
import { bumped, inSequence, UNRELEASED } from "../../model/version.ts";
import { holdsOnDisk } from "../../sources/folder.ts";
import { findProjectLanguage, skipsFolder } from "../../sources/layout.ts";
import { normaliseVersion } from "../../sources/names.ts";
import { listWorkingEntries, type WorkingEntry } from "../check/entries.ts";

interface TreeOptions {
  /** The content folder that takes the copies. */
  drafts: string;
  log(line: string): void;
  fail(error: unknown): void;
  /** Called when a copy has changed. */
  stored(): Promise<void>;
}

/** Milliseconds of quiet that end an edit. */
const PAUSE = 40;

/** Watches the packages that come from a repository on this machine. Gives the function that ends it. */
export async function followTrees(config: Config, options: TreeOptions): Promise<() => Promise<void>> {
  const trees = listWorkingEntries(config).filter(({ path }) => existsSync(path));
  let queue = Promise.resolve();
  const watchers = trees.map((tree) => {
    const ignored = (path: string, stats?: Stats): boolean =>
      path !== tree.path &&
      stats?.isDirectory() === true &&
      ([config.content, config.docs?.folder].includes(path) || skipsFolder(basename(path), holdsOnDisk(path), false));
    let timer: NodeJS.Timeout | undefined;
    const storeTree = createStorer(tree, config, options);
    const store = (): void => {
      queue = queue.then(() => storeTree().catch(options.fail));
    };
    return watch(tree.path, { ignoreInitial: true, ignored })
      .on("error", options.fail)
      .on("all", async (_event, path) => {
        if (!(await isSource(path, tree))) return;
        clearTimeout(timer);
        timer = setTimeout(store, PAUSE).unref();
      });
  });
  await Promise.all(watchers.map((watcher) => once(watcher, "ready").catch(() => {})));
  return async () => {
    await Promise.all([queue, ...watchers.map((watcher) => watcher.close())]);
  };
}

/** A log that is written into the tree must not count, or each reload would cause the next. */
async function isSource(path: string, tree: WorkingEntry): Promise<boolean> {
  return isCode(path) || Boolean((await findProjectLanguage(holdsOnDisk(tree.path))?.usage?.())?.files.test(path));
}

/** Gives the function that stores the tree as it is then. It reads only the files that changed since its last call. */
function createStorer({ path, entry }: WorkingEntry, config: Config, options: TreeOptions): () => Promise<void> {
  const { drafts, fail } = options;
  const { folder, content, keepTexts, references } = config;
  const log = (line: string): void => (line.startsWith("warning:") ? options.log(line) : undefined);
  const source = { folder, name: entry.name, exclude: [content], references, log };
  const readers = createReaders(source);
  let plan: Plan | undefined;
  return async () => {
    plan ??= await planRelease(await soleListedRelease(path, source), { name: entry.name, version: UNRELEASED });
    const { name, language } = plan;
    const slug = packageSlug(name);
    const last = inSequence(loadIndex(join(content, slug))?.releases ?? []).at(-1);
    const next = last && bumped(last.version, "patch");
    if (!next) return;
    const release = normaliseVersion(`${next}-dev`, language);
    if (!existsSync(join(drafts, slug))) {
      cpSync(join(content, slug), join(drafts, slug), { recursive: true });
      options.log(`Showing the working tree as ${name} ${release}. Nothing is stored in the content folder.`);
    }
    const own = { ...source, content: drafts, keepTexts, release, replace: true, readers, fail };
    await ingest([{ source: path, name, pre: false }], own);
    await options.stored();
  };
}
