// Real packages, fetched once into the git-ignored cache.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { listSourceReleases } from "../../src/sources/index.ts";
import { packagePath } from "../../src/system/paths.ts";
import { run } from "./measure.ts";

export const BENCH = packagePath(".cache", "bench");
const PACKAGES = packagePath(".cache", "packages");

export function wheel(name: string, version: string): string {
  mkdirSync(PACKAGES, { recursive: true });
  const find = (): string | undefined =>
    readdirSync(PACKAGES).find((file) => file.startsWith(`${name.replaceAll("-", "_")}-${version}-`));
  const options = ["--no-deps", "--only-binary", ":all:", "--ignore-requires-python", "--dest", PACKAGES];
  if (!find()) run({ argv: ["python3", "-m", "pip", "download", ...options, `${name}==${version}`] });
  return join(PACKAGES, find() ?? "");
}

/** The stable releases in a range that have a wheel, oldest first. */
export async function wheels(name: string, range: string): Promise<string[]> {
  const offers = await listSourceReleases(`pypi:${name}@${range}`, { folder: ".", log: () => {} });
  return offers.flatMap(({ version, listing }) => (version && listing?.form === "wheel" ? wheel(name, version) : []));
}

export function tarball(name: string, version: string): string {
  mkdirSync(PACKAGES, { recursive: true });
  const path = join(PACKAGES, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
  if (!existsSync(path)) run({ argv: ["npm", "pack", "--ignore-scripts", `${name}@${version}`], cwd: PACKAGES });
  return path;
}

/** The folder of an archive's files, or of those named. Peers get it for free: unpacking is not in their time. */
export function unpacked(archive: string, ...members: string[]): string {
  const folder = join(BENCH, basename(archive));
  if (existsSync(folder)) return folder;
  mkdirSync(BENCH, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  const unzip = ["python3", "-m", "zipfile", "-e", archive, draft];
  run({ argv: archive.endsWith(".whl") ? unzip : ["tar", "-xzf", archive, "-C", draft, ...members] });
  renameSync(draft, folder);
  return folder;
}
