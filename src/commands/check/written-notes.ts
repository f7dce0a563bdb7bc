// Where `check` looks for what is written of the new release.

import { readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Config, PackageConfig } from "../../config/load.ts";
import { findChangelog } from "../../content/ingest/changelogs.ts";
import type { Pair } from "../../content/ingest/pair.ts";
import { changelogIn, notesIn } from "../../content/store/written.ts";
import type { Writing } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import { packageSlug } from "../../model/package-name.ts";
import { Problem } from "../../model/problem.ts";
import type { WrittenSources } from "../../notes/written/attach.ts";
import { readChangelog } from "../../notes/written/changelog.ts";
import { decodeText } from "../../system/text.ts";
import { listFragments } from "../changelog/fragments.ts";

/** `tree` is the folder of the new release, where it is a working tree. */
export async function loadWrittenSources(
  pair: Pair,
  config: Config,
  { folder: workingFolder, entry, tree }: { folder: string; entry?: PackageConfig; tree?: string },
): Promise<WrittenSources> {
  const { name } = pair;
  const shown = (path: string): string => relative(workingFolder, path);
  const folder = name === null ? undefined : join(config.content, packageSlug(name));
  const copy = folder === undefined ? undefined : changelogIn(folder);
  const apart = entry?.changelog
    ? readChangelog(readConfiguredChangelog(entry.changelog, workingFolder), shown(entry.changelog), name)
    : copy && readChangelog(copy.text, shown(join(folder ?? "", copy.name)), name);
  const [own, earlier] = [await findChangelog(pair.after, name), await findChangelog(pair.before, name)];
  const isCurrent = tree !== undefined && entry?.changelog !== undefined;
  const notes = (folder === undefined ? [] : notesIn(folder)).filter(
    ({ version }) => version !== null || tree !== undefined,
  );
  return {
    notes: notes.map((note) => ({ ...note, file: shown(note.file) })),
    changelogs: (isCurrent ? [] : [own, apart]).flatMap((one) => one ?? []),
    own: isCurrent ? apart : own,
    pending: tree === undefined ? [] : readPendingNotes(tree, name, workingFolder),
    earlier: () => earlier,
  };
}

export function readConfiguredChangelog(path: string, workingFolder: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return decodeText(readFileSync(path), path);
  throw new Problem(
    `${relative(workingFolder, path)}: there is no such file.`,
    "Give `changelog` in the config the path of a file, relative to the config.",
  );
}

function readPendingNotes(tree: string, name: string | null, workingFolder: string): Writing[] {
  return [...groupBy(listFragments(tree, name), ({ file }) => dirname(file))].map(([folder, own]) => ({
    kind: "changelog",
    version: null,
    file: `${relative(workingFolder, folder)}/`,
    markdown: own.map(({ markdown }) => markdown).join("\n\n"),
  }));
}
