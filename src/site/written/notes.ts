// The notes that the site's owner wrote. As in a guide, their links must lead somewhere.

import { join, posix } from "node:path";
import type { Root } from "hast";
import { visit } from "unist-util-visit";
import type { StoredPackage } from "../../content/store/read.ts";
import { notesIn } from "../../content/store/written.ts";
import type { Writing } from "../../model/change.ts";
import { Problem } from "../../model/problem.ts";
import { isSameVersion } from "../../notes/written/attach.ts";
import { decodePercent } from "../../system/text.ts";
import type { Comparisons } from "../catalog/comparisons.ts";
import type { Scope } from "../catalog/links.ts";
import { MARKDOWN } from "../guides/folder.ts";
import { type DeadLink, failOn, findSiteLink, type SiteLink } from "../guides/site-links.ts";
import { sitePathOf, stemOf } from "../guides/source.ts";
import { isOutsideUrl } from "../text/html.ts";
import { guideTree } from "../text/markdown.ts";
import { GUIDES_PATH } from "../urls.ts";

/** Those of releases, each of which has one at most. */
export function listReleaseNotes(content: string, { slug }: StoredPackage): Writing[] {
  const notes = notesIn(join(content, slug)).filter(({ version }) => version !== null);
  for (const note of notes) {
    const first = notes.find(({ version }) => isSameVersion(version, note.version)) ?? note;
    if (first !== note)
      throw new Problem(`${first.file} and ${note.file} are notes for one release.`, "Make them one file.");
  }
  return notes;
}

/** The links of a package's notes that only the built site can check. Warns of each note that no page shows. */
export function checkNotes(
  scope: Scope,
  notes: Writing[],
  comparisons: Comparisons,
  warn: (warning: string) => void,
): SiteLink[] {
  if (notes.length === 0) return [];
  const shown = scope.stored.releases.flatMap(({ version }) => {
    const { written = [], entries } = comparisons(version);
    return [...written, ...entries.flatMap(({ migrations = [] }) => migrations)].map(({ file }) => file);
  });
  return notes.flatMap((note) => {
    if (shown.includes(note.file)) return followNoteLinks(guideTree(note.markdown), note, scope);
    if (note.markdown.trim())
      warn(`${note.file}: ${scope.stored.name} has no release ${note.version}, so no page shows this note.`);
    return [];
  });
}

/** Gives each link its URL on the site. A path to a guide or to another note is written as it is on disk. */
export function followNoteLinks(tree: Root, { file, version }: Writing, scope: Scope): SiteLink[] {
  const { base, releasePaths, stored } = scope;
  const pageOf = (release: string | null): string | undefined =>
    [...releasePaths].find(([one]) => isSameVersion(one, release))?.[1];
  const [links, dead]: [SiteLink[], DeadLink[]] = [[], []];
  const sitePath = (written: string): string | undefined => {
    const [, place = "", hash = ""] = /^([^#]*)(.*)$/s.exec(written) ?? [];
    if (/^([a-z][a-z\d+.-]*:|[/\\]{2}|$)/i.test(written)) return undefined;
    if (place.startsWith("/")) return written;
    const [top, ...rest] = posix.join(stored.slug, "notes", decodePercent(place)).split("/");
    if (top === GUIDES_PATH && MARKDOWN.test(place)) return `/${sitePathOf(stemOf(rest.join("/")))}/${hash}`;
    const other =
      top === stored.slug && rest[0] === "notes" && MARKDOWN.test(place) ? rest[1]?.replace(MARKDOWN, "") : undefined;
    const page = pageOf(place ? (other ?? null) : version);
    return page && `/${page}/${hash}`;
  };
  visit(tree, "element", ({ tagName, properties, position }) => {
    const attribute = tagName === "a" ? "href" : tagName === "img" ? "src" : undefined;
    const written = attribute && properties[attribute] !== undefined ? String(properties[attribute]).trim() : undefined;
    if (!attribute || written === undefined || isOutsideUrl(written)) return;
    // A note shares its page, so its headings and footnotes have no ids to lead to.
    if (/^#(?!entry-|section-)/.test(written)) {
      delete properties[attribute];
      return;
    }
    const source = `${file}:${position?.start.line ?? 1}`;
    const path = sitePath(written);
    if (path === undefined) {
      dead.push({
        source,
        written,
        cause: "a note can link to a guide, another note, a path on the site or a whole URL",
      });
      return;
    }
    const link = { ...findSiteLink(path, base, source), written };
    links.push(link);
    properties[attribute] = link.href;
    if (tagName === "img") properties.alt ??= "";
  });
  failOn(dead);
  return links;
}
