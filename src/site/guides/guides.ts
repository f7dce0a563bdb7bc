import { join, posix } from "node:path";
import type { Root } from "hast";
import { visit } from "unist-util-visit";
import { byText, groupBy } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import type { Html } from "../text/html.ts";
import { finishHtml, type Resolve } from "../text/render.ts";
import { textOf } from "../text/tidy.ts";
import { GUIDES_PATH } from "../urls.ts";
import { guideFolder, MARKDOWN } from "./folder.ts";
import { type Followed, followLinks } from "./links.ts";
import { readSource, type Source, sitePathOf, stemOf, titleFrom } from "./source.ts";

export interface Guide extends Pick<Source, "path" | "title" | "titleId" | "description"> {
  /** The title of the subfolder that it is in, or the empty string. */
  section: string;
  html: Html;
  headings: { id: string; text: string; level: number }[];
}

/** The guides in reading order. */
export function openGuides(
  content: string,
  base: string,
  packages: { slug: string }[],
  resolve: Resolve,
): Followed & { guides: Guide[] } {
  const taken = packages.some(({ slug }) => slug.toLowerCase() === GUIDES_PATH);
  const folder = guideFolder(content, taken);
  const sources = folder.files.filter((file) => MARKDOWN.test(file)).map((file) => readSource(folder.root, file));
  for (const [first, second] of groupBy(sources, ({ path }) => path.toLowerCase()).values()) {
    if (!second) continue;
    const message = `${join(folder.root, first.file)} and ${second.file} would both be the page /${first.path}/.`;
    throw new Problem(message, "Rename one of them.");
  }
  const followed = followLinks(folder, sources, base);
  const guides = inOrder(sources, "", []).map(({ source: { path, title, titleId, description, tree }, section }) => {
    const html = finishHtml(tree, { author: "owner", level: 2, resolve, mentions: true });
    return { path, title, titleId, description, section, html, headings: collectHeadings(tree) };
  });
  return { ...followed, guides };
}

/** A folder's own page, then its guides, then its subfolders: each by `order`, and failing that by name. */
function inOrder(sources: Source[], folder: string, titles: string[]): { source: Source; section: string }[] {
  const pageOf = (stem: string): Source | undefined => sources.find(({ path }) => path === sitePathOf(stem));
  const prefix = folder && `${folder}/`;
  const below = sources.map(({ file }) => stemOf(file)).filter((stem) => stem !== folder && stem.startsWith(prefix));
  const children = [...groupBy(below, (stem) => prefix + stem.slice(prefix.length).split("/")[0])]
    .map(([stem, held]) => ({ stem, page: pageOf(stem), nested: held.some((other) => other !== stem) }))
    .sort(
      (a, b) =>
        Number(a.nested) - Number(b.nested) ||
        (a.page?.order ?? Number.MAX_VALUE) - (b.page?.order ?? Number.MAX_VALUE) ||
        byText(sortable(a.stem), sortable(b.stem)),
    );
  const own = pageOf(folder);
  return [
    ...(own ? [{ source: own, section: titles.join(" / ") }] : []),
    ...children.flatMap(({ stem, page, nested }) =>
      inOrder(sources, stem, nested ? [...titles, page?.title ?? titleFrom(posix.basename(stem))] : titles),
    ),
  ];
}

/** `2-install` comes before `10-upgrade`. */
function sortable(name: string): string {
  return name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, "0"));
}

function collectHeadings(tree: Root): Guide["headings"] {
  const headings: Guide["headings"] = [];
  visit(tree, "element", (node) => {
    const [level, id] = [/^h([23])$/.exec(node.tagName)?.[1], node.properties.id];
    if (level && id) headings.push({ id: String(id), text: textOf(node).trim(), level: Number(level) });
  });
  return headings;
}
