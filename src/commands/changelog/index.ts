import { releaseVersion } from "../../content/ingest/naming.ts";
import { createReaders } from "../../content/ingest/read.ts";
import { distinct } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import { admits, BUMPS, bumped } from "../../model/version.ts";
import { createBlamer, listFilesOf } from "../../notes/commits/blame.ts";
import { buildHistory } from "../../notes/commits/contributions.ts";
import { buildSection } from "../../notes/commits/section.ts";
import { compareReleases } from "../../notes/entries/comparison.ts";
import { judgeComparison } from "../../notes/gate/verdict.ts";
import { withWaivers } from "../../notes/gate/waivers.ts";
import { collectEvidence } from "../../notes/written/attach.ts";
import type { NextRelease } from "../../report/changelog/outline.ts";
import { findForge } from "../../sources/git/forge.ts";
import { readHunks } from "../../sources/git/log.ts";
import { writeAtomically } from "../../system/write.ts";
import { isPlaceholder, readWorkingTree, type WorkingTree } from "../check/working-tree.ts";
import { showPath } from "../messages.ts";
import { type CommandOptions, resolveConfig } from "../options.ts";
import { findBase } from "./base.ts";
import { proposeVersion } from "./version.ts";
import { planChangelog, planVersion } from "./write.ts";
import { findOpenSection, listPoints, listWrittenPaths, readWritten, type Written } from "./written.ts";

interface ChangelogOptions extends CommandOptions {
  /** The git ref of the last release. */
  from?: string;
  release?: string;
  write?: boolean;
  setVersion?: boolean;
}

/** The working tree's next release, from its API, its commits and what is already written of it. */
export async function changelog(options: ChangelogOptions): Promise<NextRelease> {
  const { folder, log } = options;
  const config = resolveConfig(options, true);
  // Without options, the readers ask no registry: dependencies are those that are installed.
  const reading = {
    folder,
    log,
    name: options.package,
    exclude: [config.content],
    references: config.references,
    readers: createReaders(),
  };
  const tree = await readWorkingTree(config, reading, "changelog runs in the folder of a project.");
  const base = await findBase(tree, options.from, { ...reading, known: tree.edition.dependencies });
  const { before, repository } = base;
  const from = before.version;
  const written = await readWritten(tree, from, folder);
  const ends = { before: before.snapshot, after: tree.edition.snapshot };
  const policy = config.check ?? {};
  const evidence = collectEvidence(written.writings, written.changelog);
  const derived = compareReleases(tree.project.name ?? null, before, { ...tree.edition, version: null }, evidence);
  const comparison = withWaivers(derived, () => ends, policy);

  const items = comparison.entries.flatMap((entry) => (entry.kind === "docs" ? [] : entry.items));
  const paths = distinct([...items.flatMap((item) => listFilesOf(item, ends)), ...listWrittenPaths(written)]);
  const [hunks, forge] = await Promise.all([readHunks(repository, base.sha, paths), findForge(repository)]);
  const { contributions, commits, contributors } = buildHistory(base.log, base.path);
  const section = buildSection({
    comparison,
    ends,
    contributions,
    points: listPoints(written, hunks),
    blame: createBlamer(hunks, ends),
  });

  const verdict = judgeComparison(comparison, policy);
  const proposal = proposeVersion({
    from,
    verdict,
    lines: section.lines,
    hasCommits: commits.length > 0,
    bumps: written.fragments.flatMap(({ bump }) => bump ?? []),
    planned: [written.open?.version, (await isPlaceholder(tree.edition.version, before)) ? null : tree.edition.version],
  });
  const bump = BUMPS.find((one) => one === options.release?.toLowerCase());
  const given = bump
    ? bumped(from ?? "", bump)
    : options.release && releaseVersion(options.release, "--release", ends.after.language);
  if (bump && !given) {
    throw new Problem(
      `--release ${bump} needs the last release's version, which is not known.`,
      "Give the version itself, as in --release 1.2.0.",
    );
  }
  const to = given || proposal.version;
  const smallest = written.open?.version ?? to;
  if (from && smallest && verdict.weight === "break" && !admits(from, smallest, "break"))
    log(`warning: ${smallest} does not admit the breaks since ${from}. They need ${proposal.version}.`);
  const reason = given ? `The version is as given. ${proposal.reason}` : proposal.reason;
  const next: NextRelease = {
    ...section,
    comparison: { ...comparison, to },
    commits,
    contributors,
    forge,
    reason,
    remarks: [],
  };
  return options.write || options.setVersion ? { ...next, remarks: writeFiles(next, tree, written, options) } : next;
}

function writeFiles(next: NextRelease, tree: WorkingTree, written: Written, options: ChangelogOptions): string[] {
  const { from, to: version } = next.comparison;
  if (next.lines.length + next.commits.length === 0) return ["There is nothing to write."];
  if (version === null)
    throw new Problem("The next release has no version to be written under.", "Give it with --release VERSION.");
  const shown = (file: string): string => showPath(file, options.folder);
  const insert = {
    next,
    version,
    day: new Date(),
    findOpen: (one: Parameters<typeof findOpenSection>[0]) => findOpenSection(one, from),
  };
  const edits = [
    ...(options.write ? [planChangelog(written.file, shown(written.file), insert)] : []),
    ...(options.setVersion ? [planVersion(tree.project, version)] : []),
  ];
  for (const { file, text } of edits) if (text !== undefined) writeAtomically(file, text);
  const hasUsed = options.write && written.fragments.length > 0;
  return [
    ...edits.map(({ file, text }) => (text === undefined ? `${shown(file)} is up to date.` : `Wrote ${shown(file)}`)),
    ...(hasUsed
      ? [
          `Its fragments are kept. Delete them when you release: ${written.fragments.map(({ file }) => shown(file)).join(" ")}`,
        ]
      : []),
  ];
}
