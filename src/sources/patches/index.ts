import type { Flag } from "../../model/change.ts";
import { byText, distinct, groupBy } from "../../model/order.ts";
import type { Hunk, Patch, PatchFile } from "../../model/patch.ts";
import { isPackage } from "../layout.ts";
import { isPatchHeader, type Named, pageFileAt, patchHeaderAt } from "./headings.ts";
import { isHtml, textOfHtml } from "./html.ts";
import { computeShortfall, HUNK_HEADER, hunkAt } from "./hunks.ts";
import { type Identity, identityInFiles, identityInTitles, VERSIONED } from "./identity.ts";
import { composed } from "./series.ts";

export interface ParsedPatch extends Identity {
  patch: Patch;
  first: boolean;
}

interface Scan {
  shown: Named[];
  listed: Named[];
  /** All that is neither a file's name nor a hunk. */
  chrome: string[];
}

/** The files and hunks of a patch or a diff page, as text or HTML. Nothing, if the text is no diff. */
export function parseDiff(saved: string): ParsedPatch | undefined {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours
  const plain = saved.replace(/\u001b\[[\d;]*m/g, "");
  const text = isHtml(plain) ? textOfHtml(plain) : plain;
  const isPage = !/^(diff --git |\+\+\+ )/m.test(text);
  const { shown, listed, chrome } = scan(
    (isPage ? text.replaceAll("\u00a0", " ") : text).replace(/\n$/, "").split("\n"),
  );
  if (shown.length === 0 && listed.length === 0) return undefined;
  const count = chrome
    .map((line) => /Files changed\s*\(?([\d,]+)\)?|^(?:Showing )?([\d,]+) changed files/i.exec(line))
    .find(Boolean);
  const last = shown.at(-1);
  const named = withListed(shown, listed);
  const stated = Number((count?.[1] ?? count?.[2] ?? "0").replaceAll(",", ""));
  const endsAbruptly = !(text === plain ? /\n\s*$/ : /<\/(table|pre|div|body|html)>\s*$/i).test(plain.slice(-200));
  if (last) markCut(last, stated > shown.length || named.some(({ unseen }) => unseen), endsAbruptly);

  const title = identityInTitles(chrome);
  const strip = rootStripper(named);
  const files = merged(named.map((file) => fileOf(file, strip)));
  const own = identityInFiles(files, named);
  const isAllNew = files.every((file) => file.status === "added" || (file.removed === 0 && file.hunks.length === 0));
  const from = title.from ?? own.from;
  const describes = files.some(({ path }) =>
    /(^|\/)(METADATA|PKG-INFO|pyproject\.toml|setup\.py|package\.json)$/.test(path),
  );
  const first = from === undefined && isAllNew && (title.to !== undefined || describes);
  if (first) for (const file of files) file.status = "added";
  const filesSeen = files.filter(({ unseen }) => !unseen).length;
  const coverage = { complete: false, filesChanged: Math.max(stated, files.length), filesSeen };
  const name = title.from ? title.name : (own.name ?? title.name);
  const to = title.from ? title.to : (own.to ?? title.to);
  return { name, from, to, first, patch: { files, coverage, flags: bannersIn(chrome) } };
}

function scan(lines: string[]): Scan {
  const found: Scan = { shown: [], listed: [], chrome: [] };
  let current: Named | undefined;
  const isHeading = (at: number): boolean => {
    if (isPatchHeader(lines, at)) return true;
    if (/^[+ \t-]|^$/.test(lines[at] ?? "")) return false;
    // A trimmed line of code, such as `self.total`, may stand right above the next hunk.
    const isSetOff =
      !lines[at - 1] || /\/|\.(pyi?|toml|md|txt|json|cfg|[jt]s)\b|^[A-Z-]+\b|Viewed/.test(lines[at] ?? "");
    return isSetOff && pageFileAt(lines, at) !== undefined;
  };
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] ?? "";
    if (HUNK_HEADER.test(line)) {
      const { hunk, end } = hunkAt(lines, at, isHeading);
      const previous = current?.hunks.at(-1);
      // Numbers that run backwards begin a file whose name was lost.
      if (!current || (previous && hunk.oldStart <= previous.oldStart && hunk.newStart <= previous.newStart)) {
        current = { added: 0, removed: 0, hunks: [] };
        found.shown.push(current);
      }
      if (hunk.lines.length > 0) current.hunks.push(hunk);
      else current.cut = true;
      at = Math.max(end, at + 1);
    } else if (isPatchHeader(lines, at)) {
      const { file, end } = patchHeaderAt(lines, at);
      if (file) found.shown.push(file);
      current = file;
      at = Math.max(end, at + 1);
    } else {
      const page = pageFileAt(lines, at++);
      if (page) {
        (page.isListed ? found.listed : found.shown).push(page.file);
        current = page.isListed ? undefined : page.file;
      } else if (line.trim().length > 1) found.chrome.push(line);
    }
  }
  return found;
}

