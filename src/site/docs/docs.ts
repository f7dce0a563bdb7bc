// A project's own docs, read where they are.
import { join, relative } from "node:path";
import { flatten } from "../../markup/anchors.ts";
import type { Embed } from "../../markup/nodes.ts";
import { distinct } from "../../model/order.ts";
import type { TextCache } from "../cache/texts.ts";
import { familyWith, type OpenPackage } from "../catalog/links.ts";
import type { SiteLink } from "../guides/site-links.ts";
import type { Resolver } from "../references/resolver.ts";
import { MARKDOWN_FILE, OWN_PATH, pageUrl } from "../urls.ts";
import { fillContents } from "./contents.ts";
import { type Embedded, listAnchors, resolveEmbed } from "./embeds.ts";
import { type DocsFiles, formatPageMarkdown, listMathsFiles, listMermaidFiles, listRedirects } from "./files.ts";
import { readDocsHistory } from "./history.ts";
import { createLinker, repositoryUrl } from "./links.ts";
import { buildNav, type NavItem } from "./nav.ts";
import { type DocsPage, readPages, type Warn } from "./pages.ts";
import type { DocsProject } from "./project.ts";
import { buildIndex } from "./references.ts";
import { type LinkedPage, linkPage } from "./render.ts";
import { checkSamples } from "./samples.ts";

export interface OpenPage extends DocsPage, Omit<LinkedPage, "tree"> {
  linked: LinkedPage["tree"];
  edit?: string;
  updated?: string;
  hasDiagram: boolean;
  hasMaths: boolean;
}

export interface Docs {
  pages: OpenPage[];
  nav: NavItem[];
  /** The URLs of the project's style sheets. */
  styles: string[];
  files: DocsFiles;
  links: SiteLink[];
  /** Each with its file and line. */
  warnings: string[];
}

interface DocsContext {
  base: string;
  packages: OpenPackage[];
  resolver: Resolver;
  texts: TextCache;
  /** What the rest of the site shows at a path. */
  findOwner(path: string): string | undefined;
}

export async function openDocs(
  given: DocsProject,
  { base, packages, resolver, texts, findOwner }: DocsContext,
): Promise<Docs> {
  const history = await readDocsHistory(given.folder);
  const project = {
    ...given,
    repository: given.repository ?? history.repository,
    branch: given.branch ?? history.branch,
  };
  const warnings: string[] = [];
  const show = (file: string): string => (relative(".", file).startsWith("..") ? file : relative(".", file));
  const warn: Warn = (file, line, message) => void warnings.push(`${show(file)}${line ? `:${line}` : ""}: ${message}`);
  const pages = readPages(project, warn);
  settlePaths(pages, findOwner, (page, message) => warn(join(project.folder, page.file), undefined, message));
  const nav = buildNav(project, pages, warn);
  fillContents(pages, (page, target, line) =>
    warn(join(project.folder, page.file), line, `The toctree names ${target}, which is no page.`),
  );

  const embeds = new Map<Embed, Embedded>();
  const anchorsOf = (page: DocsPage): [string, string][] =>
    flatten(page.tree, []).flatMap((node) => {
      const found = node.type === "embed" ? resolveEmbed(node, resolver, project) : undefined;
      if (found) embeds.set(node as Embed, found);
      return found ? listAnchors(found) : [];
    });
  const index = buildIndex(pages, anchorsOf, base);
  Object.assign(resolver.elsewhere, { repository: project.repository, inDocs: index });
  const linker = createLinker(project, pages, base, show);
  const uses = ({ scope, symbol }: Embedded["named"], { title, path }: DocsPage): void => {
    const family = symbol && familyWith(scope, symbol.id);
    if (family)
      scope.docsPages?.set(family.id, new Map(scope.docsPages.get(family.id)).set(pageUrl(base, path), title));
  };
  const open = pages.map((page): OpenPage => {
    const nodes = flatten(page.tree, []);
    const { tree, ...linked } = linkPage(page, { project, resolver, index, linker, embeds, warn, uses });
    return Object.assign(page, linked, {
      linked: tree,
      edit:
        project.repository && !project.isReadOnly
          ? repositoryUrl(project, "edit", join(project.folder, page.file))
          : undefined,
      updated: history.updated.get(page.file),
      hasDiagram: nodes.some((node) => node.type === "code" && node.lang === "mermaid"),
      hasMaths: nodes.some(
        (node) => node.type === "math" || node.type === "inlineMath" || (node.type === "code" && node.lang === "math"),
      ),
    });
  });
  for (const one of packages) await checkSamples(one, pages, project, warn);
  const styles = (project.css ?? []).flatMap((name) => {
    const url = linker.addStyles(name);
    if (!url) warn(project.file ?? project.folder, undefined, `The style sheet ${name} is not there.`);
    return url ?? [];
  });
  const files: DocsFiles = [
    ...listRedirects(project, pages, base, warn),
    ...[...linker.files].map(([path, bytes]): DocsFiles[number] => [path, () => bytes]),
    ...open.map((page): DocsFiles[number] => [
      `${page.path && `${page.path}/`}${MARKDOWN_FILE}`,
      () => formatPageMarkdown(texts, page.title, { ...page, tree: page.linked }),
    ]),
    ...(open.some(({ hasDiagram }) => hasDiagram) ? listMermaidFiles() : []),
    ...(open.some(({ hasMaths }) => hasMaths) ? listMathsFiles() : []),
  ];
  return { pages: open, nav, styles, files, links: linker.links, warnings: distinct(warnings) };
}

/** A page whose path is taken goes under our own, where nothing else can be. */
function settlePaths(
  pages: DocsPage[],
  findOwner: DocsContext["findOwner"],
  warn: (page: DocsPage, message: string) => void,
): void {
  const taken = new Map<string, string>();
  for (const page of pages) {
    const owner = taken.get(page.path.toLowerCase()) ?? findOwner(page.path);
    if (owner) {
      const moved = `${OWN_PATH}/docs/${page.file.replaceAll(".", "-")}`;
      warn(page, `This page and ${owner} would both be at /${page.path}/, so this one is at /${moved}/.`);
      page.path = moved;
    }
    taken.set(page.path.toLowerCase(), page.file);
  }
}
