// Markdown and highlighting are slow, and most texts are the same in the next build. They are kept in one entry a site.
import { memoized } from "../../model/memoized.ts";
import { readCached, writeCached } from "../../system/cache.ts";
import { sha256 } from "../../system/hash.ts";
import { codeKey } from "../../system/version.ts";

/** A text's hash → what was made of it, as JSON. */
let earlier = new Map<string, unknown>();
const used = new Map<string, unknown>();

/** Past this many texts, the entry would cost more memory than the time that it saves is worth. */
const MOST_TEXTS = 200_000;

/** As `memoized`, but from one build to the next too. `make` gives plain data. */
export function cachedAcrossBuilds<T>(kind: string, make: (text: string) => T): (text: string) => T {
  return memoized((text) => {
    const key = sha256(`${kind} ${text}`).slice(0, 32);
    const made = earlier.has(key) ? (earlier.get(key) as T) : make(text);
    if (used.size < MOST_TEXTS) used.set(key, made);
    return made;
  });
}

export function recallTexts(site: string): void {
  earlier = new Map(JSON.parse(readCached("texts", `${codeKey()} ${site}`)?.toString() ?? "[]"));
}

export function rememberTexts(site: string): void {
  writeCached("texts", `${codeKey()} ${site}`, JSON.stringify([...used]));
}
