// Markdown and highlighting are slow, and most texts are the same in the next build. They are stored in one entry a site.
import { memoized } from "../../model/memoized.ts";
import { readCached, writeCached } from "../../system/cache.ts";
import { sha256 } from "../../system/hash.ts";
import { codeKey } from "../../system/version.ts";

export interface TextCache {
  /** What `make` gives for a text, which is plain data. Each `kind` has one `make`. */
  get<T>(kind: string, text: string, make: (text: string) => T): T;
  save(): void;
}

/** Past this many texts, the entry would cost more memory than the time that it saves is worth. */
const MOST_TEXTS = 200_000;

/** It starts with what the last build of the site in `content` saved. */
export function openTextCache(content = ""): TextCache {
  const entry = `${codeKey()} ${content}`;
  const earlier = new Map<string, unknown>(JSON.parse(readCached("texts", entry)?.toString() ?? "[]"));
  const used = new Map<string, unknown>();
  const textsOf = memoized(() => new Map<string, unknown>());
  return {
    get<T>(kind: string, text: string, make: (text: string) => T): T {
      const known = textsOf(kind);
      if (!known.has(text)) {
        const hash = sha256(`${kind} ${text}`).slice(0, 32);
        known.set(text, earlier.get(hash) ?? make(text));
        if (used.size < MOST_TEXTS) used.set(hash, known.get(text));
      }
      return known.get(text) as T;
    },
    save: () => writeCached("texts", entry, JSON.stringify([...used])),
  };
}
