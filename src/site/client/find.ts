import { DIRECTORY_FILE, type Directory } from "../search/format.ts";
import { type Found, findNames, type Query } from "../search/lookup.ts";

/** The URLs of the site and of its search index. */
export interface Places {
  base: string;
  index: string;
}

/** A page that has the words. */
export interface TextHit {
  title: string;
  context: string;
  /** Below the base, with its closing slash. */
  path: string;
  /** HTML from Pagefind: text and `<mark>`. */
  excerpt: string;
}

/** The part of Pagefind's browser API that we use. */
interface Pagefind {
  options(options: { excerptLength: number; noWorker: boolean }): Promise<void>;
  search(
    query: string,
    options: { filters: Record<string, string> },
  ): Promise<{
    results: { data(): Promise<{ raw_url: string; excerpt: string; content: string; meta: Record<string, string> }> }[];
  }>;
}

export interface Finder {
  directory(): Promise<Directory>;
  byName(query: Query, count: number): Promise<Found>;
  byText(query: Query, count: number): Promise<{ hits: TextHit[]; total: number }>;
}

export function finderAt({ index }: Places): Finder {
  const load = retried((file) => fetchValue(index + file));
  const directory = (): Promise<Directory> => load(DIRECTORY_FILE) as Promise<Directory>;
  const pagefind = retried(async (url): Promise<Pagefind> => {
    const loaded: Pagefind = await import(url);
    // Its worker is a second copy of the script, a seventh of what a first search may cost.
    await loaded.options({ excerptLength: 22, noWorker: true });
    return loaded;
  });
  return {
    directory,
    byName: async (query, count) => findNames({ directory: await directory(), load }, query, count),
    async byText({ text, kind, package: slug }, count) {
      // Pagefind finds pages, and no page is a member.
      if (kind === "member") return { hits: [], total: 0 };
      const filters = { ...(kind && { kind }), ...(slug && { package: slug }) };
      const { results } = await (await pagefind(`${index}pagefind.js`)).search(text, { filters });
      const pages = await Promise.all(results.slice(0, count).map((result) => result.data()));
      // Pagefind falls back on ever shorter starts of a word. Past a word's ending, that is another word.
      const stems = (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
        word.slice(0, Math.max(4, word.length - 3)),
      );
      const having = pages.filter(({ content }) =>
        stems.every((stem) =>
          content
            .toLowerCase()
            .replace(/[_\u200b]/g, "")
            .includes(stem),
        ),
      );
      const isGone = ({ meta }: (typeof pages)[number]): number => Number(/, removed/.test(meta.context ?? ""));
      const hits = having
        .sort((a, b) => isGone(a) - isGone(b))
        .map(({ raw_url, excerpt, meta }) => ({
          title: meta.title ?? "",
          context: meta.context ?? "",
          path: encodeURI(decodeURI(raw_url.slice(1))),
          excerpt,
        }));
      return { hits, total: having.length < pages.length ? having.length : results.length };
    },
  };
}

async function fetchValue(url: string): Promise<unknown> {
  // The directory alone keeps its name from build to build.
  const response = await fetch(url, { cache: url.endsWith(DIRECTORY_FILE) ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const stream = new Blob([bytes]).stream();
  const gzipped = bytes[0] === 0x1f && bytes[1] === 0x8b;
  return new Response(gzipped ? stream.pipeThrough(new DecompressionStream("gzip")) : stream).json();
}

/** Loads each thing once, and again after a failure. */
function retried<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const loading = new Map<string, Promise<T>>();
  return (key) => {
    const promise = loading.get(key) ?? load(key);
    loading.set(key, promise);
    promise.catch(() => loading.delete(key));
    return promise;
  };
}
