// Content folders that were ingested apart become one, with the bytes that a single ingest would have written.
import { UNKNOWN_LANGUAGE } from "../../../languages/index.ts";
import { byText, groupBy } from "../../../model/order.ts";
import { computeExtent } from "../../../model/release.ts";
import { refuseNewerFormat } from "../../store/load.ts";
import { updatePackage } from "../../store/write.ts";
import { attempt, type Ingested } from "../outcome.ts";
import { type MergeOptions, openParts, type PackagePart } from "./parts.ts";
import { mergeReleases } from "./releases.ts";
import { copyWritten } from "./written.ts";

export interface Merged {
  packages: Ingested[];
  /** How many of the user's own files were copied. */
  copied: number;
}

/** Adds what the folders hold to the content folder. Nothing is written unless all of them are content. */
export async function merge(folders: string[], options: MergeOptions): Promise<Merged> {
  const { content, log } = options;
  refuseNewerFormat(content);
  const parts = openParts(folders, content);
  // The first of a package's parts names its language, which a patch may not have told.
  const all = parts.flatMap(({ packages }) => packages).sort((a, b) => certainty(b) - certainty(a));
  const packages: Ingested[] = [];
  for (const [name, group] of groupBy(all, ({ index }) => index.name)) {
    const identity = { name, language: group[0].index.language };
    const update = updatePackage(content, identity, (draft) => mergeReleases(name, group, draft, options), log);
    const releases = await attempt(update, options);
    if (releases?.length) packages.push({ name, releases });
  }
  return { packages: packages.sort((a, b) => byText(a.name, b.name)), copied: copyWritten(parts, options) };
}

function certainty({ index: { releases, language } }: PackagePart): number {
  if (releases.some(({ form }) => form !== "patch")) return 3;
  if (releases.some((release) => computeExtent(release) !== "none")) return 2;
  return language === UNKNOWN_LANGUAGE ? 0 : 1;
}
