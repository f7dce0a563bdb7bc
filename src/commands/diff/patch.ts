import { languageOfPatch, readFragments } from "../../content/ingest/fragments.ts";
import { packageName } from "../../content/ingest/naming.ts";
import type { Comparison } from "../../model/change.ts";
import { Problem } from "../../model/problem.ts";
import { comparePatch } from "../../notes/entries/patch.ts";
import { withoutCredentials } from "../../sources/credentials.ts";
import { normaliseVersion, normalName } from "../../sources/names.ts";
import { patchesAt } from "../../sources/patch.ts";
import type { SourceOptions } from "../../sources/source.ts";

/** What changed, as far as one patch or diff page shows. */
export async function diffPatch(source: string, options: SourceOptions): Promise<Comparison> {
  const { patches } = await patchesAt(source, options.folder, () => {});
  const [listed] = patches;
  if (!listed || patches.length > 1) {
    // This reports a source that is not there.
    if (!listed && !source.includes(":"))
      await (await import("../../content/ingest/list-releases.ts")).listReleases(source, options);
    throw new Problem(
      `${withoutCredentials(source)} is not one patch or diff page.`,
      "Give one such file, or two releases: changebook diff OLD NEW.",
    );
  }
  for (const warning of listed.warnings) options.log(`warning: ${listed.origin}: ${warning}`);
  const { patch, first } = listed;
  const language = languageOfPatch(patch);
  const name =
    options.name === undefined ? listed.name && normalName(listed.name, language) : packageName(options.name, language);
  const [from = null, to = null] = [listed.from, listed.to].map(
    (version) => version && normaliseVersion(version, language),
  );
  const fragments = await readFragments(patch, first, name);
  return comparePatch(name ?? null, to, { ...patch, from, first, fragments: () => fragments });
}
