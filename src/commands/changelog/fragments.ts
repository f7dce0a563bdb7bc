// The pieces of the next release's section that changesets, towncrier and scriv keep in files of their own.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Bump } from "../../model/version.ts";
import { splitLines } from "../../notes/written/lines.ts";
import { convertToMarkdown } from "../../notes/written/markup.ts";
import { decodeText } from "../../system/text.ts";

export interface Fragment {
  file: string;
  markdown: string;
  /** From the name of its file, as in `123.bugfix.rst`. */
  label?: string;
  /** What a changeset asks for. */
  bump?: Bump;
}

const FOLDERS = ["changelog.d", "newsfragments", "changelog", "changes", "news"];
const NO_FRAGMENT = /^(\.|readme|index\.)|template|\.(json|toml|ini|j2|jinja2?|py|[cm]?[jt]s)$/i;
const TYPED = /^[^.]+\.([a-z]+)(?:\.\d+)?(?:\.(?:md|rst|txt))?$/i;

export function listFragments(tree: string, name: string | null): Fragment[] {
  const own = FOLDERS.flatMap((folder, index) =>
    // The later names are also those of other things, so there only towncrier's way to name a file counts.
    listFiles(join(tree, folder)).filter((file) => index < 2 || readLabel(file)),
  );
  return [...listChangesets(tree, name), ...own.map(readFragment)];
}

function readLabel(file: string): string | undefined {
  const label = TYPED.exec(basename(file))?.[1];
  return /^(md|rst|txt)$/i.test(label ?? "") ? undefined : label;
}

function readFragment(file: string): Fragment {
  const text = decodeText(readFileSync(file), file);
  return {
    file,
    label: readLabel(file),
    markdown: convertToMarkdown(splitLines(text), file.endsWith(".rst") ? "rst" : "markdown", new Map()),
  };
}

/** A monorepo has one folder for all its packages, at its root, and each changeset names those that it is for. */
function listChangesets(tree: string, name: string | null): Fragment[] {
  let root = tree;
  while (!existsSync(join(root, ".changeset")) && !existsSync(join(root, ".git")) && dirname(root) !== root)
    root = dirname(root);
  return listFiles(join(root, ".changeset")).flatMap((file) => {
    const text = decodeText(readFileSync(file), file);
    const [, head = "", markdown = text] = /^\s*---\n([\s\S]*?)^---[ \t]*$([\s\S]*)/m.exec(text) ?? [];
    const bumps = [...head.matchAll(/^\s*["']?([^"'\n]+?)["']?\s*:\s*["']?(major|minor|patch)/gim)];
    const bump = bumps.find(([, one]) => name === null || one?.toLowerCase() === name.toLowerCase())?.[2];
    return bump || (bumps.length === 0 && root === tree)
      ? { file, markdown: markdown.trim(), bump: bump?.toLowerCase() as Bump }
      : [];
  });
}

function listFiles(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    (one) => one.isFile() && !NO_FRAGMENT.test(one.name),
  );
  return entries.map((one) => join(folder, one.name)).sort();
}
