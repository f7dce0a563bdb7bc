// Stores a patch, beside or in place of another view of its edge.

import type { Patch, PatchFile } from "../../../model/patch.ts";
import { Problem } from "../../../model/problem.ts";
import { emptySnapshot } from "../../../model/snapshot.ts";
import { compareVersions } from "../../../model/version.ts";
import type { Draft } from "../../store/draft.ts";
import { findRelease } from "../duplicate-releases.ts";
import type { PatchPlan } from "./plan.ts";

/** Records a patch. `derivePatches` then reads it. */
export function addPatch({ listed, name, from, version }: PatchPlan, draft: Draft, replace: boolean): void {
  const stored = findRelease(draft.releases(), version);
  const hash = draft.keepPatch(listed.patch);
  const duplicate = stored?.patches?.find((record) => record.from === from);
  if (duplicate && !replace) {
    if (duplicate.patch === hash) return;
    const old = draft.patch(duplicate.patch);
    if (!agree(old, listed.patch)) {
      throw new Problem(
        `${listed.origin}: ${name} ${version} is already stored with another diff${from ? ` from ${from}` : ""}.`,
        "Ingest this one alone with --replace to store it instead, or with --release VERSION if it is another release.",
      );
    }
    // Of two views of one edge, the fuller stays.
    if ((sizeOf(old) - sizeOf(listed.patch) || (duplicate.patch < hash ? 1 : -1)) > 0) return;
  }
  const patches = [
    ...(stored?.patches ?? []).filter((record) => record !== duplicate),
    { from, patch: hash, fragments: "" },
  ];
  patches.sort((a, b) => (a.from && b.from ? compareVersions(b.from, a.from) : a.from ? -1 : 1));
  const release = { version, form: "patch", digest: "", patches } as const;
  if (stored) draft.amend({ ...stored, patches });
  else draft.put(release, emptySnapshot(draft.language), new Map(), { keepTexts: false });
}

/** Whether the files that both show in full have the same changes, whatever a page did to their spacing. */
function agree(one: Patch, other: Patch): boolean {
  const changes = ({ hunks }: PatchFile): string =>
    hunks
      .flatMap(({ lines }) =>
        lines.flatMap(({ kind, text }) => (kind !== "context" && text.trim() ? kind + text.trim() : [])),
      )
      .sort()
      .join("\n");
  const whole = new Map(
    one.files.filter(({ unseen, cut }) => !unseen && !cut).map((file) => [file.path, changes(file)]),
  );
  return other.files.every(
    (file) => file.unseen || file.cut || (whole.get(file.path) ?? changes(file)) === changes(file),
  );
}

function sizeOf({ files }: Patch): number {
  return files.reduce(
    (sum, { hunks }) =>
      sum + hunks.reduce((all, { lines }) => all + lines.reduce((size, { text }) => size + text.length + 1, 0), 0),
    0,
  );
}
