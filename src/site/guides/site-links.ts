import { posix } from "node:path";
import { type DefaultTreeAdapterTypes, parse } from "parse5";
import { memoized } from "../../model/memoized.ts";
import { Problem } from "../../model/problem.ts";
import { decodePercent } from "../../system/text.ts";

/** A link that someone wrote to a page or file of this site. */
export interface SiteLink {
  /** A file and line, or a key of the config. */
  source: string;
  written: string;
  /** Below the base, decoded, with no slash at either end. */
  path: string;
  anchor: string;
  href: string;
  /** It is in the docs folder, where a dead link is only a warning. */
  isLenient?: true;
}

/** A link that leads nowhere, and why. */
export interface DeadLink extends Pick<SiteLink, "source" | "written" | "isLenient"> {
  cause: string;
}

/** `written` is a path without the base. `from` is the folder, as a path on the site, that a relative one starts in. */
export function findSiteLink(written: string, base: string, source: string, from = ""): SiteLink {
  const { pathname, search, hash } = new URL(written, `https://site.invalid/${from}`);
  const path = decodePercent(pathname).replace(/^\/+|\/+$/g, "");
  return {
    source,
    written,
    path,
    anchor: decodePercent(hash.slice(1)),
    href: base + pathname.slice(1) + search + hash,
  };
}

/** Of the site's files, it makes only the pages whose anchors are linked to. */
export async function findDeadLinks(links: SiteLink[], files: ReadonlyMap<string, () => unknown>): Promise<DeadLink[]> {
  const idsAt = memoized(async (path) => new Set(idsIn(parse(String(await files.get(path)?.())))));
  const dead: DeadLink[] = [];
  for (const link of links) {
    const { path, anchor } = link;
    const file = [path, posix.join(path, "index.html")].find((one) => files.has(one));
    if (!file) dead.push({ ...link, cause: `the site has nothing at /${path}` });
    else if (anchor && file.endsWith(".html") && !(await idsAt(file)).has(anchor))
      dead.push({ ...link, cause: `that page has no anchor #${anchor}` });
  }
  return dead;
}

export function describeDeadLink({ source, written, cause }: DeadLink): string {
  return `${source}: the link "${written}" is dead: ${cause}.`;
}

export function failOn(dead: DeadLink[]): void {
  if (dead.length === 0) return;
  throw new Problem(
    dead.map(describeDeadLink),
    "Link to a guide or a file by its path from the guide (other.md#heading), and to a page by its path on the site, without the base (/my-package/releases/).",
  );
}

function idsIn(node: DefaultTreeAdapterTypes.Node): string[] {
  const own =
    "attrs" in node
      ? node.attrs
          .filter(({ name }) => name === "id" || (name === "name" && node.nodeName === "a"))
          .map(({ value }) => value)
      : [];
  return "childNodes" in node ? [...own, ...node.childNodes.flatMap(idsIn)] : own;
}
