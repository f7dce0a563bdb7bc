// One page of the docs as HTML, with its references resolved and its links followed.

import { join } from "node:path";
import type { Element, ElementContent, Root } from "hast";
import { visit } from "unist-util-visit";
import { plainText } from "../../markup/build.ts";
import type { CrossReference, Embed } from "../../markup/nodes.ts";
import { firstPart, lastPart, relativePath } from "../../model/id.ts";
import { familyWith } from "../catalog/links.ts";
import type { Resolver } from "../references/resolver.ts";
import type { Named } from "../references/symbols.ts";
import { firstSentence } from "../text/markdown.ts";
import { type Destination, toElements } from "../text/render.ts";
import { element, text, textOf } from "../text/tidy.ts";
import type { ContentsItem } from "../views/parts.ts";
import type { Embedded } from "./embeds.ts";
import type { Linker } from "./links.ts";
import type { DocsPage, Warn } from "./pages.ts";
import type { DocsProject } from "./project.ts";
import type { DocsIndex } from "./references.ts";
import { tellsOfThePast } from "./samples.ts";

export interface Renderer {
  project: DocsProject;
  resolver: Resolver;
  index: DocsIndex;
  linker: Linker;
  embeds: ReadonlyMap<Embed, Embedded>;
  warn: Warn;
  /** Told of each symbol that a page names. */
  uses(named: Named, page: DocsPage): void;
}

export interface LinkedPage {
  /** Its code is not highlighted yet. A comment `embed N` stands for the head of a symbol, and `members N` for the rest. */
  tree: Root;
  embedded: Embedded[];
  /** The heading that opens the page. */
  heading?: Element;
  description: string;
  contents: ContentsItem[];
}

const LINKS: Record<string, string[]> = {
  a: ["href"],
  img: ["src"],
  source: ["src"],
  video: ["src", "poster"],
  audio: ["src"],
  iframe: ["src"],
  script: ["src"],
  link: ["href"],
};

export function linkPage(page: DocsPage, renderer: Renderer): LinkedPage {
  const { project, linker, embeds, warn } = renderer;
  const source = join(project.folder, page.file);
  const embedded: Embedded[] = [];
  const embed = (node: Embed, added: ElementContent[]): ElementContent[] => {
    const found = embeds.get(node);
    if (!found) {
      warn(
        node.data?.file ?? source,
        node.position?.start.line,
        `${node.target} is in no stored release, so only its name is shown.`,
      );
      return [element("p", {}, [element("code", {}, [text(node.target)])]), ...added];
    }
    noteUse(found.named, node, page, renderer);
    const at = embedded.push(found) - 1;
    const mark = (value: string): ElementContent => ({ type: "comment", value: `${value} ${at}` });
    const own = added.length > 0 ? [element("div", { className: ["prose"] }, added)] : [];
    return [element("div", { className: ["embed"], dataEmbed: at }, [mark("embed"), ...own, mark("members")])];
  };
  const tree = toElements(page.tree, {
    author: "project",
    embed,
    resolve: (reference) => resolveReference(reference, page, renderer),
  });

  const contents: ContentsItem[] = [];
  const taken = new Set<unknown>();
  visit(tree, "element", (node) => {
    const { tagName, properties, position, data } = node;
    if (taken.has(properties.id)) properties.id = undefined;
    else taken.add(properties.id ?? {});
    if (/^h[23]$/.test(tagName) && properties.id)
      contents.push({
        text: textOf(node).trim(),
        href: `#${encodeURI(String(properties.id))}`,
        nested: tagName === "h3",
      });
    const { id, isSummary } = embedded[Number(properties.dataEmbed ?? -1)] ?? {};
    if (id && !isSummary && contents.at(-1)?.text !== lastPart(id))
      contents.push({
        text: relativePath(id, firstPart(id)) || id,
        href: `#${id}`,
        nested: contents.some(({ nested }) => !nested),
      });
    if (tagName === "img") properties.alt ??= "";
    for (const name of data?.resolved ? [] : (LINKS[tagName] ?? [])) {
      const written = String(properties[name] ?? "").trim();
      const [file, line] = [String(properties.dataFile ?? source), position?.start.line ?? 1];
      const url = written && linker.follow(written, page, file, line);
      if (url === undefined) warn(file, line, `The link "${written}" is dead: there is no such page.`);
      if (url === undefined && tagName === "a") Object.assign(node, element("span", {}, node.children));
      else if (url) properties[name] = url;
    }
  });

  const elements = tree.children.filter((child) => child.type === "element");
  const heading = elements.find(({ tagName }) => /^h[1-6]$/.test(tagName));
  const lifted = heading?.tagName === "h1" ? heading : undefined;
  tree.children = tree.children.filter((child) => child !== lifted);
  const opening = elements.find((child) => child.tagName === "p" && textOf(child).trim().length > 20);
  const { description } = page.frontMatter;
  return {
    tree,
    embedded,
    heading: lifted,
    description:
      typeof description === "string"
        ? description
        : opening
          ? firstSentence(textOf(opening).replace(/[\\`*_[\]<]/g, "\\$&"))
          : "",
    contents,
  };
}

function resolveReference(reference: CrossReference, page: DocsPage, renderer: Renderer): Destination | undefined {
  const { project, resolver, index, linker, warn } = renderer;
  const { kind, target, position, data, inventory, role } = reference;
  const [file, line] = [data?.file ?? join(project.folder, page.file), position?.start.line ?? 1];
  const named = kind === "symbol" || kind === "any" ? resolver.findSymbol(reference) : undefined;
  if (named) noteUse(named, reference, page, renderer);
  const href = kind === "download" ? linker.follow(target, page, file, line) : undefined;
  const own = !inventory && (kind === "page" || kind === "any") ? index(reference, page) : undefined;
  const found = href ? { href } : (own ?? resolver.within()(reference));
  // A name that is not found is mostly another project's, and reads well as plain code.
  const isOwn = /^(label|page|term|download)$/.test(kind) && !inventory && !/^\w+:/.test(target);
  if (!found && isOwn)
    warn(file, line, `The ${role ?? kind} "${target}" leads nowhere, so "${plainText(reference)}" is no link.`);
  return found;
}

function noteUse(named: Named, node: Embed | CrossReference, page: DocsPage, { project, warn, uses }: Renderer): void {
  uses(named, page);
  const { scope, symbol, member, id } = named;
  const presence = symbol && familyWith(scope, symbol.id)?.presence;
  const isLost = symbol && !member && id !== symbol.id;
  const state =
    presence?.state === "removed"
      ? `was removed in ${presence.goneIn}`
      : isLost
        ? "was removed"
        : node.type === "reference" && (member ?? symbol)?.deprecated !== undefined
          ? "is deprecated"
          : "";
  if (state && !tellsOfThePast(page))
    warn(node.data?.file ?? join(project.folder, page.file), node.position?.start.line, `${id} ${state}.`);
}
