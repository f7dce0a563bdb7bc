// Which lines of a user's code an upgrade affects.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../languages/index.ts";
import type { Comparison, Entry } from "../model/change.ts";
import { flag } from "../model/facts.ts";
import { memoized } from "../model/memoized.ts";
import { groupBy } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import type { Snapshot } from "../model/snapshot.ts";
import { skimText } from "../system/text.ts";
import { isBeyondLines } from "./affected-uses/index.ts";
import { buildUpgrade } from "./api.ts";
import { matters } from "./changes.ts";
import { filesIn } from "./files.ts";
import { planEdits } from "./fix/plan.ts";
import type { Code } from "./frontend.ts";
import type { Edit, Hit, Impact } from "./hit.ts";
import { findCode, loadProject, readSource } from "./project.ts";
import { searchFiles } from "./search.ts";

export interface ImpactOptions {
  log(line: string): void;
  /** How to name a file to the user. */
  show(file: string): string;
}

/** The user's code in one language. Each file is read once, however many upgrades it is searched for. */
export interface Codebase {
  /** `covers` narrows the search to some of the files. */
  analyze(comparison: Comparison, before: Snapshot, after: Snapshot, covers?: (file: string) => boolean): Impact;
}

/** `api` is a release of a package that the code uses. */
export async function openCodebase(api: Snapshot, paths: string[], { log, show }: ImpactOptions): Promise<Codebase> {
  const language = LANGUAGES[api.language];
  if (!language.usage)
    throw new Problem(
      `The releases are ${language.name}, and impact cannot tell which lines use that.`,
      "It follows Python packages, npm packages and Kubernetes CRDs. Give two releases of the SDK that your code imports, or use changebook diff.",
    );
  const usage = await language.usage();
  const faulty = new Set<string>();
  const warnOnce = memoized(log);
  const warn = (file: string, message: string, line?: number): void => {
    faulty.add(file);
    warnOnce(`warning: ${show(file)}${line ? `:${line}` : ""}: ${message}, so uses in it may be missed`);
  };
  const listed = await filesIn(paths, usage.files, warn);
  const isWanted = (file: string): boolean =>
    usage.files.test(file) || Boolean(usage.shebang?.test(skimText(readFileSync(file).subarray(0, 200))));
  const files = listed.filter(isWanted);
  for (const file of listed) if (!isWanted(file)) log(`warning: ${show(file)} is no ${usage.noun}, so it is left out`);
  const project = await loadProject(usage, api, files);
  const textOf = memoized(readSource);
  const codeOf = memoized((file) => findCode(usage, file, textOf(file)));
  const linesOf = memoized((file) => codeOf(file).text.split("\n"));
  /** A file that holds more than code counts its lines otherwise. */
  const locateLine = (file: string, line: number): number => {
    if (codeOf(file).text === textOf(file)) return line;
    const start =
      linesOf(file)
        .slice(0, line - 1)
        .join("\n").length + Number(line > 1);
    return textOf(file).slice(0, codeOf(file).locate(start)).split("\n").length;
  };

  function analyze(
    comparison: Comparison,
    before: Snapshot,
    after: Snapshot,
    covers = (_: string): boolean => true,
  ): Impact {
    const own = files.filter(covers);
    const upgrade = buildUpgrade(before, after, usage);
    const { found, meetings, using, context } = searchFiles(
      comparison.entries,
      upgrade,
      { ...project, files: own },
      warn,
    );
    const { edits, fixed } = planEdits(
      // Bytes that are no Unicode could not be written back.
      meetings.filter(({ site }) => !textOf(site.file).includes("\ufffd") || !site.written),
      {
        ...context,
        codeOf: (file) => codeOf(file).text,
        isEmbedded: (file) => codeOf(file).text !== textOf(file),
      },
    );
    const byLine = groupBy(meetings, ({ site }) => `${site.line} ${site.file}`);
    const hits = found.map((hit): Hit => {
      const { file, line, origin, entry } = hit;
      const own = (byLine.get(`${line} ${file}`) ?? []).filter((meeting) => meeting.entry === entry);
      return {
        ...hit,
        origin: origin && { file: show(origin.file), line: locateLine(origin.file, origin.line) },
        path: file,
        file: show(file),
        line: locateLine(file, line),
        text: linesOf(file)[line - 1]?.trim() ?? "",
        fixable: flag(own.every((meeting) => fixed.has(meeting))),
      };
    });
    const affected = new Set(hits.map(({ entry }) => entry));
    const others = comparison.entries.filter((entry) => entry.severity !== "compatible" && !affected.has(entry));
    return {
      comparison,
      hits,
      general: others.filter(isGeneral),
      untouched: others.filter((entry) => entry.severity === "breaking" && !isGeneral(entry)),
      files: { noun: usage.noun, read: own.length, using: using.size, faulty: faulty.size },
      edits: edits.map((edit) => locateEdit(edit, codeOf(edit.path))),
    };
  }
  return { analyze };
}

function locateEdit({ path, start, end, text }: Edit, code: Code): Edit {
  const at = code.locate(start);
  return { path, start: at, end: end > start ? code.locate(end - 1) + 1 : at, text: code.escape?.(text) ?? text };
}

function isGeneral({ items }: Entry): boolean {
  return items.every(({ changes }) => changes.filter(matters).every(isBeyondLines));
}
