import { existsSync, lstatSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { stringify } from "yaml";
import { type Config, loadConfig } from "../../config/load.ts";
import { listPackages } from "../../content/store/read.ts";
import { Problem } from "../../model/problem.ts";
import { findDocsFolder, openProject } from "../../site/docs/project.ts";
import { checkOutput } from "../../site/host/output.ts";
import { holdsOnDisk } from "../../sources/folder.ts";
import { findProjectLanguage } from "../../sources/layout.ts";
import { locate } from "../../sources/location.ts";
import { changebookVersion } from "../../system/version.ts";
import { choosePackage, type PackageChoice } from "./package.ts";
import { PULL_WORKFLOW_FILE, pullWorkflowText } from "./pull-workflow.ts";
import { competingDeployRemarks, outsideSourceRemarks, staleWorkflowRemarks } from "./remarks.ts";
import { findRepository } from "./repository.ts";
import { ownTarball } from "./tarball.ts";
import { WORKFLOW_FILE, WORKFLOWS, workflowText } from "./workflow.ts";

export interface InitOptions {
  /** Absolute, and with no links in it. */
  folder: string;
  source?: string;
  /** The package's name, where the source has none or it should differ. */
  name?: string;
  /** A URL that the workflows install changebook from, so that no tarball is committed. */
  install?: string;
  log(line: string): void;
}

export interface Initialised {
  /** Paths are absolute. What was there already is `kept`. */
  files: { path: string; outcome: "wrote" | "kept" }[];
  remarks: string[];
  isRepository: boolean;
  /** Whether the site may be built into `dist`, where a project often keeps its wheels or its compiled code. */
  isDistFree: boolean;
}

type Planned = [path: string, make: () => string | Promise<Uint8Array>];

/** Writes whichever of the config, the workflow and the copy of changebook that it installs is not there yet. */
export async function init({ folder, source, name, install, log }: InitOptions): Promise<Initialised> {
  const config = loadConfig(folder);
  const repository = await findRepository(folder);
  const content = config.file ? config.content : freeContentFolder(folder);
  const configured = config.packages.flatMap(({ sources }) => sources);
  const needsPackage = source !== undefined || configured.length === 0;
  const chosen = needsPackage ? await choosePackage(source, { folder, name, exclude: [content], log }) : undefined;
  const sources = configured.length > 0 ? configured : (chosen?.sources ?? []);

  const docs = source === undefined || /^git:\.(@|$)/.test(source) ? findDocsFolder(folder) : undefined;
  const tarball = `.github/changebook/changebook-${changebookVersion()}.tgz`;
  const facts = { folder: repository.folder, content: slashed(relative(folder, content)) || "." };
  if (Object.values(facts).some((path) => path.includes("${{"))) {
    throw new Problem(`GitHub would take the \${{ in ${content} for an expression.`, "Rename that folder.");
  }
  const workflow = {
    ...facts,
    branches: repository.branches,
    tarball,
    followsWorkingTree: sources.some((each) => locate(folder, each) === folder),
    install,
    seed: sources.join(),
  };
  const { root } = repository;
  const isOwnProject = findProjectLanguage(holdsOnDisk(folder)) && sources.some((each) => /^(git:\.@|\.$)/.test(each));
  const pull: Planned[] = [[join(root, WORKFLOWS, PULL_WORKFLOW_FILE), () => pullWorkflowText(workflow)]];
  const copy: Planned[] = [
    [join(root, tarball), ownTarball],
    [
      join(root, dirname(tarball), ".gitignore"),
      () => "# The workflow installs it, so it must be committed.\n!*.tgz\n",
    ],
  ];
  const planned: Planned[] = [
    [
      config.file ?? join(folder, "changebook.config.yaml"),
      () => configText(folder, chosen, name, facts.content, docs && slashed(relative(folder, docs))),
    ],
    [join(root, WORKFLOWS, WORKFLOW_FILE), () => workflowText(workflow)],
    ...(isOwnProject ? pull : []),
    ...(install ? [] : copy),
  ];
  const remarks = [
    ...(chosen && config.file ? unlistedPackageRemarks(config, chosen, name) : (chosen?.remarks ?? [])),
    ...outsideSourceRemarks([...sources, content], folder, repository),
    ...competingDeployRemarks(repository),
    ...(install ? [] : staleWorkflowRemarks(repository, tarball)),
  ];
  const files = await writeMissing(planned);
  return { files, remarks, isRepository: repository.exists, isDistFree: isFree(join(folder, "dist")) };
}

function isFree(out: string): boolean {
  try {
    checkOutput(out);
    return true;
  } catch {
    return false;
  }
}

async function writeMissing(planned: Planned[]): Promise<Initialised["files"]> {
  const missing = planned.filter(([path]) => !lstatSync(path, { throwIfNoEntry: false }));
  const made = await Promise.all(missing.map(async ([path, make]) => [path, await make()] as const));
  for (const [path] of made) mkdirSync(dirname(path), { recursive: true });
  for (const [path, data] of made) writeFileSync(path, data, { flag: "wx" });
  return planned.map((file) => ({ path: file[0], outcome: missing.includes(file) ? "wrote" : "kept" }));
}

/** Other site generators keep their pages in `content` too. */
function freeContentFolder(folder: string): string {
  const usual = join(folder, "content");
  const isOurs = (): boolean =>
    statSync(usual).isDirectory() &&
    (listPackages(usual).length > 0 || readdirSync(usual).every((name) => name === "guides"));
  return !existsSync(usual) || isOurs() ? usual : join(folder, "changebook-content");
}

function buildEntry({ sources }: PackageChoice, name: string | undefined): object {
  return { ...(sources.length === 1 ? { source: sources[0] } : { sources }), name };
}

function configText(
  root: string,
  chosen: PackageChoice | undefined,
  name: string | undefined,
  content: string,
  docs?: string,
): string {
  const config = {
    packages: chosen && [buildEntry(chosen, name)],
    content: content === "content" ? undefined : content,
    docs: docs && { folder: docs },
    // The docs' own config has a better title.
    site:
      chosen?.title && !(docs && openProject({ folder: resolve(root, docs) }).title)
        ? { title: chosen.title }
        : undefined,
  };
  return `# \`changebook ingest\` reads these packages, and \`changebook build\` makes their site.\n${stringify(config, { lineWidth: 0 })}`;
}

function unlistedPackageRemarks({ packages }: Config, chosen: PackageChoice, name: string | undefined): string[] {
  // The bound that an earlier init chose is lower than today's.
  const unbounded = (source: string): string => source.replace(/@>=[^,\s]+$/, "");
  const known = packages.flatMap(({ sources }) => sources.map(unbounded));
  if (chosen.sources.every((source) => known.includes(unbounded(source)))) return [];
  const lines = stringify({ packages: [buildEntry(chosen, name)] }, { lineWidth: 0 }).trimEnd();
  return [`The config does not list this package. Add it there:\n${lines}`];
}

function slashed(path: string): string {
  return path.replaceAll(sep, "/");
}
