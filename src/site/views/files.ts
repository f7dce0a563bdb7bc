import type { Comparison } from "../../model/change.ts";
import { distinct, groupBy } from "../../model/order.ts";
import type { Form } from "../../model/release.ts";
import { counted } from "../../model/sentence.ts";
import { chooseBasis } from "../../notes/entries/stored.ts";
import { filesUrl, releaseUrl, type Scope } from "../catalog/links.ts";
import type { Blank } from "../diff/changed-files.ts";
import type { Citation, Diffs, ListedFile, ReleaseDiff } from "../diff/release-diff.ts";
import { entryAnchor } from "./entries.ts";
import { type Mark, marksIf, type Span, severityMarks } from "./parts.ts";
import { citedLines } from "./proofs.ts";
import { sentenceSpans, versionSpan } from "./spans.ts";

export interface Counts {
  added: number;
  removed: number;
}

export interface FileView extends Counts {
  anchor: string;
  stamp: string;
  path: string;
  oldPath?: string;
  marks: Mark[];
  entries: { title: Span[]; marks: Mark[]; href: string; line?: { text: string; href: string } }[];
  moreEntries: number;
  /** Anchors that the notes link to. Without JavaScript they lead to the file. */
  cited: string[];
  lines?: { bundle: string; rows: number };
  notes: string[];
}

/** A folder has children, and a file an anchor. */
export interface TreeNode extends Counts {
  name: string;
  /** All in it is folded away. */
  folded: boolean;
  anchor?: string;
  status?: ListedFile["status"];
  children?: TreeNode[];
}

export interface FilesView extends Counts {
  kind: "files";
  title: string;
  summary: string;
  from?: Span;
  notes: string;
  notices: Span[][];
  tree: TreeNode[];
  files: FileView[];
  folded: FileView[];
  foldedSummary: string;
}

export type BundleRoute = [path: string, make: () => Uint8Array<ArrayBuffer> | undefined];

const MOST_ENTRIES = 12;

const BLANKS: Record<Blank, string> = {
  binary: "A binary file, which has no lines to show.",
  unkept: "Its text is not stored, so its lines cannot be shown.",
  large: "The file is too large to compare.",
  unseen: "The diff names this file and does not show it.",
};

const FORMS: Record<Form, string> = {
  wheel: "a wheel",
  sdist: "an sdist",
  tarball: "a tarball",
  git: "a git tree",
  folder: "a folder",
  patch: "a patch",
};

export function filesView(scope: Scope, version: string, comparison: Comparison, diff: ReleaseDiff): FilesView {
  const { files } = diff;
  const cited = groupBy(citedLines(comparison, diff), ({ path }) => path);
  const isStart = comparison.from === null;
  const viewOf = (file: ListedFile): FileView => fileView(scope, version, file, isStart, cited.get(file.path) ?? []);
  const folds = groupBy(files, ({ fold }) => fold);
  const [packaging, restyled] = [folds.get("packaging")?.length, folds.get("restyled")?.length];
  const basis = chooseBasis(scope.stored, version);
  const { filesChanged = files.length, filesSeen = files.length } = basis.kind === "patch" ? basis.patch.coverage : {};
  const changed = `${counted(filesChanged, "file")}${isStart ? "" : " changed"}`;
  return {
    kind: "files",
    title: `Files of ${scope.stored.name} ${version}`,
    summary: filesSeen < filesChanged ? `${filesSeen} of ${counted(filesChanged, "file")} seen` : changed,
    ...sumOf(files),
    from: comparison.from === null ? undefined : versionSpan(scope, comparison.from),
    notes: releaseUrl(scope, version),
    notices: listNotices(scope, version, comparison, files).map((text) => [{ text }]),
    tree: buildTree(files, 0, isStart),
    files: (folds.get(undefined) ?? []).map(viewOf),
    folded: files.filter(({ fold }) => fold).map(viewOf),
    foldedSummary: [
      packaging && `${counted(packaging, "file")} of packaging noise`,
      restyled && `${counted(restyled, "file")} with only other spelling or layout`,
    ]
      .filter(Boolean)
      .join(", and "),
  };
}

export function listBundles(scope: Scope, diffs: Diffs): BundleRoute[] {
  return [...scope.releasePaths].flatMap(([version, path]) =>
    Array.from(
      { length: diffs.bundleCount(version) },
      (_, index): BundleRoute => [`${path}/files/${index}`, () => diffs.of(version).bundles[index]],
    ),
  );
}

