import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { visit } from "unist-util-visit";
import { decodePercent } from "../../system/text.ts";
import { isOutsideUrl } from "../text/html.ts";
import { GUIDES_PATH, pageUrl } from "../urls.ts";
import { type GuideFolder, MARKDOWN } from "./folder.ts";
import { type DeadLink, findSiteLink, type SiteLink } from "./site-links.ts";
import { type Source, sitePathOf } from "./source.ts";

export interface Followed {
  /** The files that guides link to, by their paths on the site. No other file is published. */
  files: Map<string, Uint8Array>;
  /** What only the built site can check. */
  links: SiteLink[];
  dead: DeadLink[];
}

/** Gives every link and image of the guides its URL on the site, unless it is dead. */
export function followLinks(folder: GuideFolder, sources: Source[], base: string): Followed {
  const followed: Followed = { files: new Map(), links: [], dead: [] };
  const { dead } = followed;
  const present = new Map(folder.files.map((file) => [file.normalize(), file]));
  const byFile = new Map(sources.map((source) => [source.file, source]));
  const byPath = new Map(sources.map((source) => [source.path, source]));

  function follow(from: Source, written: string, source: string): string | { cause: string } {
    if (isOutsideUrl(written)) return written;
    if (!written) return { cause: "it is empty" };
    if (/^([a-z][a-z\d+.-]*:|[/\\]{2})/i.test(written)) {
      return { cause: "a link to another site must be a whole http, https or mailto URL" };
    }
    const [, place = "", hash = ""] = /^([^?#]*)[^#]*#?(.*)$/s.exec(written) ?? [];
    const target = decodePercent(place).replaceAll("\\", "/");
    const start = posix.dirname(`/${GUIDES_PATH}/${from.file}`);
    const file = posix.relative(`/${GUIDES_PATH}`, posix.resolve(start, target)).normalize();
    const found = present.get(file);
    const guide = place ? (byFile.get(found ?? "") ?? byPath.get(sitePathOf(file))) : from;
    if (guide) {
      const anchor = [decodePercent(hash), decodePercent(hash).toLowerCase()].find((id) => !id || guide.ids.has(id));
      if (anchor === undefined) return { cause: `${guide.file} has no heading #${decodePercent(hash)}` };
      return pageUrl(base, guide.path, encodeURIComponent(anchor));
    }
    if (found !== undefined) {
      const path = sitePathOf(found);
      if (clashes(path)) return { cause: `a page or another file is at /${path}, so this one needs another name` };
      followed.files.set(path, readFileSync(join(folder.root, found)));
      return `${base}${path}${hash && `#${hash}`}`;
    }
    // A path that leaves the guides is one on the site, unless it is plainly the way to a Markdown file on disk.
    if (file === "" || (file.split("/")[0] === ".." && (target.startsWith("/") || !MARKDOWN.test(file)))) {
      const link = findSiteLink(written, base, source, `${sitePathOf(posix.dirname(from.file).replace(/^\.$/, ""))}/`);
      followed.links.push(link);
      return link.href;
    }
    const alike = folder.files.find((other) => other.toLowerCase() === file.toLowerCase());
    return { cause: `there is no ${file} among the guides${alike ? `, though there is ${alike}` : ""}` };
  }

  function clashes(path: string): boolean {
    const pages = [GUIDES_PATH, ...byPath.keys()].flatMap((page) => [page, `${page}/index.html`]);
    const others = [...followed.files.keys()].filter((other) => other !== path);
    return [...pages, ...others].some((other) => other.toLowerCase() === path.toLowerCase());
  }

  for (const from of sources) {
    visit(from.tree, "element", ({ tagName, properties, position }) => {
      const attribute = tagName === "a" ? "href" : "src";
      if ((tagName !== "a" && tagName !== "img") || properties[attribute] === undefined) return;
      const written = String(properties[attribute]).trim();
      const source = `${join(folder.root, from.file)}:${position?.start.line ?? 1}`;
      const url = follow(from, written, source);
      if (typeof url === "string") properties[attribute] = url;
      else dead.push({ source, written: decodePercent(written), cause: url.cause });
      if (tagName === "img") properties.alt ??= "";
    });
  }
  return followed;
}
