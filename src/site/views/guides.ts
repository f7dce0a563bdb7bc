import { groupBy } from "../../model/order.ts";
import type { Guide } from "../guides/guides.ts";
import type { Findable } from "../search/format.ts";
import type { Html } from "../text/html.ts";
import { GUIDES_PATH, pageUrl } from "../urls.ts";
import type { EmbedView } from "./embed.ts";
import type { Frame, Sidebar } from "./frame.ts";
import type { ContentsItem, Link } from "./parts.ts";

/** A piece of a page: its own markup, the head of an embedded symbol, or that symbol's members. */
export type PagePart = Html | { embed: EmbedView; part: "embed" | "members" };

export interface GuideView {
  kind: "guide";
  title: string;
  titleId?: string;
  /** The title, where it has markup of its own. */
  heading?: Html;
  parts: PagePart[];
  contents: ContentsItem[];
  source?: { edit?: string; updated?: string; markdown: string };
  /** The script that draws its diagrams. */
  diagrams?: string;
  /** Every guide, on the first page where none was written for it. */
  listing: { title: string; guides: (Link & { description: string })[] }[];
  previous?: Link;
  next?: Link;
}

const TITLE = "Guides";

/** The home page names this many guides. */
const MOST_ON_HOME = 8;

type GuideRoute = [path: string, make: () => { frame: Frame; view: GuideView }];

export function guideRoutes(guides: Guide[], base: string): GuideRoute[] {
  const routes = guides.map((guide, index): GuideRoute => {
    const { path, title, titleId, description, html, headings } = guide;
    const [previous, next] = [guides[index - 1], guides[index + 1]].map((other) => other && linkTo(other, base));
    const contents = headings.map(({ id, text, level }) => ({
      text,
      href: `#${encodeURIComponent(id)}`,
      nested: level > 2,
    }));
    return [
      path,
      () => ({
        frame: {
          title,
          description,
          context: "guide",
          resultKind: "guide",
          sidebar: buildSidebar(guides, guide, base),
        },
        view: { kind: "guide", title, titleId, parts: [html], contents, listing: [], previous, next },
      }),
    ];
  });
  if (guides.length === 0 || guides.some(({ path }) => path === GUIDES_PATH)) return routes;
  const listing = buildSections(guides).map(([title, held]) => ({
    title,
    guides: held.map((guide) => ({ ...linkTo(guide, base), description: guide.description })),
  }));
  const view: GuideView = { kind: "guide", title: TITLE, parts: [], contents: [], listing };
  return [[GUIDES_PATH, () => ({ frame: { title: TITLE, resultKind: "guide" }, view })], ...routes];
}

export function guideLinks(guides: Guide[], base: string): Link[] {
  const links = guides.slice(0, MOST_ON_HOME).map((guide) => linkTo(guide, base));
  return guides.length > MOST_ON_HOME ? [...links, { text: "All guides", href: pageUrl(base, GUIDES_PATH) }] : links;
}

export function guideFindables(guides: Guide[]): Findable[] {
  return guides.flatMap(({ path, title, section, headings }): Findable[] => [
    { kind: "guide", name: title, owner: section, label: "guide", path: pageUrl("", path), rank: 0 },
    ...headings.map(({ id, text }): Findable => {
      const place = pageUrl("", path, encodeURIComponent(id));
      return { kind: "guide", name: text, owner: title, label: "section", path: place, rank: 1 };
    }),
  ]);
}

function buildSidebar(guides: Guide[], current: Guide, base: string): Sidebar {
  return {
    label: TITLE,
    heading: { text: TITLE, href: pageUrl(base, GUIDES_PATH) },
    groups: buildSections(guides).map(([title, held]) => ({
      title,
      links: held.map((guide) => ({ ...linkTo(guide, base), current: guide === current })),
    })),
  };
}

function buildSections(guides: Guide[]): [string, Guide[]][] {
  return [...groupBy(guides, ({ section }) => section)];
}

function linkTo({ title, path }: Guide, base: string): Link {
  return { text: title, href: pageUrl(base, path) };
}
