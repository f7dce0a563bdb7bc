import { computeExtent, type PatchRecord, type Release } from "../../../model/release.ts";
import { emptySnapshot, type Snapshot } from "../../../model/snapshot.ts";
import { sha256 } from "../../../system/hash.ts";
import { computeDigest } from "../../store/manifest.ts";
import type { Draft } from "../../store/write.ts";
import { findRelease } from "../duplicate-releases.ts";
import { readFragments } from "../fragments.ts";
import { createReaders } from "../read.ts";
import { type Applied, withBase } from "./base.ts";

/** Reads the patches that are new or whose old release is. Oldest first, so that one patch can build on another. */
export async function derivePatches(
  draft: Draft,
  name: string,
  keepTexts: boolean,
  readers = createReaders(),
): Promise<void> {
  for (const release of draft.releases()) {
    const baseOf = ({ from }: PatchRecord): Release | undefined =>
      [findRelease(draft.releases(), from)].find((old) => old && computeExtent(old) === "whole");
    if (!release.patches?.some((record) => !record.fragments || record.base !== baseOf(record)?.digest)) continue;
    const patches: PatchRecord[] = [];
    let [whole, partial]: [Applied?, Snapshot?] = [];
    for (const record of release.patches) {
      const [patch, base] = [draft.patch(record.patch), baseOf(record)];
      const { fragments, applied } = base
        ? await withBase(patch, base, draft, name, readers)
        : { fragments: await readFragments(patch, !record.from, name), applied: undefined };
      patches.push({ ...record, fragments: draft.keepFragments(fragments), base: base?.digest });
      whole ??= applied;
      if (!record.from) partial = fragments.after;
    }
    if (release.form !== "patch") draft.amend({ ...release, patches });
    else {
      const digest = whole ? computeDigest(whole.manifest) : sha256(patches.map(({ patch }) => patch).join());
      const api = whole ? "whole" : partial?.symbols.size ? "partial" : undefined;
      const snapshot = whole?.snapshot ?? (api && partial) ?? emptySnapshot(draft.language);
      draft.put({ ...release, digest, api, patches }, snapshot, whole?.files ?? new Map(), {
        keepTexts,
        manifest: whole?.manifest,
      });
    }
  }
}
