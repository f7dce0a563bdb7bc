// The project's changelog, and what people have already written for the next release.
import { readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import type { Writing } from "../../model/change.ts";
import type { CommitHunk } from "../../model/commit.ts";
import { compareNumbers, isPrerelease } from "../../model/version.ts";
import type { Point } from "../../notes/commits/section.ts";
import { listBullets } from "../../notes/written/bullets.ts";
import {
  type Changelog,
  changelogAmong,
  changelogPaths,
  readChangelog,
  type Section,
} from "../../notes/written/changelog.ts";
import { decodeText } from "../../system/text.ts";
import type { WorkingTree } from "../check/working-tree.ts";
import { readConfiguredChangelog } from "../check/written-notes.ts";
import { type Fragment, listFragments } from "./fragments.ts";

export interface Written {
  /** Absolute. It may not be there yet. */
  file: string;
  changelog?: Changelog;
  open?: Section;
  fragments: Fragment[];
  writings: Writing[];
}

/** The section for what comes after `from`: under its number, if it has one yet. */
export function findOpenSection({ sections }: Changelog, from: string | null): Section | undefined {
  const isLater = ({ version }: Section): boolean =>
    version !== null &&
    from !== null &&
    (compareNumbers(version, from) || Number(isPrerelease(from) && version !== from && !isPrerelease(version))) > 0;
  return sections.slice(0, 2).find(isLater) ?? sections.find(({ version }) => version === null);
}

export async function readWritten(
  { project, entry, edition }: WorkingTree,
  from: string | null,
  folder: string,
): Promise<Written> {
  const name = project.name ?? null;
  const paths = [...(await edition.files()).keys()];
  const textOf = (path: string): string => decodeText(readFileSync(join(project.folder, path)), path);
  const changelog = entry?.changelog
    ? readChangelog(readConfiguredChangelog(entry.changelog, folder), relative(project.folder, entry.changelog), name)
    : changelogAmong(paths, textOf, name);
  const path = changelog?.file ?? changelogPaths(paths).find((one) => /^change/i.test(one)) ?? "CHANGELOG.md";
  const open = changelog && findOpenSection(changelog, from);
  const begun = changelog?.sections.filter((one) => one === open || one.version === null) ?? [];
  const fragments = listFragments(project.folder, name);
  return {
    file: join(project.folder, path),
    changelog,
    open,
    fragments,
    writings: [
      ...begun.map((section) => ({ file: path, markdown: section.markdown() })),
      ...fragments.map(({ file, markdown }) => ({ file: relative(project.folder, file), markdown })),
    ].map((one) => ({ ...one, kind: "changelog", version: null })),
  };
}

/** The ends of the paths in which git finds who wrote them. */
export function listWrittenPaths({ file, fragments }: Written): string[] {
  return [basename(file), ...fragments.map((one) => one.file.split(sep).slice(-2).join("/"))];
}

export function listPoints({ writings, fragments, file }: Written, hunks: CommitHunk[]): Point[] {
  const filed = writings.slice(0, writings.length - fragments.length).flatMap(listBullets);
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
  const edits = hunks
    .filter(({ path }) => basename(path) === basename(file))
    .map(({ sha, added }) => ({ sha, added: letters(added) }));
  const own = filed
    .filter(({ text }) => !/^(unreleased\W*$|released? (on )?\W*\d|Contributors: |[^\p{L}\p{N}]*$)/iu.test(text))
    .map((bullet): Point => {
      const start = letters(bullet.text).slice(0, 20);
      return { ...bullet, isFiled: true, sha: edits.findLast(({ added }) => added.includes(start))?.sha };
    });
  const pieces = fragments.flatMap(({ file: path, markdown, label, bump }): Point[] => {
    const bullets = listBullets({ kind: "changelog", version: null, file: path, markdown });
    const sha = hunks.findLast((hunk) => basename(hunk.path) === basename(path))?.sha;
    // A piece of scriv has headings of its own. Any other is one point, however many paragraphs it has.
    const whole = bullets.some(({ heading }) => heading)
      ? bullets
      : bullets
          .slice(0, 1)
          .map(() => ({ markdown, text: bullets.map(({ text }) => text).join(" "), heading: undefined }));
    return whole
      .filter(({ text }) => !own.some((point) => letters(point.text).includes(letters(text))))
      .map((point) => ({
        ...point,
        heading: point.heading ?? label ?? (bump === "major" ? "breaking" : undefined),
        isFiled: false,
        sha,
      }));
  });
  return [...own, ...pieces];
}
