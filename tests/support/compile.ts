import { execFileSync } from "node:child_process";

/** The command line and the site's process run from `lib/`, so it must match the source under test. */
export function setup() {
  execFileSync(process.execPath, ["scripts/compile.js"], { stdio: "inherit" });
}
