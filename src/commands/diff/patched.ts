// A patch, applied to the release that it starts from.
import { readListedPair, soleListedRelease } from "../../content/ingest/pair.ts";
import type { Comparison } from "../../model/change.ts";
import { type Patch, pathOn } from "../../model/patch.ts";
import { Problem } from "../../model/problem.ts";
import type { Files } from "../../model/release.ts";
import { compareVersions } from "../../model/version.ts";
import { skipsFile } from "../../sources/layout.ts";
import { normaliseVersion } from "../../sources/names.ts";
import type { ListedPatch } from "../../sources/patch.ts";
import { applyHunks } from "../../sources/patches/apply.ts";
import type { SourceOptions } from "../../sources/source.ts";
import { skimText } from "../../system/text.ts";
import { comparePair } from "./compare.ts";

export async function diffPatched(source: string, listed: ListedPatch, options: SourceOptions): Promise<Comparison> {
  const old = await soleListedRelease(source, options);
  const opened = await old.open();
  const { patch, origin } = listed;
  const warn = (line: string): void => options.log(`warning: ${origin}: ${line}`);
  listed.warnings.forEach(warn);
  if (listed.from && old.version && compareVersions(normaliseVersion(listed.from), normaliseVersion(old.version)) !== 0)
    warn(`it starts from ${listed.from}, and not from ${old.version}.`);
  const { files, applied, misfits } = applyPatch(patch, opened.files);
  if (applied === 0) {
    throw new Problem(
      `${origin} does not apply to ${misfits[0] ?? "any file"} of ${old.origin}.`,
      "Give the release that the patch starts from, or the patch alone.",
    );
  }
  for (const path of misfits) warn(`it does not apply to ${path} of ${old.origin}, so its changes there are unknown.`);
  const pair = await readListedPair(
    { ...old, open: async () => opened },
    { origin, name: old.name, version: listed.to, open: async () => ({ ...opened, files, warnings: [] }) },
    options,
  );
  const version = pair.after.version === pair.before.version ? null : pair.after.version;
  const comparison = await comparePair({ ...pair, after: { ...pair.after, version } }, options);
  const { filesChanged, filesSeen } = patch.coverage;
  if (misfits.length === 0 && filesSeen === filesChanged) return comparison;
  return { ...comparison, coverage: { complete: false, filesChanged, filesSeen: filesSeen - misfits.length } };
}

function applyPatch(patch: Patch, before: Files): { files: Files; applied: number; misfits: string[] } {
  const files = new Map(before);
  const misfits: string[] = [];
  const prefix = findPrefix(patch, before);
  let applied = 0;
  for (const file of patch.files.filter(({ path, binary }) => path.startsWith(prefix) && !binary)) {
    const [from, to] = [(pathOn("before", file) ?? file.path).slice(prefix.length), file.path.slice(prefix.length)];
    const bytes = file.status === "added" ? new Uint8Array() : before.get(from);
    // A repository has files that its release lacks.
    if (!bytes || to.split("/").some(skipsFile)) continue;
    const text = file.status === "removed" ? "" : applyHunks(file, skimText(bytes));
    if (text === undefined) {
      misfits.push(from);
      continue;
    }
    files.delete(from);
    if (file.status !== "removed") files.set(to, new TextEncoder().encode(text));
    applied++;
  }
  return { files, applied, misfits };
}

/** The folder of the patch's repository that the release is made from, such as `src/` for a wheel. */
function findPrefix({ files }: Patch, before: Files): string {
  const votes = new Map<string, number>();
  for (const path of files.flatMap((file) => pathOn("before", file) ?? [])) {
    const start = [0, ...[...path.matchAll(/\//g)].map(({ index }) => index + 1)].find((at) =>
      before.has(path.slice(at)),
    );
    if (start !== undefined) votes.set(path.slice(0, start), (votes.get(path.slice(0, start)) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? "";
}