/** Names each nameless file by its counts, where one listed file has them, and adds the files that are only listed. */
function withListed(shown: Named[], listed: Named[]): Named[] {
  const nameOf = ({ before, after }: Named): string | undefined => after ?? before;
  const names = new Set(shown.map(nameOf));
  const left = new Set(listed.filter((file) => !names.has(nameOf(file))));
  for (const [index, file] of shown.entries()) {
    if (nameOf(file) !== undefined) continue;
    const stated = (kind: string, side: 0 | 1): number =>
      file.hunks.reduce(
        (sum, hunk) =>
          sum + countOf([hunk], kind) + (hunk.oldLines && hunk.newLines ? 0 : computeShortfall(hunk)[side]),
        0,
      );
    const counts = { added: stated("added", 1), removed: stated("removed", 0) };
    const fitting = [...left].filter(({ added, removed }) => added === counts.added && removed === counts.removed);
    // Where every file is shown, the list's order settles a tie.
    const match = fitting.length === 1 ? fitting[0] : shown.length === listed.length ? listed[index] : undefined;
    if (match) left.delete(match);
    Object.assign(
      file,
      match
        ? { before: match.before, after: match.after }
        : { before: `(unnamed file ${index + 1})`, after: `(unnamed file ${index + 1})` },
    );
  }
  return [...shown, ...[...left].map((file): Named => ({ ...file, unseen: true }))];
}

/** A last hunk that is short of more than a few blank lines was cut, and so may its last line be. */
function markCut(file: Named, lacksFiles: boolean, endsAbruptly: boolean): void {
  const hunk = file.hunks.at(-1);
  const [old, next] = hunk ? computeShortfall(hunk) : [0, 0];
  const trailing = hunk ? hunk.lines.length - 1 - hunk.lines.findLastIndex(({ kind }) => kind !== "context") : 0;
  const lostBlanks = hunk?.lines.every(({ text }) => text.trim()) && trailing >= 2;
  if (hunk && (old > 0 || next > 0) && !lostBlanks && (old !== next || old > 2 || trailing === 0)) hunk.cut = true;
  const last = hunk?.lines.at(-1);
  if (hunk && endsAbruptly && last?.kind === "added" && isUnfinished(last.text)) hunk.cut = true;
  const isWhole = hunk && !hunk.cut && (hunk.oldStart === 0 || hunk.newStart === 0);
  if (hunk?.cut || (!isWhole && hunk && (lacksFiles || old > 0))) file.cut = true;
}

/** A text may stop within its very last line, which no count shows. People also save whole texts with no line end. */
function isUnfinished(line: string): boolean {
  const text = line.trim();
  const isOpen = (text.match(/[([{]/g) ?? []).length > (text.match(/[)\]}]/g) ?? []).length;
  const isDefinition = ["def ", "async ", "class "].some((word) => word.startsWith(text) || text.startsWith(word));
  return isOpen || (isDefinition && !/:[^)]*$/.test(text));
}

