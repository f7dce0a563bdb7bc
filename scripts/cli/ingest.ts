import { join } from "node:path";
import { nameOf } from "../../src/commands/check/entries.ts";
import { configuredChangelog } from "../../src/commands/check/written-notes.ts";
import type { Config, PackageConfig } from "../../src/config/load.ts";
import { ingest as ingestSources, type Request } from "../../src/content/ingest/index.ts";
import type { Ingested } from "../../src/content/ingest/outcome.ts";
import { keepChangelog } from "../../src/content/store/written.ts";
import { packageSlug } from "../../src/model/package-name.ts";
import { Problem } from "../../src/model/problem.ts";
import { readChangelog } from "../../src/notes/written/changelog.ts";
import { log, print, printError, showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

interface IngestFlags extends ConfigFlags {
  package?: string;
  release?: string;
  from?: string;
  pre?: boolean;
  replace?: boolean;
}

interface Batch {
  requests: Request[];
  changelog?: string;
}

export async function ingest(sources: string[], flags: IngestFlags): Promise<void> {
  const fromConfig = sources.length === 0;
  const config = configFor(flags, fromConfig);
  const batches: Batch[] = fromConfig
    ? batchesIn(config, flags)
    : [{ requests: sources.map((source) => ({ source, name: flags.package, pre: flags.pre ?? false })) }];
  let failures = 0;
  const options = {
    folder: fromConfig ? config.folder : ".",
    content: config.content,
    keepTexts: config.keepTexts,
    references: config.references,
    release: flags.release,
    from: flags.from,
    replace: flags.replace ?? false,
    log,
    fail(error: unknown): void {
      failures++;
      printError(error);
    },
  };
  const packages: Ingested[] = [];
  for (const { requests, changelog } of batches) {
    for (const ingested of await ingestSources(requests, options)) {
      packages.push(ingested);
      const path =
        changelog ??
        config.packages.find((entry) => packageSlug(nameOf(entry) ?? "") === packageSlug(ingested.name))?.changelog;
      try {
        if (path) copyChangelog(path, config.content, ingested.name);
      } catch (error) {
        options.fail(error);
      }
    }
  }
  for (const ingested of packages) print(describe(ingested));
  if (failures === 0) return;
  if (packages.length > 0) log(`${failures} failed, as said above. The rest is in ${showPath(config.content)}.`);
  process.exitCode = 2;
}

/** The site builds from the content folder alone, so it needs a copy there. */
function copyChangelog(path: string, content: string, name: string): void {
  const text = configuredChangelog(path);
  if (readChangelog(text, path, name).sections.length === 0) {
    log(`warning: ${showPath(path)}: no heading in it names a version of ${name}, as "## 1.2.0" does.`);
  }
  if (keepChangelog(join(content, packageSlug(name)), path, text)) log(`Read ${showPath(path)}`);
}

/** A package that has a changelog goes alone, since only its releases tell its name. */
function batchesIn({ packages, file }: Config, flags: IngestFlags): Batch[] {
  if (packages.length === 0) {
    throw new Problem(
      `There is nothing to ingest: no source is given, and ${file ? `${showPath(file)} lists no packages` : "there is no config"}.`,
      "Name one, as in: changebook ingest pypi:NAME. Or list packages in changebook.config.yaml.",
    );
  }
  if (flags.package !== undefined && packages.length > 1) {
    throw new Problem(
      `--package would give one name to all ${packages.length} packages of the config.`,
      "Name the source too, or set `name` in the config.",
    );
  }
  const requestsOf = ({ sources, name, pre }: PackageConfig): Request[] =>
    sources.map((source) => ({ source, name: flags.package ?? name, pre: flags.pre ?? pre }));
  return [
    ...packages
      .filter(({ changelog }) => changelog)
      .map((entry) => ({ requests: requestsOf(entry), changelog: entry.changelog })),
    { requests: packages.filter(({ changelog }) => !changelog).flatMap(requestsOf) },
  ];
}

/** "shop: added 1.1.0, 1.2.0; 3 releases already stored" */
export function describe({ name, releases }: Ingested): string {
  const changes = (["added", "replaced", "updated"] as const).flatMap((outcome) => {
    const versions = releases.filter((release) => release.outcome === outcome).map(({ version }) => version);
    if (versions.length > 5) return [`${outcome} ${versions.length} releases, ${versions[0]} to ${versions.at(-1)}`];
    return versions.length > 0 ? [`${outcome} ${versions.join(", ")}`] : [];
  });
  const unchanged = releases.filter(({ outcome }) => outcome === "unchanged");
  const stored = `${unchanged.length === 1 ? unchanged[0]?.version : `${unchanged.length} releases`} already stored`;
  return `${name}: ${[...(changes.length > 0 ? changes : ["nothing new"]), ...(unchanged.length > 0 ? [stored] : [])].join("; ")}`;
}
