import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { changebook } from "./cli.ts";

const PACKAGES = resolve(import.meta.dirname, "../../.cache/packages");

/** The path of a real wheel, downloaded by pip on first use. */
export function wheel(name, version) {
  mkdirSync(PACKAGES, { recursive: true });
  const find = (folder) =>
    readdirSync(folder).find((file) => file.toLowerCase().startsWith(`${name.replaceAll("-", "_")}-${version}-`));
  if (!find(PACKAGES)) {
    // Through a folder of its own, so that a test in another process never sees half a file.
    const draft = mkdtempSync(join(PACKAGES, "draft-"));
    const options = ["--quiet", "--no-deps", "--only-binary", ":all:", "--ignore-requires-python", "--dest", draft];
    execFileSync("python3", ["-m", "pip", "download", ...options, `${name}==${version}`], { stdio: "inherit" });
    renameSync(join(draft, find(draft)), join(PACKAGES, find(draft)));
    rmSync(draft, { recursive: true });
  }
  return join(PACKAGES, find(PACKAGES));
}

/** The JSON report between two sources, with all its changes in one list too. */
export async function reportBetween(before, after) {
  const { status, stdout, stderr } = await changebook(["diff", before, after, "--format", "json"]);
  expect(status, stderr).toBe(0);
  return parsedReport(stdout);
}

export function parsedReport(json) {
  const report = JSON.parse(json);
  const api = report.entries.filter(({ kind }) => kind !== "docs" && kind !== "packaging");
  return { ...report, api, changes: report.entries.flatMap(({ changes }) => changes) };
}

/** A folder of reference answers that sits beside the checkout, or nothing, with a word on what is skipped. */
export function sharedFolder(name) {
  const folder = resolve(import.meta.dirname, "../../../shared", name);
  if (existsSync(folder)) return folder;
  console.warn(`Skipping the tests that need ../shared/${name}, which is absent.`);
  return undefined;
}
