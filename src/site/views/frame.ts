import { perObject } from "../../model/memoized.ts";
import type { Area, Family } from "../catalog/catalog.ts";
import { packageUrl, type Scope } from "../catalog/links.ts";
import type { ResultKind } from "../search/format.ts";
import { pageUrl } from "../urls.ts";
import { byKind, listFamilies, listParents } from "./namespace.ts";
import { namespaceNoun } from "./nouns.ts";
import type { Link } from "./parts.ts";

export interface NavLink extends Link {
  current?: boolean;
}

export interface Sidebar {
  label: string;
  heading: Link;
  groups: { title: string; links: NavLink[] }[];
}

export interface NavNode {
  text: string;
  href?: string;
  current: boolean;
  /** It holds the current page. */
  open: boolean;
  children: NavNode[];
}

/** What surrounds a page's content. */
export interface Frame {
  title: string;
  description?: string;
  /** What a search result says beside the title. Pages without it are not indexed. */
  context?: string;
  /** The filter of search that finds its text. */
  resultKind?: ResultKind;
  package?: { slug: string; name: string; version: string; href: string; tabs: NavLink[] };
  crumbs?: Link[];
  sidebar?: Sidebar;
  /** In place of a sidebar, on a page of the docs. */
  tree?: NavNode[];
  isDocs?: true;
  styles?: string[];
}

/** A sidebar with more links prints only those near the current one, or output would grow with the square of the pages. */
const MOST_LINKS = 300;
const NEAR_LINKS = 60;

/** With more, a sidebar only leads to their index. */
const MOST_NAMESPACES = 40;

export function packageFrame(scope: Scope, tab?: "releases" | "api" | "compare"): Pick<Frame, "package"> {
  const tabs = [
    { text: "Overview", href: packageUrl(scope), current: tab === undefined },
    { text: "Releases", href: packageUrl(scope, "releases"), current: tab === "releases" },
    ...(scope.families.size > 0 || tab === "api"
      ? [{ text: "Reference", href: packageUrl(scope, "api"), current: tab === "api" }]
      : []),
    { text: "Upgrade", href: packageUrl(scope, "compare"), current: tab === "compare" },
  ];
  return {
    package: {
      slug: scope.stored.slug,
      name: scope.stored.name,
      version: scope.shown.version,
      href: packageUrl(scope),
      tabs,
    },
  };
}

/** The way to a namespace, each step named by the part that it adds. */
export function crumbsTo(scope: Scope, area: Area | undefined): Link[] {
  const areas = area ? [...listParents(scope, area.namespace.id), area] : [];
  return areas.map(({ namespace, path }, index) => {
    const above = areas[index - 1]?.namespace.id;
    return { text: above ? namespace.id.slice(above.length + 1) : namespace.id, href: pageUrl(scope.base, path) };
  });
}

const orderHeld = perObject((scope: Scope) => perObject((area: Area) => orderByKind(scope, listFamilies(area))));

function orderByKind(scope: Scope, families: Family[]): Family[] {
  return byKind(scope, families).flatMap((group) => group.families);
}

/** With up to `most` names in the namespace, it lists them all. */
export function namespaceSidebar(scope: Scope, area: Area, current?: Family, most = MOST_LINKS): Sidebar {
  const held = orderHeld(scope)(area);
  const ordered = !current || held.includes(current) ? held : orderByKind(scope, [...held, current]);
  const others = [...scope.areas.values()].filter(
    (one) => one !== area && one.presence.state === "current" && one.families.length > 0,
  );
  const links = (others.length > MOST_NAMESPACES ? [] : others).map(({ namespace, path }) => ({
    text: namespace.id,
    href: pageUrl(scope.base, path),
  }));
  return {
    label: "Namespace",
    heading: { text: area.namespace.id, href: pageUrl(scope.base, area.path) },
    groups: [
      ...byKind(scope, around(ordered, current, most)).map(({ title, families }) => ({
        title,
        links: families.map((family) => ({
          text: family.name,
          href: pageUrl(scope.base, family.path),
          current: family === current,
        })),
      })),
      ...(others.length > 0
        ? [
            {
              title: namespaceNoun(scope).many,
              links: [...links, { text: "The whole API", href: packageUrl(scope, "api") }],
            },
          ]
        : []),
    ],
  };
}

export function releaseSidebar(scope: Scope, current: string): Sidebar {
  const links = around([...scope.releasePaths.keys()].reverse(), current).map((version) => ({
    text: version,
    href: pageUrl(scope.base, scope.releasePaths.get(version) ?? ""),
    current: version === current,
  }));
  const heading = { text: "All releases", href: packageUrl(scope, "releases") };
  return { label: "Releases", heading, groups: [{ title: "", links }] };
}

function around<T>(items: T[], current: T | undefined, most = MOST_LINKS): T[] {
  if (items.length <= most) return items;
  const start = Math.max(0, Math.min(items.indexOf(current as T) - NEAR_LINKS / 2, items.length - NEAR_LINKS));
  return items.slice(start, start + NEAR_LINKS);
}