function listNotices(
  { stored }: Scope,
  version: string,
  { from, coverage }: Comparison,
  files: ListedFile[],
): string[] {
  if (chooseBasis(stored, version).kind === "patch") {
    const unnamed = coverage.filesChanged - files.length;
    const rest = unnamed > 0 ? ` It counts ${counted(unnamed, "more file")}, which it neither names nor shows.` : "";
    return [`This is what a saved diff shows, not a comparison of whole releases.${rest}`];
  }
  const [was, now] = [from, version].map((one) => stored.releases.find((release) => release.version === one)?.form);
  const unkept = files.filter(({ blank }) => blank === "unkept").length;
  return [
    from === null &&
      "This is the oldest release on this site. With nothing to compare it with, each file is shown whole.",
    was &&
      now &&
      (was === "wheel") !== (now === "wheel") &&
      `${from} is stored as ${FORMS[was]} and ${version} as ${FORMS[now]}, so some files differ for that reason alone.`,
    unkept > 0 &&
      `The site was built without the texts of ${counted(unkept, "file")}, so it knows only their names and that they differ.`,
  ].filter((text) => typeof text === "string");
}

function fileView(scope: Scope, version: string, file: ListedFile, isStart: boolean, lines: Citation[]): FileView {
  const { anchor, stamp, path, oldPath, added, removed, status, blank, fold, bundle, modes } = file;
  const entries = [...file.entries].slice(0, MOST_ENTRIES).map(([entry, cited]) => ({
    title: sentenceSpans(scope, entry.title).map(({ text, code }) => ({ text, code })),
    marks: severityMarks(entry),
    href: releaseUrl(scope, version, entryAnchor(entry)),
    line: cited === anchor ? undefined : { text: lineName(cited.slice(anchor.length + 1)), href: `#${cited}` },
  }));
  const lineless = status === "renamed" ? "Its lines are the same." : status === "modified" ? "" : "The file is empty.";
  const respelled = fold === "restyled" ? "Only its line ends or its encoding differ." : lineless;
  return {
    ...{ anchor, stamp, path, oldPath, added, removed, entries },
    marks: [
      ...marksIf(status !== "modified" && !isStart, status, status === "removed" ? "danger" : "strong"),
      ...marksIf(blank === "binary", "binary"),
      ...marksIf(blank === "unseen", "not seen", "warning"),
      ...marksIf(fold, fold ?? ""),
    ],
    moreEntries: file.entries.size - entries.length,
    cited: distinct([...lines.map((line) => line.anchor), ...file.entries.values()]).filter((one) => one !== anchor),
    lines: bundle === undefined ? undefined : { bundle: `${filesUrl(scope, version)}${bundle}.json`, rows: file.rows },
    notes: [
      blank ? BLANKS[blank] : bundle === undefined && !file.cut ? respelled : "",
      modes ? `Its mode changed from ${modes[0]} to ${modes[1]}.` : "",
      file.cut ? "The diff stops here, so this file may have further changes." : "",
    ].filter(Boolean),
  };
}

function lineName(place: string): string {
  return `${place[0] === "L" ? "old line" : "line"} ${place.slice(1)}`;
}

function sumOf(parts: Counts[]): Counts {
  const total = (key: keyof Counts): number => parts.reduce((sum, part) => sum + part[key], 0);
  return { added: total("added"), removed: total("removed") };
}

/** What lies `depth` folders down. A folder that holds only a folder shares its line. */
function buildTree(files: ListedFile[], depth: number, isStart: boolean): TreeNode[] {
  const groups = groupBy(files, (file) =>
    file.path.split("/").length > depth + 1 ? file.path.split("/")[depth] : file,
  );
  return [...groups].map(([key, held]): TreeNode => {
    const [{ path, anchor, status }] = held;
    const node = { name: path.split("/")[depth] ?? "", folded: held.every(({ fold }) => fold), ...sumOf(held) };
    if (typeof key !== "string") return { ...node, anchor, status: isStart ? undefined : status };
    const children = buildTree(held, depth + 1, isStart);
    const [only] = children;
    return only?.children && children.length === 1
      ? { ...only, name: `${node.name}/${only.name}` }
      : { ...node, children };
  });
}
