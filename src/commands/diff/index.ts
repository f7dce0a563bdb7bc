import type { Comparison } from "../../model/change.ts";
import type { CommandOptions } from "../options.ts";

/** What changed between two sources or, with no `next`, in one patch or diff page. */
export async function diff(old: string, next: string | undefined, options: CommandOptions): Promise<Comparison> {
  const sourceOptions = { folder: options.folder, name: options.package, log: options.log };
  // A patch needs few of the readers, and loading takes much of its time.
  return next === undefined
    ? (await import("./patch.ts")).diffPatch(old, sourceOptions)
    : (await import("./sources.ts")).diffSources(old, next, sourceOptions);
}
