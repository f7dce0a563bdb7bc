import type { Config } from "../../src/config/load.ts";
import { type Ingested, ingest as ingestSources, type Request } from "../../src/ingest/index.ts";
import { Problem } from "../../src/model/problem.ts";
import { log, print, printError, showPath } from "./output.ts";
import { type ConfigFlags, configFor } from "./settings.ts";

interface IngestFlags extends ConfigFlags {
  package?: string;
  release?: string;
  from?: string;
  pre?: boolean;
  replace?: boolean;
}

export async function ingest(sources: string[], flags: IngestFlags): Promise<void> {
  const fromConfig = sources.length === 0;
  const config = configFor(flags, fromConfig);
  const requests = fromConfig
    ? requestsIn(config, flags)
    : sources.map((source) => ({ source, name: flags.package, pre: flags.pre ?? false }));
  let failures = 0;
  const packages = await ingestSources(requests, {
    folder: fromConfig ? config.folder : ".",
    content: config.content,
    keepTexts: config.keepTexts,
    references: config.references,
    release: flags.release,
    from: flags.from,
    replace: flags.replace ?? false,
    log,
    fail(error) {
      failures++;
      printError(error);
    },
  });
  for (const ingested of packages) print(describe(ingested));
  if (failures === 0) return;
  if (packages.length > 0) log(`${failures} failed, as said above. The rest is in ${showPath(config.content)}.`);
  process.exitCode = 2;
}

function requestsIn({ packages, file }: Config, flags: IngestFlags): Request[] {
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
  return packages.flatMap(({ sources, name, pre }) =>
    sources.map((source) => ({ source, name: flags.package ?? name, pre: flags.pre ?? pre })),
  );
}

/** "shop: added 1.1.0, 1.2.0; 3 releases already stored" */
function describe({ name, releases }: Ingested): string {
  const changes = (["added", "replaced", "updated"] as const).flatMap((outcome) => {
    const versions = releases.filter((release) => release.outcome === outcome).map(({ version }) => version);
    if (versions.length > 5) return [`${outcome} ${versions.length} releases, ${versions[0]} to ${versions.at(-1)}`];
    return versions.length > 0 ? [`${outcome} ${versions.join(", ")}`] : [];
  });
  const unchanged = releases.filter(({ outcome }) => outcome === "unchanged");
  const stored = `${unchanged.length === 1 ? unchanged[0]?.version : `${unchanged.length} releases`} already stored`;
  return `${name}: ${[...(changes.length > 0 ? changes : ["nothing new"]), ...(unchanged.length > 0 ? [stored] : [])].join("; ")}`;
}
