import { computeExtent, type PatchRecord, type Release } from "../../../model/release.ts";
import { emptySnapshot, type LanguageId, type Snapshot } from "../../../model/snapshot.ts";
import { sha256 } from "../../../system/hash.ts";
import { computeDigest } from "../../store/manifest.ts";
import type { Draft } from "../../store/write.ts";
import { readFragments } from "../fragments.ts";

import { releaseAt } from "./add.ts";
import { type Applied, withBase } from "./base.ts";

/** Reads the patches that are new or whose old release is. Oldest first, so that one patch can build on another. */
export async function derivePatches(
  draft: Draft,
  { name, language }: { name: string; language: LanguageId },
  keepTexts: boolean,
): Promise<void> {
  for (const release of draft.releases()) {
    const baseOf = ({ from }: PatchRecord): Release | undefined =>
      [releaseAt(draft, from)].find((old) => old && computeExtent(old) === "whole");
    if (!release.patches?.some((record) => !record.fragments || record.base !== baseOf(record)?.digest)) continue;
    const patches: PatchRecord[] = [];
    let [whole, partial]: [Applied?, Snapshot?] = [];
    for (const record of release.patches) {
      const [patch, base] = [draft.patch(record.patch), baseOf(record)];
      const { fragments, applied } = base
        ? await withBase(patch, base, draft, name)
        : { fragments: await readFragments(patch, !record.from, name), applied: undefined };
      patches.push({ ...record, fragments: draft.keepFragments(fragments), base: base?.digest });
      whole ??= applied;
      if (!record.from) partial = fragments.after;
    }
    if (release.form !== "patch") draft.amend({ ...release, patches });
    else {
      const digest = whole ? computeDigest(whole.manifest) : sha256(patches.map(({ patch }) => patch).join());
      const api = whole ? "whole" : partial?.symbols.size ? "partial" : undefined;
      const snapshot = whole?.snapshot ?? (api && partial) ?? emptySnapshot(language);
      draft.put({ ...release, digest, api, patches }, snapshot, whole?.files ?? new Map(), {
        keepTexts,
        manifest: whole?.manifest,
      });
    }
  }
}
