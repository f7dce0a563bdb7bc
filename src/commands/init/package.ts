// From what the user named, or the project in the folder, to the config's entry for it.
import { basename } from "node:path";
import { listReleases } from "../../content/ingest/list-releases.ts";
import { packageName } from "../../content/ingest/naming.ts";
import { planRelease } from "../../content/ingest/plan.ts";
import { identify } from "../../content/ingest/read.ts";
import { Problem } from "../../model/problem.ts";
import { compareVersions, isPrerelease } from "../../model/version.ts";
import { withoutCredentials } from "../../sources/credentials.ts";
import { holdsOnDisk } from "../../sources/folder.ts";
import { gitLines } from "../../sources/git/run.ts";
import { parseGitSpec } from "../../sources/git/spec.ts";
import { isPattern, tagsHint } from "../../sources/git/tags.ts";
import { findProjectLanguage } from "../../sources/layout.ts";
import { splitTag } from "../../sources/names.ts";
import { patchesAt } from "../../sources/patch.ts";
import type { ListedRelease, SourceOptions } from "../../sources/source.ts";
import { tagPatterns } from "./tags.ts";

export interface PackageChoice {
  /** The package's name, for the site's title. */
  title?: string;
  sources: string[];
  /** What the user should know of the choice. */
  remarks: string[];
}

/** Of a registry's releases, a new site starts with this many. A large SDK has hundreds, of 100 MB each. */
const FIRST_RELEASES = 30;
const WHOLE_PACKAGE = /^(?:pypi:[\w.-]+|npm:(?:@[^@/]+\/)?[^@/]+)$/i;

export async function choosePackage(source: string | undefined, options: SourceOptions): Promise<PackageChoice> {
  if (source === undefined) return ownProject(options);
  if (/^git:https?:/i.test(source) && withoutCredentials(source) !== source) {
    throw new Problem(
      "The source holds credentials, and the config is meant to be committed.",
      "Leave them out of the URL, and give them to git through a credential helper.",
    );
  }
  if (source === "-") throw new Problem("A workflow cannot read standard input again.", "Save it, and name the file.");
  if (lacksRef(source, options.folder)) return examine(await taggedSources(source, options), options);
  const found = await patchesAt(source, options.folder, (error) => {
    throw error;
  });
  if (!found.hasReleases) return { title: options.name ?? found.patches[0]?.name, sources: [source], remarks: [] };
  return examine([source], options);
}

/** Lists the releases now, so that a misspelt name fails here and not in the workflow. */
async function examine(sources: string[], options: SourceOptions): Promise<PackageChoice> {
  const listedReleases: ListedRelease[] = [];
  for (const source of sources) listedReleases.push(...(await listReleases(source, options)));
  listedReleases.sort((a, b) => compareVersions(a.version ?? "", b.version ?? ""));
  const [source = "", newest, first] = [sources[0], listedReleases.at(-1), listedReleases.at(-FIRST_RELEASES)];
  const title = newest && (await planRelease(newest, { name: options.name }).catch(withoutRelease)).name;
  if (listedReleases.length > FIRST_RELEASES && WHOLE_PACKAGE.test(source)) {
    const remark = `${title} has ${listedReleases.length} releases. The config takes the last ${FIRST_RELEASES}, from ${first?.version}, and all that follow. For more, lower that bound.`;
    return { title, sources: [`${source}@>=${first?.version}`], remarks: [remark] };
  }
  if (listedReleases.length > FIRST_RELEASES) {
    const remark = `The source names ${listedReleases.length} releases, so the first ingest may take long. Later ones read only what is new.`;
    return { title, sources, remarks: [remark] };
  }
  const isFixed = /^git:/i.test(source)
    ? !isPattern(parseGitSpec(source.slice(4), options.folder).ref)
    : /^(?:pypi|npm):.+(?:@|==)v?\d+\.\d+\.\d+[\w.-]*$/i.test(source) && listedReleases.length === 1;
  const remark = `${source} is one release, so the site will gain no others. To follow new ones, write a range or a pattern of tags in the config.`;
  return { title, sources, remarks: isFixed ? [remark] : [] };
}

/** `ingest` has a flag for a release with no version, but a schedule has nobody to give it. */
function withoutRelease(error: unknown): never {
  if (!(error instanceof Problem && error.hint.includes("--release"))) throw error;
  throw new Problem(
    error.message,
    'Name a source that has versions, such as "git:.@v*" for the tags of this repository.',
  );
}

/** Its tags, not its name on a registry, where that name may be a stranger's. */
async function ownProject(options: SourceOptions): Promise<PackageChoice> {
  const { folder } = options;
  const language = findProjectLanguage(holdsOnDisk(folder));
  if (!language) {
    throw new Problem(
      "No source is given, and this folder has no pyproject.toml, setup.py, setup.cfg or package.json.",
      "Name the package, as in: changebook init pypi:NAME, npm:NAME or git:URL.",
    );
  }
  const [listed] = await listReleases(".", options);
  const own = listed && (await identify((await listed.open()).files, "."));
  const name = options.name ?? own?.name;
  const tags = await gitLines({ folder, origin: "." }, ["tag", "--list"]).catch(() => []);
  const stable = tags.filter((tag) => !isPrerelease(splitTag(tag)?.version ?? ""));
  const patterns = tagPatterns(stable, [name ?? "", basename(folder)]);
  if (patterns.length > 0)
    return examine(
      patterns.map((pattern) => `git:.@${pattern}`),
      options,
    );

  const registry = `${language.ecosystem?.registry}:${name ? packageName(name, language.id) : "NAME"}`;
  if (name === undefined || own?.version === undefined) {
    throw new Problem(
      `This project has no version tags, and does not state its ${name === undefined ? "name" : "version"}.`,
      `Tag a release, as in: git tag v1.0.0. Or, if it is published, run: changebook init ${registry}`,
    );
  }
  const remark = `This project has no version tags, so the site follows the working tree, and keeps the last state of each version. For exact releases, change the source to "git:.@v*" once you tag them, or to ${registry} if you publish it there.`;
  return { title: name, sources: ["."], remarks: [remark] };
}

function lacksRef(source: string, folder: string): boolean {
  const parses = (text: string): boolean => {
    try {
      return Boolean(parseGitSpec(text, folder));
    } catch {
      return false;
    }
  };
  return /^git:/i.test(source) && !parses(source.slice(4)) && parses(`${source.slice(4)}@**`);
}

async function taggedSources(source: string, options: SourceOptions): Promise<string[]> {
  const { shown, isRemote, repository } = parseGitSpec(`${source.slice(4)}@**`, options.folder);
  const listing = isRemote ? ["ls-remote", "--tags", "--refs", "--", repository] : ["tag", "--list"];
  const lines = await gitLines({ folder: isRemote ? options.folder : repository, origin: `git:${shown}` }, listing);
  const tags = lines.map((line) => line.replace(/^\w+\trefs\/tags\//, ""));
  const patterns = tagPatterns(tags, [options.name ?? "", basename(repository, ".git")]);
  if (patterns.length > 0) return patterns.map((pattern) => `${source}@${pattern}`);
  throw new Problem(
    `git:${shown}: which tags are its releases cannot be told.`,
    `Give a pattern, as in "git:${shown}@v*". ${tagsHint(tags)}`,
  );
}
