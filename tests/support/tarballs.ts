import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";

const PACKAGES = resolve(import.meta.dirname, "../../.cache/packages");

/** The path of a real npm tarball, downloaded by npm on first use. */
export function tarball(name, version) {
  const file = `${name.replace(/^@(.*)\//, "$1-")}-${version}.tgz`;
  if (!existsSync(join(PACKAGES, file))) {
    mkdirSync(PACKAGES, { recursive: true });
    // Through a folder of its own, so that a test in another process never sees half a file.
    const draft = mkdtempSync(join(PACKAGES, "draft-"));
    try {
      execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", draft, `${name}@${version}`]);
      renameSync(join(draft, file), join(PACKAGES, file));
    } finally {
      rmSync(draft, { recursive: true });
    }
  }
  return join(PACKAGES, file);
}
