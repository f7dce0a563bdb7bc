import type { Stability } from "./symbol.ts";

const API_VERSION = /(?<![a-z0-9])v(\d+)(?:(alpha|beta)(\d*))?(?![a-z0-9])/gi;

/** The stability that an API version in a path admits: `batch.v1beta1` is beta. */
export function stabilityOfPath(path: string): Stability | undefined {
  const stage = [...path.matchAll(API_VERSION)].at(-1)?.[2]?.toLowerCase();
  return stage === "alpha" || stage === "beta" ? stage : undefined;
}

/** A path with its API versions blanked, equal for `batch.v1.Job` and `batch.v1beta1.Job`. */
export function withoutApiVersion(path: string): string {
  return path.replace(API_VERSION, "v*");
}

/** Orders paths that differ in API version: by number, and within a number alpha, then beta, then stable. */
export function compareApiVersions(a: string, b: string): number {
  const [left, right] = [apiVersionRank(a), apiVersionRank(b)];
  return left.map((part, index) => part - (right[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}

function apiVersionRank(path: string): number[] {
  const [, major, stage, minor] = [...path.matchAll(API_VERSION)].at(-1) ?? [];
  return [Number(major ?? 0), stage ? (stage.toLowerCase() === "beta" ? 1 : 0) : 2, Number(minor || 0)];
}
