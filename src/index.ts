// The library: `import { diff, check, impact } from "changebook"`. docs/library.md promises all that is exported here.
import { callCommand } from "./commands/call.ts";
import type { CheckReport, DiffReport, ImpactReport } from "./report/types.ts";

export { Problem } from "./model/problem.ts";
export type { CheckReport, DiffReport, ImpactReport, ReportChange, ReportEntry, Severity } from "./report/types.ts";

export interface Options {
  /** The package's name, where the source has none or it should differ. */
  package?: string;
  /** The folder that relative paths start from. By default, that of the process. */
  cwd?: string;
  /** Takes each line of progress and each warning. Without it they are dropped. */
  log?: (line: string) => void;
}

export interface CheckOptions extends Options {
  /** The new version, or "major", "minor" or "patch" for the bump that you plan. */
  release?: string;
  /** The old version, where its source has none or it should differ. */
  from?: string;
  /** The config file. By default, changebook.config.yaml if there is one. */
  config?: string;
  /** The content folder. By default, that of the config. */
  content?: string;
}

/** What changed between two releases. */
export function diff(old: string, next: string, options?: Options): Promise<DiffReport>;
/** What changed, as far as one patch or diff page shows. */
export function diff(patch: string, options?: Options): Promise<DiffReport>;
export function diff(...args: unknown[]): Promise<DiffReport> {
  return callCommand("diff(old, new) or diff(patch)", [1, 2], args, async ([old = "", next], options) => {
    const { buildReport } = await import("./report/json.ts");
    return buildReport(await (await import("./commands/diff/index.ts")).diff(old, next, options));
  });
}

/** Whether the version number is honest about the changes. A gate that fails resolves too: see `check.passed`. */
export function check(old: string, next: string, options?: CheckOptions): Promise<CheckReport>;
/** Checks the working tree against `old`. */
export function check(old: string, options?: CheckOptions): Promise<CheckReport>;
/** Checks the working tree against its last release. */
export function check(options?: CheckOptions): Promise<CheckReport>;
export function check(...args: unknown[]): Promise<CheckReport> {
  return callCommand("check(old, new), check(old) or check()", [0, 2], args, async ([old, next], options) => {
    const { buildCheckReport } = await import("./report/check/json.ts");
    return buildCheckReport(await (await import("./commands/check/index.ts")).check(old, next, options));
  });
}

/** Which lines of your files or folders an upgrade touches. */
export function impact(
  old: string,
  next: string,
  paths: string | readonly string[],
  options?: Options,
): Promise<ImpactReport>;
export function impact(...args: unknown[]): Promise<ImpactReport> {
  return callCommand(
    "impact(old, new, paths)",
    [3, Infinity],
    args,
    async ([old = "", next = "", ...paths], options) => {
      const { buildImpactReport, warnIfNothingRead } = await import("./report/impact.ts");
      const found = await (await import("./commands/impact.ts")).impact(old, next, paths, options);
      warnIfNothingRead(found, options.log);
      return buildImpactReport(found);
    },
  );
}
