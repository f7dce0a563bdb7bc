import type { Impact } from "../../src/impact/hit.ts";
import { terminalSafe } from "../../src/report/terminal.ts";
import { SURROUNDINGS } from "./output.ts";

/** Does what the flags ask. Gives the patch that is printed in place of the report, if one is. */
export async function applyFixFlags(
  impacts: Impact[],
  flags: { fix?: boolean; dryRun?: boolean },
): Promise<string | undefined> {
  if (!flags.fix) return undefined;
  const { fix, formatPatch } = await import("../../src/commands/fix.ts");
  if (!flags.dryRun) return void fix(impacts, SURROUNDINGS);
  const patch = formatPatch(impacts, SURROUNDINGS);
  // A program must get the very bytes, or the patch would not apply.
  return process.stdout.isTTY ? terminalSafe(patch) : patch;
}
