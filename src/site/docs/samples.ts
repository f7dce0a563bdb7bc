// Finds the code in the docs that uses what a release removed or deprecated, by way of `impact`.
import { join } from "node:path";
import { buildUpgrade } from "../../impact/api.ts";
import { loadProject } from "../../impact/project.ts";
import { searchFiles } from "../../impact/search.ts";
import { flatten } from "../../markup/anchors.ts";
import type { Change } from "../../model/change.ts";
import { lastPart } from "../../model/id.ts";
import { sentenceText } from "../../model/sentence.ts";
import { compareVersions, inSequence } from "../../model/version.ts";
import type { OpenPackage, Scope } from "../catalog/links.ts";
import type { DocsPage, Warn } from "./pages.ts";
import type { DocsProject } from "./project.ts";

/** Such a page names what is gone on purpose. */
export function tellsOfThePast({ file, title }: DocsPage): boolean {
  return /change(s|log)|history|release|migrat|upgrad|what.?s.?new|deprecat|compatib|switching|versions/i.test(
    `${file} ${title}`,
  );
}

export async function checkSamples(
  { scope, comparisons }: OpenPackage,
  pages: DocsPage[],
  project: DocsProject,
  warn: Warn,
): Promise<void> {
  const usage = await scope.language.usage?.();
  if (!usage?.samples) return;
  const { languages, extension, impliedImport } = usage.samples;
  const samples = new Map(
    pages
      .filter((page) => !tellsOfThePast(page))
      .map((page) => [`${join(project.folder, page.file)}.${extension}`, joinSamples(page, languages)]),
  );
  const words = new Set([...samples.values()].flat().flatMap((line) => line.match(/[\w$]+/g) ?? []));
  const read = (file: string): string =>
    (samples.get(file) ?? []).with(0, samples.get(file)?.[0] || (impliedImport?.(scope.snapshot) ?? "")).join("\n");
  const warned = new Set<string>();
  let modules: Awaited<ReturnType<typeof loadProject>> | undefined;
  const releases = inSequence(scope.stored.releases).filter(
    ({ version }) => compareVersions(version, scope.shown.version) <= 0,
  );
  for (const { version } of releases.slice(1).toReversed()) {
    const { from, entries } = comparisons(version);
    const isNamed = (change: Change): boolean => words.has(lastPart(change.subject)) && isStillSo(scope, change);
    const relevant = entries.filter(
      ({ kind, items }) =>
        (kind === "removed" || kind === "deprecated") && items.some(({ changes }) => changes.some(isNamed)),
    );
    if (relevant.length === 0 || !releases.some((one) => one.version === from)) continue;
    const [before, after] = [scope.stored.snapshot(from ?? ""), scope.stored.snapshot(version)];
    modules ??= await loadProject(usage, before, [...samples.keys()], (file) => (samples.has(file) ? read(file) : ""));
    for (const { file, line, entry, change, certain } of searchFiles(
      relevant,
      buildUpgrade(before, after, usage),
      modules,
      () => {},
    ).found) {
      const key = `${file} ${line} ${change.subject}`;
      if (!certain || !isNamed(change) || warned.has(key)) continue;
      warned.add(key);
      const item = entry.items.find(({ changes }) => changes.includes(change)) ?? entry;
      warn(
        file.slice(0, -extension.length - 1),
        line,
        `This sample is out of date. Since ${version}, ${sentenceText(item.title)}.`,
      );
    }
  }
}

/** What was removed may have come back, and what was deprecated may no longer be. */
function isStillSo({ histories, shown }: Scope, { target, rule }: Change): boolean {
  const history = target && histories.of([target], shown.version);
  return Boolean(history && (history.removedIn || (rule.includes("deprecated") && history.deprecatedIn !== undefined)));
}

/** A page's samples as the lines of one program, each where it is in the page, without prompts and output. */
function joinSamples({ tree, text }: DocsPage, languages: RegExp): string[] {
  const [lines, saved] = [[""], text.split("\n").map((line) => line.trim())];
  for (const node of flatten(tree, [])) {
    if (node.type !== "code" || node.data?.file || !node.position || !languages.test(node.lang?.toLowerCase() ?? ""))
      continue;
    const own = node.value.split("\n");
    const typed = own.some((line) => line.startsWith(">>>"))
      ? own.map((line) => /^(?:>>>|\.\.\.) (.*)/.exec(line)?.[1] ?? "")
      : own;
    const first = saved.indexOf(own[0]?.trim() ?? "", node.position.start.line - 1);
    if (first < 0) continue;
    for (const [index, line] of typed.entries()) lines[first + index] = line;
  }
  return Array.from(lines, (line) => line ?? "");
}
