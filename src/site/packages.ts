// What the site knows of its packages. It rests on the content folder alone, so an edit to the docs leaves it as it is.

import { loadPackage, openContent } from "../content/load.ts";
import { counted } from "../model/sentence.ts";
import { openTextCache, type TextCache } from "./cache/texts.ts";
import { buildCatalog, type Catalog } from "./catalog/catalog.ts";
import type { Comparisons } from "./catalog/comparisons.ts";
import { buildDiffs } from "./diff/release-diff.ts";
import type { SiteSettings } from "./settings.ts";
import { buildWrittenComparisons } from "./written/comparisons.ts";
import { listReleaseNotes } from "./written/notes.ts";

interface SitePackage {
  catalog: Catalog;
  notes: ReturnType<typeof listReleaseNotes>;
  comparisons: Comparisons;
  diffs: ReturnType<typeof buildDiffs>;
}

export interface SitePackages {
  packages: SitePackage[];
  texts: TextCache;
}

export async function openPackages(
  { content, drafts, check: policy = {} }: SiteSettings,
  log: (line: string) => void,
  texts = openTextCache(content),
): Promise<SitePackages> {
  const warn = (warning: string): void => log(`warning: ${warning}`);
  const packages: SitePackage[] = [];
  for (const released of await openContent(content, log)) {
    const stored = (drafts && (await loadPackage(drafts, released.slug, log))) || released;
    log(`Reading ${stored.slug}: ${counted(stored.releases.length, "release")}`);
    const notes = listReleaseNotes(content, stored);
    const comparisons = buildWrittenComparisons(stored, { content, notes, policy, warn });
    const catalog = buildCatalog(stored, comparisons, texts, stored !== released);
    packages.push({ catalog, notes, comparisons, diffs: buildDiffs(stored, comparisons) });
  }
  return { packages, texts };
}
