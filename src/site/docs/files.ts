// The files that go with the docs' pages: redirects, Markdown, and what diagrams and maths need.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Root } from "hast";
import { toMdast } from "hast-util-to-mdast";
import { visit } from "unist-util-visit";
import { formatMarkdown, heading } from "../../report/mdast.ts";
import type { TextCache } from "../cache/texts.ts";
import { isOutsideUrl } from "../text/html.ts";
import { element, text } from "../text/tidy.ts";
import { ASSETS_PATH, pageUrl } from "../urls.ts";
import { type DocsPage, PAGE, type Warn } from "./pages.ts";
import type { DocsProject } from "./project.ts";
import type { LinkedPage } from "./render.ts";

export type DocsFiles = [path: string, make: () => string | Uint8Array][];

export const MERMAID_FILE = `${ASSETS_PATH}/mermaid.js`;
export const MATHS_FILE = `${ASSETS_PATH}/katex/katex.min.css`;

const locate = (name: string): string => createRequire(import.meta.url).resolve(name);

export function listMermaidFiles(): DocsFiles {
  return [[MERMAID_FILE, () => readFileSync(locate("@mermaid-js/tiny/dist/mermaid.tiny.js"))]];
}

export function listMathsFiles(): DocsFiles {
  const folder = dirname(locate("katex/dist/katex.min.css"));
  const names = [
    "katex.min.css",
    ...readdirSync(join(folder, "fonts")).flatMap((name) => (name.endsWith(".woff2") ? `fonts/${name}` : [])),
  ];
  return names.map((name) => [`${dirname(MATHS_FILE)}/${name}`, () => readFileSync(join(folder, name))]);
}

/** Sphinx, VitePress and some MkDocs sites had `page.html`. */
export function listRedirects(project: DocsProject, pages: DocsPage[], base: string, warn: Warn): DocsFiles {
  const own = pages.flatMap(({ path, name }) =>
    path && !/(^|\/)index$/.test(name) ? [[`${path}.html`, pageUrl(base, path)] as const] : [],
  );
  const listed = Object.entries(project.redirects ?? {}).flatMap(([from, to]) => {
    const [, place = "", hash = ""] = /^([^#]*)(.*)$/s.exec(to) ?? [];
    const page = pages.find(({ file }) => file === place);
    const path = from.replace(PAGE, "").replace(/^\/|(^|\/)index$|\/$/g, "");
    if (path.split(/[/\\]/).includes("..") || (!page && PAGE.test(place) && !isOutsideUrl(to))) {
      warn(
        project.file ?? project.folder,
        undefined,
        `The redirect from ${from} to ${to} is left out: it must lead from a path on the site to a page.`,
      );
      return [];
    }
    const href = page ? pageUrl(base, page.path) + hash : isOutsideUrl(to) ? to : base + to.replace(/^\/+/, "");
    return [[path.endsWith(".html") ? path : `${path && `${path}/`}index.html`, href] as const];
  });
  return [...own, ...listed].map(([path, href]) => [path, () => formatRedirect(href)]);
}

/** The script keeps the anchor, which a refresh alone would lose. */
function formatRedirect(href: string): string {
  const url = href.replace(/["'<>\s\\]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>This page has moved</title><meta name="robots" content="noindex"><link rel="canonical" href="${url}"><script>location.replace("${url}"+${url.includes("#") ? '""' : "location.hash"})</script><meta http-equiv="refresh" content="0; url=${url}"><main><p><a href="${url}">This page has moved.</a></p></main></html>\n`;
}

export function formatPageMarkdown(texts: TextCache, title: string, { tree, embedded }: LinkedPage): string {
  const links = embedded.map(({ named, id }) =>
    element("p", {}, [element("a", { href: named.href }, [element("code", {}, [text(id)])])]),
  );
  return texts.get("page", JSON.stringify([title, tree, links]), () => {
    const copy: Root = structuredClone(tree);
    visit(copy, "comment", ({ value }, index, parent) => {
      const link = /^embed \d+$/.test(value) ? links[Number(value.slice(6))] : undefined;
      if (parent && index !== undefined) parent.children[index] = link ?? text("");
    });
    const body = toMdast(copy);
    return formatMarkdown([heading(1, [title]), ...(body.type === "root" ? body.children : [])]);
  });
}
