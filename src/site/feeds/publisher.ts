/** What the files for machines say of the site itself. */
export interface Publisher {
  title: string;
  description: string;
  base: string;
  /** Whether the site's address is known. */
  hosted: boolean;
  /** A link of the site's own, in full where the address is known. */
  address(url: string): string;
}

export function buildPublisher(site: Pick<Publisher, "title" | "description" | "base">, origin?: string): Publisher {
  return { ...site, hosted: Boolean(origin), address: (url) => (origin ? new URL(url, origin).href : url) };
}
