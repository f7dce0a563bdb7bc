// Holds each use of the package in some files against the changes of an upgrade.

import { type Change, type Entry, SEVERITIES } from "../model/change.ts";
import { byText } from "../model/order.ts";
import { holderOf } from "./address.ts";
import { affectsUse } from "./affected-uses/index.ts";
import type { Upgrade } from "./api.ts";
import { indexChangesByAddress } from "./changes.ts";
import type { Hit } from "./hit.ts";
import type { Project } from "./project.ts";
import { buildContext } from "./resolve/index.ts";
import type { Context } from "./resolve/meaning.ts";
import { adviseOnSubclass } from "./subclass-advice.ts";
import { findUses } from "./uses/index.ts";
import type { Search, Site, Use } from "./uses/use.ts";

/** Its files are absolute. */
export type Found = Omit<Hit, "text" | "path">;

/** One use that meets one change. A line may have several. */
export interface Meeting {
  site: Site;
  use: Use;
  entry: Entry;
  change: Change;
  certain: boolean;
}

/** Gives the hits by file and line, and the files that use the package at all. */
export function searchFiles(
  entries: Entry[],
  upgrade: Upgrade,
  project: Project,
  warn: (file: string, message: string, line?: number) => void,
): { found: Found[]; meetings: Meeting[]; using: Set<string>; context: Context } {
  const changes = indexChangesByAddress(entries, upgrade);
  const context = buildContext(upgrade, project);
  const found = new Map<string, Found>();
  const meetings: Meeting[] = [];
  const using = new Set<string>();
  const search: Search = {
    ...context,
    changedWithin: (address) => changes.within.get(address) ?? [],
    found(site, at, act) {
      const { file, line, doubted, origin } = site;
      if (at.length) using.add(file);
      const isElsewhere = origin && (origin.file !== file || origin.line !== line);
      for (const address of at) {
        for (const { entry, change } of changes.at.get(holderOf(address)) ?? []) {
          const use = { ...act, address };
          const answer = affectsUse(use, change, context);
          if (answer === "no") continue;
          const certain = answer === "yes" && !doubted;
          meetings.push({ site, use, entry, change, certain });
          const hit = {
            advice: adviseOnSubclass(use, change),
            file,
            line,
            entry,
            change,
            certain,
            origin: isElsewhere ? { file: origin.file, line: origin.line } : undefined,
          };
          const key = `${file} ${line} ${entry.id}`;
          const known = found.get(key);
          if (!known || rankOf(hit) < rankOf(known)) found.set(key, hit);
        }
      }
    },
  };
  for (const file of project.files) {
    const module = project.moduleAt(file);
    if (module.fault) warn(file, module.fault.message, module.fault.line);
    try {
      findUses(search, module);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      warn(file, "its names lead too far to follow");
    }
  }
  return {
    found: [...found.values()].sort((a, b) => byText(a.file, b.file) || a.line - b.line),
    meetings,
    using,
    context,
  };
}

function rankOf({ change, certain }: Found): number {
  return SEVERITIES.indexOf(change.severity) * 2 + Number(!certain);
}
