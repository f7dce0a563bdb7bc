import { LANGUAGES } from "../../../languages/index.ts";
import { computeExtent, type PatchRecord, type Release } from "../../../model/release.ts";
import { emptySnapshot, type Snapshot } from "../../../model/snapshot.ts";
import { sha256 } from "../../../system/hash.ts";
import { canonicalJson } from "../../store/canonical.ts";
import type { Draft } from "../../store/draft.ts";
import { computeDigest } from "../../store/manifest.ts";
import { findRelease } from "../duplicate-releases.ts";
import { readFragments } from "../fragments.ts";
import { isOutdated, type RereadOptions } from "../reread.ts";
import { type Applied, withBase } from "./base.ts";

/** Reads the patches that are new, or whose old release or reader is. Oldest first, so that one can build on another. */
export async function derivePatches(draft: Draft, name: string, options: RereadOptions): Promise<void> {
  for (const release of draft.releases()) {
    const baseOf = ({ from }: PatchRecord): Release | undefined =>
      [findRelease(draft.releases(), from)].find((old) => old && computeExtent(old) === "whole");
    const isOld = (base?: Release): boolean => base !== undefined && isOutdated(base, draft.language);
    const isDue = (record: PatchRecord): boolean =>
      !record.fragments ||
      record.base !== hashBase(baseOf(record)) ||
      (isOutdated(record, draft.language) && !isOld(baseOf(record)));
    if (!release.patches?.some(isDue)) continue;
    const patches: PatchRecord[] = [];
    let [whole, partial]: [Applied?, Snapshot?] = [];
    for (const record of release.patches) {
      const [patch, base] = [draft.patch(record.patch), baseOf(record)];
      const { fragments, applied } =
        base && !isOld(base)
          ? await withBase(patch, base, draft, name, options)
          : { fragments: await readFragments(patch, !record.from, name), applied: undefined };
      patches.push({
        ...record,
        fragments: draft.keepFragments(fragments),
        base: hashBase(base),
        reader: LANGUAGES[draft.language].revision,
      });
      whole ??= applied;
      if (!record.from) partial = fragments.after;
    }
    if (release.form !== "patch") draft.amend({ ...release, patches });
    else {
      const digest = whole ? computeDigest(whole.manifest) : sha256(patches.map(({ patch }) => patch).join());
      const api = whole ? "whole" : partial?.symbols.size ? "partial" : undefined;
      const snapshot = whole?.snapshot ?? (api && partial) ?? emptySnapshot(draft.language);
      draft.put({ ...release, digest, api, patches }, snapshot, whole?.files ?? new Map(), {
        keepTexts: options.keepTexts,
        dependencies: whole?.dependencies,
        manifest: whole?.manifest,
      });
    }
  }
}

/** It changes with all that a patch is read against. That of a release in content format 1 is its digest. */
function hashBase(base: Release | undefined): string | undefined {
  return base?.reader === undefined
    ? base?.digest
    : sha256(canonicalJson([base.digest, base.reader, base.dependencies ?? []]));
}
