// Links to a repository's issues, pull requests, commits and people.
import type { Catalog } from "../catalog/catalog.ts";

const REPOSITORY =
  /^(?:git\+)?(https:\/\/(?:github\.com|gitlab\.com|codeberg\.org)\/(?!sponsors\/|orgs\/)[\w.-]+\/[\w.-]+?)(?:\.git)?(?:[/#?]|$)/;

/** The repository that a package's metadata names. */
export function findRepository(catalog: Catalog | undefined): string | undefined {
  const links = Object.values(catalog?.snapshot.packaging.links ?? {});
  return links.map((url) => REPOSITORY.exec(url)?.[1]).find(Boolean);
}

/** The target may name another repository on the same host, as in `owner/name#12` or `owner/name@1a2b3c4`. */
export function trackerUrl(
  kind: "issue" | "pull" | "commit" | "user",
  target: string,
  repository: string | undefined,
): string | undefined {
  const [, other, name] = /^(?:([\w.-]+\/[\w.-]+)[#@])?([\w-]+)$/.exec(target) ?? [];
  if (!repository || !name) return undefined;
  const { origin, hostname } = new URL(repository);
  if (kind === "user") return `${origin}/${name}`;
  const pulls = hostname.includes("gitlab") ? "merge_requests" : hostname === "codeberg.org" ? "pulls" : "pull";
  const folder = { issue: "issues", pull: pulls, commit: "commit" }[kind];
  return `${other ? `${origin}/${other}` : repository}/${hostname.includes("gitlab") ? "-/" : ""}${folder}/${name}`;
}
