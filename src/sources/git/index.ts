import { posix } from "node:path";
import { Problem } from "../../model/problem.ts";
import { withPackageFolder } from "../layout.ts";
import { splitTag } from "../names.ts";
import { isSchemaName, steadyName } from "../schema-file.ts";
import type { ListedRelease, Opened, SourceOptions } from "../source.ts";
import { resolveObject } from "./log.ts";
import { fetchRemote, mendRemote } from "./remote.ts";
import { git, gitLines, type Repository } from "./run.ts";
import { type GitSpec, parseGitSpec } from "./spec.ts";
import { isFloating, isPattern, matchTags, tagsHint } from "./tags.ts";
import { openTree } from "./tree.ts";

interface Revision {
  /** The ref as messages show it. */
  name: string;
  /** The id of a tag or commit. */
  id: string;
  commit?: string;
  version?: string;
  date?: string;
}

/** The releases of `git:REPO@REF:SUBPATH`, given without its `git:`. */
export async function listGitReleases(text: string, options: SourceOptions): Promise<ListedRelease[]> {
  return listAt(parseGitSpec(text, options.folder), options);
}

async function listAt(spec: GitSpec, options: SourceOptions): Promise<ListedRelease[]> {
  const origin = originOf(spec, spec.ref);
  const repository = spec.isRemote ? await fetchRemote(spec, origin, options) : { folder: spec.repository, origin };
  // Where REPO is a folder within a repository, that folder is what is meant.
  const [prefix = ""] = await gitLines(repository, ["rev-parse", "--show-prefix"]);
  const subpath = (prefix + spec.subpath).replace(/\/$/, "");
  const folderName = posix.basename(subpath || spec.repository.replaceAll("\\", "/").replace(/\/?\.git\/?$/, ""));
  let mending: Promise<boolean> | undefined;
  /** Tries again where the fault lay with a damaged clone. */
  const mended = <T>(work: () => Promise<T>): Promise<T> =>
    work().catch(async (error: unknown) => {
      mending ??= spec.isRemote ? mendRemote(repository, spec, options) : undefined;
      if (!(await mending)) throw error;
      return work();
    });

  const revisions = await mended(() => listRevisions(repository, spec.ref, options.pre ?? false));
  return revisions.map(({ name, id, version, date }) => {
    const at = { folder: repository.folder, origin: originOf(spec, name) };
    const read = async (): Promise<Opened> => {
      const file = isSchemaName(subpath) ? await fileAt(at, id, subpath) : undefined;
      const folder = file ? posix.dirname(subpath) : subpath;
      const nearby = (path: string): Promise<Uint8Array | undefined> => fileAt(at, id, posix.join(folder, path));
      if (file) return { form: "git", files: new Map([[steadyName(folderName), file]]), warnings: [], nearby };
      const opened = await openTree(at, await resolveTree(at, id, subpath));
      return { ...opened, nearby, files: withPackageFolder(opened.files, [folderName, options.name], at.origin) };
    };
    return {
      origin: at.origin,
      version,
      date,
      commit: { folder: repository.folder, id, path: subpath, address: spec.shown },
      fingerprint: () => `${id}:${subpath} ${folderName} ${options.name}`,
      open: () => mended(read),
      listOthers:
        version === undefined
          ? undefined
          : () =>
              listAt(
                { ...spec, ref: `${/^.*?(?=\d+(?:[._]\d|(?:-\d+)*$))/.exec(name)?.[0] ?? ""}[0-9]*` },
                { ...options, pre: false },
              ),
    };
  });
}

function originOf({ shown, subpath }: GitSpec, ref: string): string {
  return `git:${shown}@${ref}${subpath && `:${subpath}`}`;
}

async function listRevisions(repository: Repository, ref: string, pre: boolean): Promise<Revision[]> {
  const format = "--format=%(refname:lstrip=2) %(objectname) %(creatordate:unix) %(*objectname)";
  const tags = (await gitLines(repository, ["for-each-ref", format, "refs/tags"])).map((line): Revision => {
    const [name = "", id = "", time, commit] = line.split(" ");
    return { name, id, commit: commit || id, version: splitTag(name)?.version, date: dayOf(time) };
  });
  const names = tags.map(({ name }) => name);
  const wanted = isPattern(ref)
    ? matchTags(
        tags.filter((tag) => !isFloating(tag, tags)).map(({ name }) => name),
        ref,
        pre,
        repository.origin,
      )
    : [ref.replace(/^(refs\/)?tags\//, "")];
  const matching = tags.filter(({ name }) => wanted.includes(name));
  if (matching.length > 0) return matching;

  const id = await resolveObject(repository, `${ref}^{commit}`, "commit");
  if (!id) throw new Problem(`${repository.origin}: the repository has no ref ${ref}.`, tagsHint(names));
  const [time] = await gitLines(repository, ["rev-list", "--max-count=1", "--timestamp", id, "--"]);
  return [{ name: ref, id, date: dayOf(time?.split(" ")[0]) }];
}

async function resolveTree(repository: Repository, id: string, subpath: string): Promise<string> {
  const tree = await resolveObject(repository, `${id}:${subpath}`, "tree");
  if (tree) return tree;
  throw new Problem(
    `${repository.origin}: there is no ${isSchemaName(subpath) ? "file" : "folder"} ${subpath} at this ref.`,
    "Check the subpath. If the folder has moved, give one source for the tags before the move and one for those after.",
  );
}

async function fileAt(repository: Repository, id: string, path: string): Promise<Uint8Array | undefined> {
  const blob = path.startsWith("../") ? undefined : await resolveObject(repository, `${id}:${path}`, "blob");
  return blob ? git(repository, ["cat-file", "blob", blob]) : undefined;
}

function dayOf(seconds: string | undefined): string | undefined {
  return seconds ? new Date(Number(seconds) * 1000).toJSON()?.slice(0, 10) : undefined;
}