/** Takes off the folders that hold the two releases, such as `old/` and `new/` or `shop-1.0/` and `shop-1.1/`. */
function rootStripper(named: Named[]): (path: string) => string {
  const pairs = named.flatMap(({ before, after }) =>
    before && after ? [[before.split("/"), after.split("/")] as const] : [],
  );
  const roots = pairs.map(([before, after]) => {
    let shared = 0;
    while (shared < Math.min(before.length, after.length) && before.at(-1 - shared) === after.at(-1 - shared)) shared++;
    const pair = [before, after].map((parts) => parts.slice(0, parts.length - shared));
    return shared > 0 && !pair.flat().some((part) => /\.(dist-info|data)$/.test(part))
      ? pair.map((parts) => `${parts.join("/")}/`)
      : [];
  });
  const paths = named
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
    .filter((path) => !path.startsWith("("));
  const [common = []] = roots.filter(
    (pair) => pair[0] !== pair[1] && paths.every((path) => pair.some((root) => path.startsWith(root))),
  );
  const tops = distinct(paths.map((path) => path.slice(0, path.indexOf("/") + 1)));
  const isRoot = (top: string): boolean =>
    /^(package|old|new|a|b)\/$/.test(top) || (VERSIONED.test(top.slice(0, -1)) && !/\.(dist-info|data)\/$/.test(top));
  // One package that was renamed is no root.
  const isRenamed = common.some((root) => isPackage((name) => paths.includes(root + name)) && !isRoot(root));
  const prefixes = common.length > 0 && !isRenamed ? common : tops.every(isRoot) ? tops : [];
  return (path) => path.slice(prefixes.find((root) => path.startsWith(root))?.length ?? 0).replace(/^\.?\//, "");
}

function fileOf({ before, after, ...file }: Named, strip: (path: string) => string): PatchFile {
  const [sole] = file.hunks;
  const old = before === undefined || (sole?.oldStart === 0 && sole.oldLines === 0) ? undefined : strip(before);
  const next = after === undefined || (sole?.newStart === 0 && sole.newLines === 0) ? undefined : strip(after);
  const status = old === undefined ? "added" : next === undefined ? "removed" : old === next ? "modified" : "renamed";
  const counts = file.unseen ? {} : { added: countOf(file.hunks, "added"), removed: countOf(file.hunks, "removed") };
  return { ...file, ...counts, path: next ?? old ?? "", ...(status === "renamed" && { oldPath: old }), status };
}

/** A file that comes several times has its edits composed, or where they do not follow each other, is marked as cut. */
function merged(files: PatchFile[]): PatchFile[] {
  return [...groupBy(files, ({ path }) => path).values()]
    .map(([file, ...later]): PatchFile => {
      const others = later.filter(
        ({ hunks }) => hunks.length > 0 && JSON.stringify(hunks) !== JSON.stringify(file.hunks),
      );
      if (others.length === 0) return file;
      const net = composed([file, ...others].map((each) => each.hunks));
      if (net) {
        const status = others.at(-1)?.status === "removed" ? "removed" : file.status;
        return { ...file, status, hunks: net, added: countOf(net, "added"), removed: countOf(net, "removed") };
      }
      const hunks = [file, ...others].flatMap((each) => each.hunks).sort((a, b) => a.oldStart - b.oldStart);
      return { ...file, hunks, added: countOf(hunks, "added"), removed: countOf(hunks, "removed"), cut: true };
    })
    .sort((a, b) => byText(a.path, b.path));
}

function countOf(hunks: Hunk[], kind: string): number {
  return hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line.kind === kind).length, 0);
}

function bannersIn(chrome: string[]): Flag[] {
  const banners = chrome.flatMap(
    (line) =>
      /^\W*(potentially problematic release|this (?:release|version) (?:has been|was|is) (?:yanked|deprecated|flagged)[^.]{0,200})/i.exec(
        line,
      )?.[1] ?? [],
  );
  return distinct(banners).map((banner) => ({
    id: "page-banner",
    message: `The diff page says “${banner}”${/^potentially/i.test(banner) ? ", and gives no reason" : ""}.`,
  }));
}
