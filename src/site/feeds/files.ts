import { x } from "xastscript";
import type { OpenPackage } from "../catalog/links.ts";
import { FEEDS, MARKDOWN_FILE, pageUrl } from "../urls.ts";
import { buildFeed, type Feed } from "./feed.ts";
import { type ListedPage, llmsText } from "./llms.ts";
import { namespaceMarkdown } from "./namespace.ts";
import type { Publisher } from "./publisher.ts";
import { releaseMarkdown } from "./written.ts";
import { xmlDocument } from "./xml.ts";

type TextFile = [path: string, make: () => string];

/** The most that the sitemap protocol allows in one file. */
const SITEMAP_URLS = 50_000;

/** Feeds, Markdown, `llms.txt` and the sitemap. */
export function feedFiles(
  packages: OpenPackage[],
  pages: string[],
  publisher: Publisher,
  docs: ListedPage[] = [],
): Map<string, () => string> {
  return new Map([
    ["llms.txt", () => llmsText(packages, publisher, docs)],
    ...(publisher.hosted ? sitemaps(pages, publisher) : []),
    ...packages.flatMap(({ scope, comparisons }) => [
      ...(Object.keys(FEEDS) as Feed[]).map(
        (feed): TextFile => [
          `${scope.stored.slug}/${FEEDS[feed].file}`,
          () => buildFeed(scope, comparisons, feed, publisher),
        ],
      ),
      ...[...scope.releasePaths].map(
        ([version, path]): TextFile => [`${path}/${MARKDOWN_FILE}`, () => releaseMarkdown(comparisons(version))],
      ),
      ...[...scope.areas.values()].map(
        (area): TextFile => [`${area.path}/${MARKDOWN_FILE}`, () => namespaceMarkdown(scope, area, publisher)],
      ),
    ]),
  ]);
}

export function sitemaps(pages: string[], { base, address }: Publisher): TextFile[] {
  const listing = (root: string, row: string, urls: string[]): string =>
    xmlDocument(
      x(
        root,
        { xmlns: "http://www.sitemaps.org/schemas/sitemap/0.9" },
        urls.flatMap((url) => ["\n", x(row, {}, x("loc", address(url)))]),
      ),
    );
  const urls = pages.map((path) => pageUrl(base, path));
  if (urls.length <= SITEMAP_URLS) return [["sitemap.xml", () => listing("urlset", "url", urls)]];
  const parts = Array.from(
    { length: Math.ceil(urls.length / SITEMAP_URLS) },
    (_, index): TextFile => [
      `sitemap-${index + 1}.xml`,
      () => listing("urlset", "url", urls.slice(index * SITEMAP_URLS, (index + 1) * SITEMAP_URLS)),
    ],
  );
  const names = parts.map(([path]) => base + path);
  return [["sitemap.xml", () => listing("sitemapindex", "sitemap", names)], ...parts];
}
