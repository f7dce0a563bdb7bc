import { byText } from "../../model/order.ts";
import type { Files, Manifest } from "../../model/release.ts";
import { sha256 } from "../../system/hash.ts";

const known = new WeakMap<Files, Manifest>();

export function buildManifest(files: Files): Manifest {
  const manifest = known.get(files) ?? new Map([...files].map(([path, bytes]) => [path, sha256(bytes)]));
  known.set(files, manifest);
  return manifest;
}

export function computeDigest(manifest: Manifest): string {
  return sha256(JSON.stringify([...manifest].sort(([a], [b]) => byText(a, b))));
}
