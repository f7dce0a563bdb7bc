import { existsSync } from "node:fs";
import { listPackages, type StoredPackage } from "../../content/store/read.ts";
import { Problem } from "../../model/problem.ts";

/** The packages that have a release to show. There is at least one. */
export function packagesIn(content: string): StoredPackage[] {
  const found = existsSync(content);
  const packages = listPackages(content).filter((stored) => stored.releases.length);
  if (packages.length) return packages;
  throw new Problem(
    found ? `The content folder ${content} holds no releases.` : `The content folder ${content} does not exist.`,
    "Add releases with `changebook ingest SOURCE`, such as `changebook ingest pypi:NAME`, or name another folder with --content.",
  );
}
