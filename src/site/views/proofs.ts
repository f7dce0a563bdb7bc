// The links from a release's notes into its file diff.
import type { Comparison, Item } from "../../model/change.ts";
import { filesUrl, type Scope } from "../catalog/links.ts";
import type { Citation, ReleaseDiff } from "../diff/release-diff.ts";
import { MOST_ITEMS } from "./entries.ts";
import type { Link } from "./parts.ts";

const MOST_PROOFS = 4;

/** Each by the end of its path, which tells apart the many files of one name that generated code has. */
export function proofLinks(scope: Scope, version: string, diff: ReleaseDiff, item: Item): Link[] {
  return printed(diff, item).map(({ path, place, anchor }, index, all) => {
    const name = path
      .replace(/^[^/]+\.dist-info\//, "")
      .split("/")
      .slice(-2)
      .join("/");
    const file = path === all[index - 1]?.path ? "" : name;
    return { text: place ? `${file}:${place.slice(1)}` : name, href: filesUrl(scope, version, anchor) };
  });
}

/** All the lines that the notes link to. */
export function citedLines({ entries }: Comparison, diff: ReleaseDiff): Citation[] {
  const items = entries.flatMap((entry) => entry.items.slice(0, MOST_ITEMS));
  return items.flatMap((item) => printed(diff, item)).filter(({ place }) => place);
}

function printed({ citations }: ReleaseDiff, item: Item): Citation[] {
  return (citations.get(item) ?? []).slice(0, MOST_PROOFS);
}
