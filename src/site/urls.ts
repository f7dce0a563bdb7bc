import { Problem } from "../model/problem.ts";

// The site's own files are under `-`, which no package's slug can be.
export const OWN_PATH = "-";
export const ASSETS_PATH = "-/assets";
export const SEARCH_PATH = "-/search";
/** The list of packages, where the docs have the home page. */
export const PACKAGES_PATH = "-/packages";
export const RULES_PATH = "-/rules";
export const COMPARE_PATH = "-/compare";

export const NOT_FOUND_FILE = "404.html";

/** A page as Markdown, in the page's folder, under the name that llmstxt.org proposes. */
export const MARKDOWN_FILE = "index.html.md";

/** In a package's folder. */
export const FEEDS = {
  releases: { file: "feed.xml", title: "releases" },
  breaking: { file: "breaking.xml", title: "breaking changes" },
} as const;

/** Both the folder of the guides in the content folder, and their place on the site. */
export const GUIDES_PATH = "guides";

/** A base path with one slash at each end, however it was written. */
export function normalBase(base: string): string {
  const parts = base.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  if (parts.some((part) => part === ".." || !/^[\w.~@+-]+$/.test(part))) {
    throw new Problem(
      `The base "${base}" is not a plain URL path.`,
      "Use letters, digits and . _ - ~ @ + between slashes, as in --base /docs/. The host belongs in --site.",
    );
  }
  return `/${parts.map((part) => `${part}/`).join("")}`;
}

/** The link to a page, from its path: no base, and no slash at either end. */
export function pageUrl(base: string, path: string, anchor?: string): string {
  return `${base}${path && `${encodeURI(path)}/`}${anchor ? `#${anchor}` : ""}`;
}

/** Writes each character that `unsafe` matches as `~` and its UTF-8 bytes in hex, which no host or browser rewrites. */
export function escapeName(name: string, unsafe: RegExp): string {
  const hex = (byte: number): string => `~${byte.toString(16).padStart(2, "0")}`;
  return name.replace(unsafe, (character) => [...new TextEncoder().encode(character)].map(hex).join(""));
}
