import { perObject } from "../../model/memoized.ts";
import { byText } from "../../model/order.ts";
import type { Files, Manifest } from "../../model/release.ts";
import { sha256 } from "../../system/hash.ts";

export const buildManifest = perObject(
  (files: Files): Manifest => new Map([...files].map(([path, bytes]) => [path, sha256(bytes)])),
);

export function computeDigest(manifest: Manifest): string {
  return sha256(JSON.stringify([...manifest].sort(([a], [b]) => byText(a, b))));
}
