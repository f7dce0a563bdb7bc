import picomatch from "picomatch";
import { Problem } from "../../model/problem.ts";
import { isPrerelease } from "../../model/version.ts";
import { normaliseVersion, splitTag } from "../names.ts";

/** Git allows none of these characters in a ref's name. */
export function isPattern(ref: string): boolean {
  return /[*?[]/.test(ref);
}

/** The tags that a pattern names: those that match it and hold a version. */
export function matchTags(tags: string[], pattern: string, pre: boolean, origin: string): string[] {
  const matches = picomatch(pattern, { nonegate: true, noextglob: true });
  const matching = tags.filter((tag) => matches(tag));
  const versioned = matching.filter((tag) => splitTag(tag));
  const chosen = versioned.filter((tag) => pre || !isPrerelease(normaliseVersion(splitTag(tag)?.version ?? "")));
  if (chosen.length > 0) return chosen;
  if (versioned.length > 0) {
    throw new Problem(`${origin} matches only pre-releases.`, "Name one exactly, or ingest with --pre.");
  }
  const cause = matching.length > 0 ? "matches no tag that holds a version" : "matches no tag";
  throw new Problem(`${origin} ${cause}.`, tagsHint(tags));
}

/** A tag such as `v1` or `v1.1` that is moved to each new release of its line, and so is none itself. */
export function isFloating(tag: Tag, tags: Tag[]): boolean {
  const version = splitTag(tag.name)?.version ?? "";
  if (!/^\d+(\.\d+)?$/.test(version)) return false;
  return tags.some(
    ({ name, commit }) =>
      name.startsWith(`${tag.name}.`) && (commit === tag.commit || !version.includes(".") || name === `${tag.name}.0`),
  );
}

interface Tag {
  name: string;
  commit?: string;
}

export function tagsHint(tags: string[]): string {
  if (tags.length === 0) return "The repository has no tags. If it is a shallow clone, run: git fetch --tags";
  const last = tags.toSorted(new Intl.Collator("en", { numeric: true }).compare).slice(-5);
  return `Its tags include ${last.join(", ")}.`;
}
