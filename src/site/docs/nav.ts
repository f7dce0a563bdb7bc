// The navigation of the docs: from a config's list, else from toctrees, else from the folders.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import type { NavEntry } from "../../config/docs.ts";
import { flatten } from "../../markup/anchors.ts";
import type { Toctree } from "../../markup/nodes.ts";
import { isMapping } from "../../model/mapping.ts";
import { groupBy } from "../../model/order.ts";
import { skimText } from "../../system/text.ts";
import { titleFrom } from "../guides/source.ts";
import { isOutsideUrl } from "../text/html.ts";
import { type DocsPage, PAGE, unnumbered, type Warn } from "./pages.ts";
import type { DocsProject } from "./project.ts";

/** A page, a link elsewhere, or a section, which may have a page of its own. */
export interface NavItem {
  title: string;
  page?: DocsPage;
  url?: string;
  children: NavItem[];
}

const NATURAL = new Intl.Collator("en", { numeric: true });

export function buildNav(project: DocsProject, pages: DocsPage[], warn: Warn): NavItem[] {
  const root = pages.find(({ name }) => name === project.rootPage);
  if (project.nav) return fromEntries(project.nav, project, pages, warn);
  const listed = root ? fromToctrees(root, pages, [root]) : [];
  return root && listed.length > 0
    ? [{ title: "Overview", page: root, children: [] }, ...listed]
    : fromFolder("", project, pages);
}

export function listInOrder(nav: NavItem[]): NavItem[] {
  return nav.flatMap((item) => [...(item.page ? [item] : []), ...listInOrder(item.children)]);
}

function itemOf(page: DocsPage, title = page.label ?? page.title): NavItem {
  return { title, page, children: [] };
}

function fromEntries(entries: NavEntry[], project: DocsProject, pages: DocsPage[], warn: Warn): NavItem[] {
  const find = (target: string, title?: string): NavItem[] => {
    const path = posix.normalize(target).replace(/^\/|#.*/g, "");
    const page = pages.find(({ file, name }) => file === path || name === path);
    if (page) return [itemOf(page, title)];
    if (isOutsideUrl(target) || (target.startsWith("/") && !PAGE.test(target)))
      return [{ title: title ?? target, url: target, children: [] }];
    const below = fromFolder(path.replace(/\/?$/, "/"), project, pages);
    if (below.length === 0)
      warn(project.file ?? project.folder, undefined, `The navigation names ${target}, which is no page of the docs.`);
    return title && below.length > 0 ? [section(title, below)] : below;
  };
  return entries.flatMap((entry) => {
    if (typeof entry === "string") return find(entry);
    return Object.entries(isMapping(entry) ? entry : {}).flatMap(([title, target]) =>
      Array.isArray(target) ? section(title, fromEntries(target, project, pages, warn)) : find(String(target), title),
    );
  });
}

/** An index that leads its section is the section's own page. */
function section(title: string, children: NavItem[]): NavItem {
  const [first] = children;
  const leads = first?.page && first.children.length === 0 && /\/(index|readme)\.\w+$/i.test(first.page.file);
  return leads ? { title, page: first.page, children: children.slice(1) } : { title, children };
}

function fromFolder(prefix: string, project: DocsProject, pages: DocsPage[]): NavItem[] {
  const within = pages.filter(({ file }) => file.startsWith(prefix));
  const children = [...groupBy(within, ({ file }) => /^[^/]*\/?/.exec(file.slice(prefix.length))?.[0] ?? "")].map(
    ([name, [page]]) => {
      if (!name.endsWith("/"))
        return { name, order: /^(index|readme)\./i.test(name) ? -Infinity : page.order, item: itemOf(page) };
      const category = join(project.folder, prefix, name, "_category_.json");
      const said = existsSync(category) ? skimText(readFileSync(category)) : "";
      const item = section("", fromFolder(prefix + name, project, pages));
      const title =
        /"label":\s*"([^"]+)"/.exec(said)?.[1] ?? item.page?.title ?? titleFrom(unnumbered(name.slice(0, -1)));
      return {
        name,
        order: Number(/"position":\s*([\d.]+)/.exec(said)?.[1]) || item.page?.order,
        item: { ...item, title },
      };
    },
  );
  const rank = ({ order }: (typeof children)[number]): number =>
    Math.max(order ?? Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER);
  return children
    .sort(
      (a, b) =>
        rank(a) - rank(b) ||
        Number(a.name.endsWith("/")) - Number(b.name.endsWith("/")) ||
        NATURAL.compare(a.name, b.name),
    )
    .map(({ item }) => item);
}

/** A toctree is a section under its caption. On the root page, the heading above it serves as one. */
function fromToctrees(page: DocsPage, pages: DocsPage[], above: DocsPage[]): NavItem[] {
  const nodes = flatten(page.tree, []);
  const trees = nodes.filter((node) => node.type === "toctree");
  return trees.flatMap((toctree) => {
    const items = listEntries(toctree, page, pages).map((item) =>
      item.page && !above.includes(item.page)
        ? { ...item, children: fromToctrees(item.page, pages, [...above, item.page]) }
        : item,
    );
    const heading = nodes
      .slice(0, nodes.indexOf(toctree))
      .findLast((node) => node.type === "heading" && node.depth > 1);
    const headed =
      above.length === 1 && !toctree.hidden && trees.length > 1 && heading?.type === "heading"
        ? page.targets.find(({ id }) => id === heading.id)?.title
        : undefined;
    const title = toctree.caption ?? headed;
    return title && items.length > 0 ? [{ title, children: items }] : items;
  });
}

/** `missing` is told of each entry that names no page. */
export function listEntries(
  toctree: Toctree,
  from: DocsPage,
  pages: DocsPage[],
  missing?: (target: string, line: number) => void,
): NavItem[] {
  const items = toctree.entries.flatMap(({ target, title, line }): NavItem[] => {
    if (isOutsideUrl(target)) return [{ title: title ?? target, url: target, children: [] }];
    if (target === "self") return [itemOf(from, title)];
    const name = nameFrom(from, target);
    const isMatch = toctree.glob && /[*?[]/.test(name) ? picomatch(name) : (other: string): boolean => other === name;
    const found = pages.filter((page) => page !== from && isMatch(page.name));
    if (found.length === 0 && !/^(genindex|modindex|search)$/.test(target)) missing?.(target, line);
    return found.map((page) => itemOf(page, title));
  });
  return toctree.reversed ? items.reverse() : items;
}

/** The name of the page that a toctree or a `doc` role means. */
export function nameFrom(from: DocsPage, target: string): string {
  return posix.resolve("/", posix.dirname(from.file), target).slice(1).replace(PAGE, "");
}
