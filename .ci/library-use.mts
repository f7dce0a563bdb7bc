// A user's program, which .ci/install-test compiles and runs beside the installed package. It gives the report of `diff`.
import { type CheckReport, check, diff, impact, Problem, type Severity } from "changebook";

export async function tryLibrary(cwd: string): Promise<string> {
  const sources = ["releases/1.0.0", "releases/2.0.0"] as const;
  const report = await diff(...sources, { cwd });
  const worst: Severity | undefined = report.entries[0]?.severity;
  const gate: CheckReport = await check(...sources, { cwd, release: "minor" });
  const { hits } = await impact(...sources, ["app.py"], { cwd });
  // @ts-expect-error: a source is a string.
  const error: unknown = await diff(1, 2).catch((caught) => caught);
  if (worst !== "breaking" || gate.check.passed || hits[0]?.file !== "app.py" || !(error instanceof Problem)) {
    throw new Error(`The library is wrong: ${JSON.stringify({ worst, gate: gate.check, hits, error })}`);
  }
  return JSON.stringify(report, null, 2);
}
