// The report of `changebook upgrade`.

import type { RootContent, TableRow } from "mdast";
import type { Impact, PackageUpgrade, ProjectUpgrade } from "../impact/hit.ts";
import type { Sentence } from "../model/change.ts";
import { counted, sentenceFrom, sentenceText } from "../model/sentence.ts";
import { describeChangelog, listWrittenPoints } from "./compact.ts";
import { buildImpactBlocks, buildImpactReport, formatImpactLines, lineCount, listOpenHits } from "./impact.ts";
import type { Format } from "./index.ts";
import { formatJson } from "./json.ts";
import { fitted, formatMarkdown, heading, list, listItem, paragraph, quietly } from "./mdast.ts";
import { formatHeading, type ReportOptions } from "./outline.ts";
import { painter, type Style, line as safe } from "./paint.ts";

/** In the order of the table. */
const VERDICTS = {
  "needs edits": "red",
  "could not tell": "yellow",
  mended: "green",
  "safe for this code": "green",
} satisfies Record<string, Style>;

/** GitHub takes 65,536 characters in a comment. */
const LONGEST_COMMENT = 65_000;
const LIMIT =
  '"Safe" means that no line was found that meets a change to the API. Behaviour can change too: read the maintainers\' notes, and run your tests.';

interface Row {
  upgrade: PackageUpgrade;
  versions: string;
  verdict: keyof typeof VERDICTS;
  reason: string;
}

export function upgradeReport(project: ProjectUpgrade, format: Format, options: ReportOptions = {}): string {
  const { colour = false, verbose = false } = options;
  const order = Object.keys(VERDICTS);
  const rows = project.packages.map(buildRow).sort((a, b) => order.indexOf(a.verdict) - order.indexOf(b.verdict));
  if (format === "text") return text(project, rows, colour, verbose);
  if (format === "markdown") return fitted(LONGEST_COMMENT, (most) => markdown(project, rows, most, verbose));
  return formatJson({
    packages: project.packages.map((one) =>
      "error" in one
        ? one
        : { ...buildImpactReport(one.impact), newestUntouched: one.harmless, commands: one.commands },
    ),
  });
}

function buildRow(upgrade: PackageUpgrade): Row {
  if ("error" in upgrade) return { upgrade, versions: "", verdict: "could not tell", reason: upgrade.error };
  const { impact, harmless } = upgrade;
  const [verdict, ...reasons] = judge(impact);
  const all = [...reasons, harmless && verdict !== "mended" && `up to ${harmless}, no line is touched`];
  const versions = `${impact.comparison.from} → ${impact.comparison.to}`;
  return { upgrade, versions, verdict, reason: all.filter(Boolean).join("; ") };
}

function judge(impact: Impact): [Row["verdict"], ...(string | 0 | false)[]] {
  const { comparison, files, general, hits, isFixed } = impact;
  const open = listOpenHits(impact);
  const touched = open.filter(({ change }) => change.severity !== "compatible");
  const sure = lineCount(touched.filter(({ change, certain }) => certain && change.severity === "breaking"));
  const unsure = lineCount(touched) - sure;
  const deprecated = lineCount(open.filter(({ change }) => change.severity === "compatible"));
  const fixable = lineCount(hits.filter((hit) => hit.fixable));
  const details = [
    unsure && `${counted(unsure, "line")} to check`,
    deprecated && `${counted(deprecated, "line")} deprecated`,
    fixable && (isFixed ? `${counted(fixable, "line")} mended` : `--fix edits ${counted(fixable, "line")}`),
  ];
  if (sure) return ["needs edits", `${counted(sure, "line")} ${sure === 1 ? "breaks" : "break"}`, ...details];
  const breaks = general.filter(({ severity }) => severity === "breaking");
  const doubts = [
    files.using === 0 && "no file uses its API, so it may be a tool or a plugin",
    files.using > 0 && !comparison.coverage.complete && "part of the package could not be read",
    files.faulty && `${counted(files.faulty, "file")} of yours could not be read`,
    ...breaks.slice(0, 2).map(({ title }) => sentenceText(title)),
    breaks.length > 2 && `${counted(breaks.length - 2, "more break")} beyond any line`,
  ];
  if (unsure || doubts.some(Boolean)) return ["could not tell", ...details, ...doubts];
  return [isFixed && fixable ? "mended" : "safe for this code", ...details];
}

