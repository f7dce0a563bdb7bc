import { findNames, type Hit, type NameGroup } from "./names.ts";

/** The URLs of the site and of its search index. */
export interface Places {
  base: string;
  index: string;
}

/** The part of Pagefind's browser API that we use. */
interface Pagefind {
  options(options: { excerptLength: number }): Promise<void>;
  search(query: string): Promise<{
    results: { data(): Promise<{ raw_url: string; excerpt: string; meta: Record<string, string> }> }[];
  }>;
}

export interface Finder {
  byName(query: string): Promise<Hit[]>;
  byText(query: string, count: number): Promise<{ hits: Hit[]; total: number }>;
}

export function finderAt({ index }: Places): Finder {
  const names = retried(async (): Promise<NameGroup[]> => (await fetch(`${index}names.json`)).json());
  const pagefind = retried(async (): Promise<Pagefind> => {
    const loaded: Pagefind = await import(/* @vite-ignore */ `${index}pagefind.js`);
    await loaded.options({ excerptLength: 22 });
    return loaded;
  });
  return {
    byName: async (query) => findNames(await names(), query),
    async byText(query, count) {
      const { results } = await (await pagefind()).search(query);
      const pages = await Promise.all(results.slice(0, count).map((result) => result.data()));
      const hits = pages.map(({ raw_url, excerpt, meta }) => ({
        title: meta.title ?? "",
        context: meta.context ?? "",
        path: encodeURI(decodeURI(raw_url.slice(1))),
        excerpt,
      }));
      return { hits, total: results.length };
    },
  };
}

/** Loads once, and again after a failure. */
function retried<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
