import { join } from "node:path";
import type { Config, PackageConfig } from "../config/load.ts";
import { ingest as ingestSources, type Request } from "../content/ingest/index.ts";
import type { Ingested } from "../content/ingest/outcome.ts";
import { keepInventory, parseInventory } from "../content/store/inventories.ts";
import { keepChangelog } from "../content/store/written.ts";
import { packageSlug } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import { counted } from "../model/sentence.ts";
import { UNRELEASED } from "../model/version.ts";
import { readChangelog } from "../notes/written/changelog.ts";
import { fetchGitHubReleases } from "../sources/github-releases.ts";
import { fetchInventory } from "../sources/inventory.ts";
import { configuredName } from "./check/entries.ts";
import { readConfiguredChangelog } from "./check/written-notes.ts";

import { showPath } from "./messages.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

interface IngestOptions extends CommandOptions {
  release?: string;
  from?: string;
  pre?: boolean;
  replace?: boolean;
  /** Takes what went wrong with one source or release, at once. The others are still ingested. */
  fail(error: unknown): void;
}

export interface IngestReport {
  /** The content folder, absolute. */
  content: string;
  packages: Ingested[];
  failures: number;
}

interface Batch {
  requests: Request[];
  entry?: PackageConfig;
}

/** Adds releases to the content folder: those of `sources`, or else those of the config. */
export async function ingest(sources: string[], options: IngestOptions): Promise<IngestReport> {
  const fromConfig = sources.length === 0;
  const config = resolveConfig(options, fromConfig);
  const batches: Batch[] = fromConfig
    ? listBatches(config, options)
    : [{ requests: sources.map((source) => ({ source, name: options.package, pre: options.pre ?? false })) }];
  let failures = 0;
  const ingestOptions = {
    folder: fromConfig ? config.folder : options.folder,
    content: config.content,
    keepTexts: config.keepTexts,
    references: config.references,
    release: options.release,
    from: options.from,
    replace: options.replace ?? false,
    log: options.log,
    fail(error: unknown): void {
      failures++;
      options.fail(error);
    },
  };
  const packages: Ingested[] = [];
  for (const { requests, entry } of batches) {
    for (const ingested of await ingestSources(requests, ingestOptions)) {
      packages.push(ingested);
      if (entry?.unreleased) {
        const request = { source: entry.unreleased, name: ingested.name, pre: false };
        const own = { ...ingestOptions, release: UNRELEASED, replace: true, isUnreleased: true } as const;
        for (const { releases } of await ingestSources([request], own)) ingested.releases.push(...releases);
      }
      const isIts = (other: PackageConfig): boolean =>
        packageSlug(configuredName(other) ?? "") === packageSlug(ingested.name);
      const { changelog, releases } = entry ?? config.packages.find(isIts) ?? {};
      try {
        if (changelog) copyChangelog(changelog, config.content, ingested.name, options);
        else if (releases) await copyReleases(releases, config.content, ingested.name, options);
      } catch (error) {
        ingestOptions.fail(error);
      }
    }
  }
  if (fromConfig) await copyInventories(config, options);
  return { content: config.content, packages, failures };
}

/** Without one, names of that project are only plain code, so a failure is a warning. */
async function copyInventories({ docs, content }: Config, { log }: IngestOptions): Promise<void> {
  for (const [name, address] of Object.entries(docs?.inventories ?? {})) {
    try {
      const { url, bytes } = await fetchInventory(address);
      log(`Read ${url}: ${counted(parseInventory(bytes, url).length, "name")}`);
      keepInventory(content, name, bytes);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      log(`warning: ${error.message} ${error.hint}`);
    }
  }
}

/** The site builds from the content folder alone, so it needs a copy there. */
function copyChangelog(path: string, content: string, name: string, { folder, log }: IngestOptions): void {
  const text = readConfiguredChangelog(path, folder);
  if (readChangelog(text, path, name).sections.length === 0) {
    log(`warning: ${showPath(path, folder)}: no heading in it names a version of ${name}, as "## 1.2.0" does.`);
  }
  if (keepChangelog(join(content, packageSlug(name)), path, text)) log(`Read ${showPath(path, folder)}`);
}

async function copyReleases(source: string, content: string, name: string, { log }: IngestOptions): Promise<void> {
  const text = await fetchGitHubReleases(source.replace(/^github:/, ""));
  if (keepChangelog(join(content, packageSlug(name)), "releases.md", text)) log(`Read the releases of ${source}`);
}

/** A package that has a changelog or an Unreleased page goes alone, since only its releases tell its name. */
function listBatches({ packages, file }: Config, options: IngestOptions): Batch[] {
  if (packages.length === 0) {
    throw new Problem(
      `There is nothing to ingest: no source is given, and ${file ? `${showPath(file, options.folder)} lists no packages` : "there is no config"}.`,
      "Name one, as in: changebook ingest pypi:NAME. Or list packages in changebook.config.yaml.",
    );
  }
  if (options.package !== undefined && packages.length > 1) {
    throw new Problem(
      `--package would give one name to all ${packages.length} packages of the config.`,
      "Name the source too, or set `name` in the config.",
    );
  }
  const listRequests = ({ sources, name, pre }: PackageConfig): Request[] =>
    sources.map((source) => ({ source, name: options.package ?? name, pre: options.pre ?? pre }));
  const hasNotes = ({ changelog, releases, unreleased }: PackageConfig): boolean =>
    Boolean(changelog ?? releases ?? unreleased);
  return [
    ...packages.filter(hasNotes).map((entry) => ({ requests: listRequests(entry), entry })),
    { requests: packages.filter((entry) => !hasNotes(entry)).flatMap(listRequests) },
  ];
}