function formatCount({ packages, current }: ProjectUpgrade): string {
  if (packages.length === 0) return "No dependency has a release to move to.";
  return `${counted(packages.length, "upgrade")}${current ? `; ${current} more ${current === 1 ? "stays" : "stay"} as before` : ""}`;
}

function listCommands(rows: Row[]): string[] {
  return rows.flatMap(({ upgrade }) => ("commands" in upgrade ? upgrade.commands : []));
}

function listImpacts(rows: Row[]): Impact[] {
  return rows.flatMap(({ upgrade }) => ("impact" in upgrade ? upgrade.impact : []));
}

function listNotes({ comparison }: Impact, most: number): Sentence[] {
  const points = listWrittenPoints({ ...comparison, entries: [] });
  const closing = describeChangelog(comparison);
  const rest = points.length > most ? [[`And ${points.length - most} more.`]] : [];
  return [...points.slice(0, most), ...rest, ...(closing ? [[closing]] : [])];
}

function text(project: ProjectUpgrade, rows: Row[], colour: boolean, verbose: boolean): string {
  const paint = painter(colour);
  const widthOf = (cell: (row: Row) => string): number => Math.max(...rows.map((row) => cell(row).length));
  const [names, versions, verdicts] = [
    widthOf((row) => row.upgrade.package),
    widthOf((row) => row.versions),
    widthOf((row) => row.verdict),
  ];
  const table = rows.map((row) =>
    `  ${safe(row.upgrade.package).padEnd(names)}  ${safe(row.versions).padEnd(versions)}  ${paint(VERDICTS[row.verdict], row.verdict.padEnd(verdicts))}  ${safe(row.reason)}`.trimEnd(),
  );
  const details = listImpacts(rows).map((impact) => [
    ...(impact.hits.length || verbose ? formatImpactLines(impact, colour, verbose) : []),
    ...(verbose
      ? [
          "",
          paint("bold", "From the maintainers"),
          ...listNotes(impact, Infinity).map((note) => `  ${safe(sentenceText(note))}`),
        ]
      : []),
  ]);
  const commands = listCommands(rows).map((command) => `  ${safe(command)}`);
  const parts = [
    [paint("bold", formatCount(project)), ...table],
    ...details,
    commands.length ? [paint("bold", "To upgrade"), ...commands] : [],
    details.length ? [paint("dim", verbose ? LIMIT : `${LIMIT} --verbose prints those notes.`)] : [],
  ];
  return `${parts.flatMap((lines) => (lines.length ? lines.join("\n") : [])).join("\n\n")}\n`;
}

function markdown(project: ProjectUpgrade, rows: Row[], most: number, verbose: boolean): string {
  const tableRow = (cells: Sentence[]): TableRow => ({
    type: "tableRow",
    children: cells.map((cell) => ({ type: "tableCell", children: paragraph(quietly(cell)).children })),
  });
  const table: RootContent = {
    type: "table",
    children: [
      tableRow([["Package"], ["Versions"], ["Verdict"], ["Why"]]),
      ...rows.map(({ upgrade, versions, verdict, reason }) =>
        tableRow([[{ code: upgrade.package }], [versions], [verdict], sentenceFrom(reason)]),
      ),
    ],
  };
  const details = listImpacts(rows).flatMap((impact): RootContent[] => {
    const notes = listNotes(impact, Math.min(most, verbose ? Infinity : 40)).map((note) =>
      listItem(paragraph(quietly(note))),
    );
    const title = formatHeading(impact.comparison).replace(/[<>&]/g, "");
    const fold: RootContent[] = [
      { type: "html", value: `<details><summary>From the maintainers: ${title}</summary>` },
      list(notes),
      { type: "html", value: "</details>" },
    ];
    return [
      ...(impact.hits.length || verbose ? buildImpactBlocks(impact, verbose) : []),
      ...(notes.length ? fold : []),
    ];
  });
  const commands = listCommands(rows).join("\n");
  const closing: RootContent[] = [heading(2, ["To upgrade"]), { type: "code", lang: "sh", value: commands }];
  return formatMarkdown([
    heading(2, [formatCount(project)]),
    ...(rows.length ? [table, paragraph([LIMIT])] : []),
    ...details,
    ...(commands ? closing : []),
  ]);
}
