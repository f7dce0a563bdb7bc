import type { Command } from "commander";
import type { IngestReport } from "../../../src/commands/ingest.ts";
import { showPath } from "../../../src/commands/messages.ts";
import type { Ingested } from "../../../src/content/ingest/outcome.ts";
import { configOption, contentOption, examples, filled, packageOption, SOURCES } from "../options.ts";
import { log, print, SURROUNDINGS } from "../output.ts";

export function ingestCommand(program: Command): void {
  program
    .command("ingest")
    .description("add releases to the content folder")
    .argument("[SOURCE...]", "where the releases are (default: the packages in the config)")
    .addOption(contentOption())
    .addOption(packageOption())
    .option("--release <VERSION>", "the version, where the source has none or it should differ", filled)
    .option("--from <VERSION>", "the old version of a patch that does not say", filled)
    .option("--pre", "include pre-releases in a range or pattern")
    .option("--replace", "replace a stored release that has other content")
    .addOption(configOption())
    .addHelpText("after", SOURCES)
    .addHelpText("after", examples('ingest "pypi:click@>=8,<9"', 'ingest "git:.@v*:sdk"', "ingest . --release 2.0.0"))
    .action(async (sources, flags) => {
      const { ingest } = await import("../../../src/commands/ingest.ts");
      printIngested(await ingest(sources, { ...flags, ...SURROUNDINGS }));
    });
}

export function printIngested({ content, packages, failures }: IngestReport, more: string[] = []): void {
  const lines = [...packages.map(describe), ...more];
  for (const line of lines) print(line);
  if (failures === 0) return;
  if (lines.length > 0) log(`${failures} failed, as said above. The rest is in ${showPath(content)}.`);
  process.exitCode = 2;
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
