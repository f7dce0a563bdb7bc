import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findRelease } from "../content/ingest/duplicate-releases.ts";
import { derivePatches } from "../content/ingest/patches/derive.ts";
import { createReaders } from "../content/ingest/read.ts";
import { dropCommits } from "../content/store/commits.ts";
import { loadIndex } from "../content/store/load.ts";
import { listPackages } from "../content/store/read.ts";
import { updatePackage } from "../content/store/write.ts";
import { packageSlug } from "../model/package-name.ts";
import { Problem } from "../model/problem.ts";
import { normaliseVersion } from "../sources/names.ts";
import { removeIfEmpty } from "../system/lock.ts";
import { showPath } from "./messages.ts";
import { type CommandOptions, resolveConfig } from "./options.ts";

export interface Removed {
  name: string;
  versions: string[];
  /** Where files that people wrote stay, of a package that has no release left. */
  kept?: string;
}

/** Takes some releases of a package out of the content folder, or with no `versions`, all. */
export async function remove(name: string, versions: string[], options: CommandOptions): Promise<Removed> {
  const { content, keepTexts } = resolveConfig(options);
  const folder = join(content, packageSlug(name));
  const index = packageSlug(name) ? loadIndex(folder) : undefined;
  if (!index) {
    const names = existsSync(content) ? listPackages(content).map((one) => one.name) : [];
    throw new Problem(
      `${showPath(content, options.folder)} holds no package ${name}.`,
      names.length > 0 ? `It holds ${names.slice(0, 10).join(", ")}.` : "Check the path, or give --content DIR.",
    );
  }
  const { removed, left } = await updatePackage(
    content,
    index,
    async (draft) => {
      const stored = draft.releases().map(({ version }) => version);
      const chosen = versions.map((version) => {
        const release = findRelease(draft.releases(), normaliseVersion(version, index.language));
        if (release) return release.version;
        throw new Problem(
          `${index.name} has no stored release ${version}.`,
          `Its latest are ${stored.slice(-5).join(", ")}.`,
        );
      });
      const removed = versions.length > 0 ? [...new Set(chosen)] : stored;
      for (const version of removed) draft.remove(version);
      await derivePatches(draft, index.name, { keepTexts, log: options.log, readers: createReaders() });
      return { removed, left: draft.releases().length };
    },
    options.log,
  );
  dropCommits(folder, removed);
  if (left > 0) return { name: index.name, versions: removed };
  for (const own of ["package.json", "api", ...readdirSync(folder).filter((file) => file.startsWith("published-"))])
    rmSync(join(folder, own), { recursive: true, force: true });
  removeIfEmpty(folder);
  return {
    name: index.name,
    versions: removed,
    kept: existsSync(folder) ? showPath(folder, options.folder) : undefined,
  };
}
