// What the docs pages define, for the resolver: labels, terms, pages, and the symbols that they describe.
import { toDocutilsId } from "../../markup/anchors.ts";
import { listCandidates } from "../references/symbols.ts";
import type { Destination, Reference } from "../text/render.ts";
import { pageUrl } from "../urls.ts";
import { nameFrom } from "./nav.ts";
import type { DocsPage } from "./pages.ts";

/** `from` is the page that the reference is on, where that is known. */
export type DocsIndex = (reference: Reference, from?: DocsPage) => Destination | undefined;

/** `anchors` are those of each page's embedded symbols. */
export function buildIndex(
  pages: DocsPage[],
  anchors: (page: DocsPage) => [string, string][],
  base: string,
): DocsIndex {
  const places = new Map<string, Destination>();
  const keyOf = (kind: string, name: string): string =>
    `${kind} ${kind === "symbol" ? name : name.toLowerCase().replace(/\s+/g, " ")}`;
  for (const page of pages) {
    const add = (kind: string, name: string, id: string, title?: string): void => {
      if (!places.has(keyOf(kind, name)))
        places.set(keyOf(kind, name), { href: pageUrl(base, page.path, encodeURI(id)), title });
    };
    for (const { kind, name, id, title } of page.targets) {
      add(kind === "module" ? "symbol" : kind, name, id, kind === "label" || kind === "heading" ? title : undefined);
      if (kind === "heading" && title) add("heading", toDocutilsId(title), id, title);
    }
    for (const [anchor, id] of anchors(page)) for (const name of [anchor, id]) add("symbol", name, anchor);
  }
  const findPage = (target: string, from: DocsPage | undefined): Destination | undefined => {
    const page = pages.find(({ name }) => name === (from ? nameFrom(from, target) : target.replace(/^\//, "")));
    return page && { href: pageUrl(base, page.path), title: page.title };
  };
  return ({ kind, target, scope }, from) => {
    const among = (name: string): Destination | undefined => places.get(keyOf(name, target));
    const symbol = (): Destination | undefined =>
      listCandidates(target, scope)
        .map((name) => places.get(keyOf("symbol", name)))
        .find(Boolean);
    if (kind === "page") return findPage(target, from);
    if (kind === "term") return among("term");
    // mkdocstrings' references may name any heading, and `autosectionlabel` makes a label of each.
    if (kind === "label")
      return among("label") ?? places.get(keyOf("heading", toDocutilsId(target.replace(/^[^:]*:/, ""))));
    return kind === "any"
      ? (among("label") ?? symbol() ?? findPage(target, from) ?? among("term") ?? among("heading"))
      : symbol();
  };
}
