import { join, posix } from "node:path";
import Slugger from "github-slugger";
import type { Element, Root } from "hast";
import { visit } from "unist-util-visit";
import { readWritten } from "../../content/store/written.ts";
import { pathPart } from "../catalog/paths.ts";
import { firstSentence, guideTree } from "../text/markdown.ts";
import { isHeading, textOf } from "../text/tidy.ts";
import { GUIDES_PATH } from "../urls.ts";
import { MARKDOWN } from "./folder.ts";
import { parseFrontMatter } from "./front-matter.ts";

/** A guide as it was written, before its links are followed. */
export interface Source {
  /** Within the folder of guides. */
  file: string;
  /** Of its page. */
  path: string;
  title: string;
  /** The id of the heading that gave the title. */
  titleId?: string;
  description: string;
  order?: number;
  tree: Root;
  ids: Set<string>;
}

/** The ids of the page around a guide. */
const TAKEN_IDS = ["page-content", "search-button", "search-results"];

export function readSource(root: string, file: string): Source {
  const { title, order, body } = parseFrontMatter(readWritten(join(root, file)), join(root, file));
  const tree = guideTree(body);
  const ids = giveIds(tree);
  const elements = tree.children.filter((child) => child.type === "element");
  const [first] = elements;
  const heading = first?.tagName === "h1" ? first : undefined;
  const headed = heading && textOf(heading).trim();
  // The page prints the title, so a first heading stays only where it says something else.
  const lifted = heading && (title === undefined || title === headed) ? heading : undefined;
  tree.children = tree.children.filter((child) => child !== lifted);
  const opening = elements.find((child) => child.tagName === "p" && textOf(child).trim());
  const stem = stemOf(file);
  return {
    file,
    path: sitePathOf(stem),
    title: title ?? (headed || titleFrom(posix.basename(stem) || GUIDES_PATH)),
    titleId: lifted?.properties.id?.toString(),
    description: opening ? firstSentence(textOf(opening).replace(/[\\`*_[\]<]/g, "\\$&")) : "",
    order,
    tree,
    ids,
  };
}

/** Where a file or folder among the guides is on the site. */
export function sitePathOf(file: string): string {
  return [GUIDES_PATH, ...file.split("/").filter(Boolean).map(pathPart)].join("/");
}

/** `getting-started` gives "Getting started". */
export function titleFrom(name: string): string {
  return name.replace(/[-_]+/g, " ").replace(/^./u, (letter) => letter.toUpperCase());
}

/** An index or a README is the page of its folder. */
export function stemOf(file: string): string {
  return file.replace(MARKDOWN, "").replace(/(^|\/)(index|readme)$/i, "");
}

/** Headings get the ids that GitHub gives them, so that a link works in both places. */
function giveIds(tree: Root): Set<string> {
  const ids = new Set(TAKEN_IDS);
  const headings: Element[] = [];
  visit(tree, "element", (node) => {
    const written = String(node.properties.id ?? (node.tagName === "a" ? (node.properties.name ?? "") : ""));
    node.properties.id = written && !ids.has(written) ? written : undefined;
    if (node.properties.id) ids.add(written);
    else if (isHeading(node) && textOf(node).trim()) headings.push(node);
  });
  const slugger = new Slugger();
  for (const heading of headings) {
    let id = "";
    while (!id || ids.has(id)) id = slugger.slug(textOf(heading).trim().replaceAll("\u00a0", " "));
    ids.add(id);
    heading.properties.id = id;
  }
  return ids;
}
