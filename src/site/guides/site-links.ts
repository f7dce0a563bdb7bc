import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type DefaultTreeAdapterTypes, parse } from "parse5";
import { memoized } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";

/** A link that someone wrote to a page or file of this site. */
export interface SiteLink {
  /** A file and line, or a key of the config. */
  source: string;
  written: string;
  /** Below the base, decoded, with no slash at either end. */
  path: string;
  anchor: string;
  href: string;
}

/** A link that leads nowhere, and why. */
export interface DeadLink extends Pick<SiteLink, "source" | "written"> {
  cause: string;
}

const MOST_SHOWN = 20;

/** `written` is a path without the base. `from` is the folder, as a path on the site, that a relative one starts in. */
export function findSiteLink(written: string, base: string, source: string, from = ""): SiteLink {
  const { pathname, search, hash } = new URL(written, `https://site.invalid/${from}`);
  const path = decoded(pathname).replace(/^\/+|\/+$/g, "");
  return { source, written, path, anchor: decoded(hash.slice(1)), href: base + pathname.slice(1) + search + hash };
}

/** A stray `%` is taken as itself. */
export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Looks in the built site, which alone knows every page, file and anchor. */
export function checkSiteLinks(folder: string, links: SiteLink[]): void {
  const isFile = (path: string): boolean => {
    try {
      return !path.split(/[/\\]/).includes("..") && statSync(join(folder, path)).isFile();
    } catch {
      return false;
    }
  };
  const idsAt = memoized((path) => new Set(idsIn(parse(readFileSync(join(folder, path), "utf8")))));
  failOn(
    links.flatMap(({ source, written, path, anchor }): DeadLink[] => {
      const file = [path, join(path, "index.html")].find(isFile);
      if (!file) return [{ source, written, cause: `the site has nothing at /${path}` }];
      const found = !anchor || !file.endsWith(".html") || idsAt(file).has(anchor);
      return found ? [] : [{ source, written, cause: `that page has no anchor #${anchor}` }];
    }),
  );
}

export function failOn(dead: DeadLink[]): void {
  if (dead.length === 0) return;
  const lines = dead.map(({ source, written, cause }) => `${source}: the link "${written}" is dead: ${cause}.`);
  const rest = lines.length > MOST_SHOWN ? [`… and ${lines.length - MOST_SHOWN} more.`] : [];
  throw new Problem(
    [...lines.slice(0, MOST_SHOWN), ...rest].join("\n"),
    "Link to a guide or a file by its path from the guide (other.md#heading), and to a page by its path on the site, without the base (/my-package/releases/).",
  );
}

function idsIn(node: DefaultTreeAdapterTypes.Node): string[] {
  const own = "attrs" in node ? node.attrs.filter(({ name }) => name === "id").map(({ value }) => value) : [];
  return "childNodes" in node ? [...own, ...node.childNodes.flatMap(idsIn)] : own;
}
