// Gives the links and images of the docs their URLs on the site, and gathers the files that they name.

import { readFileSync } from "node:fs";
import { dirname, join, posix, relative, resolve, sep } from "node:path";
import { sha256 } from "../../system/hash.ts";
import { decodePercent, skimText } from "../../system/text.ts";
import { findSiteLink, type SiteLink } from "../guides/site-links.ts";
import { ASSETS_PATH, OWN_PATH, pageUrl } from "../urls.ts";
import { type DocsPage, isProjectFile, PAGE } from "./pages.ts";
import type { DocsProject } from "./project.ts";

export interface Linker {
  /** `file` is the one that the link is written in: the page's, or one that it includes. Nothing for a dead link. */
  follow(written: string, page: DocsPage, file: string, line: number): string | undefined;
  /** Publishes a style sheet with the files that it names. */
  addStyles(file: string): string | undefined;
  files: Map<string, Uint8Array>;
  /** What only the whole site can check. */
  links: SiteLink[];
}

export function createLinker(
  project: DocsProject,
  pages: DocsPage[],
  base: string,
  show: (file: string) => string,
): Linker {
  const { folder, statics = [] } = project;
  const files = new Map<string, Uint8Array>();
  const links: SiteLink[] = [];
  const bySource = new Map(pages.map((page) => [join(folder, page.file), page]));
  const byPath = new Map(pages.flatMap((page) => [[page.name, page] as const, [page.path, page] as const]));

  function publish(file: string): string {
    const bytes = readFileSync(file);
    const own = [...statics, folder]
      .map((home) => relative(home, file).replaceAll(sep, "/"))
      .find((path) => !path.startsWith("../"));
    const isFree =
      own !== undefined &&
      !own.startsWith(`${OWN_PATH}/`) &&
      !/(^|\/)(\.|(index|404)\.html$)/.test(own) &&
      !byPath.has(own);
    const path = isFree
      ? own
      : `${ASSETS_PATH}/${sha256(bytes).slice(0, 8)}/${posix.basename(file.replaceAll(sep, "/")).replace(/^\./, "")}`;
    files.set(path, bytes);
    return base + encodeURI(path);
  }

  function follow(written: string, page: DocsPage, file: string, line: number): string | undefined {
    if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(written)) return written.replace(/^pathname:\/\//, base.slice(0, -1));
    const [, place = "", hash = ""] = /^([^?#]*)[^#]*(#.*)?$/s.exec(written) ?? [];
    const typed = decodePercent(place).replace(/^@site\/(static\/)?/, "/");
    const target = project.base && typed.startsWith(project.base) ? `/${typed.slice(project.base.length)}` : typed;
    const isAbsolute = target.startsWith("/");
    const sitePath = (start: string): string =>
      posix
        .resolve("/", start, target)
        .slice(1)
        .replace(/(^|\/)index(\.html)?$|\.html$/, "");
    // A link may start from the page's file, as on GitHub, or from its URL, as in a browser.
    const starts = isAbsolute
      ? [folder, ...statics, project.root]
      : [dirname(file), dirname(join(folder, page.file)), join(folder, page.path)];
    const sources = starts.map((start) => resolve(join(start, target)));
    const linked = !place
      ? page
      : (sources.map((one) => bySource.get(one)).find(Boolean) ??
        [posix.dirname(page.file), page.path, posix.dirname(page.path)]
          .map((start) => byPath.get(sitePath(start).replace(PAGE, "")))
          .find(Boolean));
    const source = `${show(file)}:${line}`;
    if (linked) {
      const href = pageUrl(base, linked.path) + hash;
      if (hash.length > 1)
        links.push({ source, written, path: linked.path, anchor: decodePercent(hash.slice(1)), href, isLenient: true });
      return place ? href : hash;
    }
    const found = sources.find((one) => isProjectFile(one, project));
    if (found && PAGE.test(found) && project.repository) return `${repositoryUrl(project, "blob", found)}${hash}`;
    if (found) return publish(found) + hash;
    if (PAGE.test(target) || !URL.canParse(written, "https://site.invalid/")) return undefined;
    const link = findSiteLink(
      isAbsolute ? encodeURI(target) + hash : written,
      base,
      source,
      page.path && `${page.path}/`,
    );
    links.push({ ...link, written, isLenient: true });
    return link.href;
  }

  function addStyles(name: string): string | undefined {
    if (/^https?:/.test(name)) return name;
    const file = resolve(join(folder, name));
    if (!isProjectFile(file, project)) return undefined;
    for (const [, url = ""] of skimText(readFileSync(file)).matchAll(
      /(?:url\(|@import\s+(?=["']))["']?([^"'()?#]+)/g,
    )) {
      if (isProjectFile(resolve(dirname(file), url), project)) publish(resolve(dirname(file), url));
    }
    return publish(file);
  }

  return { follow, addStyles, files, links };
}

export function repositoryUrl(
  { repository, branch = "main", root }: DocsProject,
  action: "blob" | "edit",
  file: string,
): string {
  const path = encodeURI(relative(root, file).replaceAll(sep, "/"));
  return `${repository}/${repository?.includes("gitlab") ? "-/" : ""}${action}/${branch}/${path}`;
}
