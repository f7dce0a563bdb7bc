import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { limitProblem } from "../model/limits.ts";
import { byText } from "../model/order.ts";
import { Problem } from "../model/problem.ts";
import { skimText } from "../system/text.ts";
import { archiveKind } from "./archive/kind.ts";
import { isLooseModule, isProjectPart } from "./layout.ts";
import { checkArchiveSize, checkPath } from "./limits.ts";
import { childrenToIngest, releasesIn } from "./local.ts";
import { locate } from "./location.ts";
import { isArchiveName } from "./names.ts";
import { type ParsedPatch, parseDiff } from "./patches/index.ts";
import { limitPassedBy } from "./patches/limits.ts";
import { isSchemaName } from "./schema-file.ts";

export interface ListedPatch extends ParsedPatch {
  origin: string;
  warnings: string[];
}

const PATCH_NAME = /\.(patch|diff)$/i;
const PAGE_NAME = /^(?!readme|change|history|news|contributing).*\.(txt|text|html?|md|mbox|eml)$/i;

/** The patches and diff pages that a source names, and whether it names releases too. `fail` takes a folder's bad files. */
export async function patchesAt(
  source: string,
  folder: string,
  fail: (error: unknown) => void,
): Promise<{ patches: ListedPatch[]; hasReleases: boolean }> {
  if (source === "-")
    return { patches: [buildListedPatch(await buffer(process.stdin), "standard input")], hasReleases: false };
  const none = { patches: [], hasReleases: true };
  if (source === "" || /^(pypi|git|npm|https?):/i.test(source)) return none;
  const path = locate(folder, source);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    const names = childrenToIngest(path)
      .flatMap(({ name, isFolder }) => (isFolder ? [] : name))
      .sort(byText);
    if (names.some(isLooseModule)) return none;
    const patches = names
      .filter((name) => PATCH_NAME.test(name) || PAGE_NAME.test(name))
      .flatMap((name) => {
        try {
          return [buildListedPatch(bytesAt(join(path, name), join(source, name)), join(source, name))];
        } catch (error) {
          // Any text may lie in a folder, but a file that is named as a patch is meant to be one.
          if (PATCH_NAME.test(name) || !(error instanceof Problem)) fail(error);
          return [];
        }
      });
    return { patches, hasReleases: patches.length === 0 || releasesIn(path).length > 0 };
  }
  if (!stats || isArchiveName(path) || isSchemaName(path) || isProjectPart(path)) return none;
  const bytes = bytesAt(path, source);
  return archiveKind(bytes) ? none : { patches: [buildListedPatch(bytes, source)], hasReleases: false };
}

function bytesAt(path: string, origin: string): Buffer {
  checkArchiveSize(origin, statSync(path).size);
  return readFileSync(path);
}

export function parsedWithinLimits(bytes: Uint8Array, origin: string): ParsedPatch | undefined {
  try {
    const parsed = parseDiff(skimText(bytes));
    for (const { path, oldPath = "" } of parsed?.patch.files ?? [])
      for (const one of [path, oldPath]) checkPath(origin, one);
    return parsed;
  } catch (error) {
    throw limitProblem(error, origin) ?? error;
  }
}

function buildListedPatch(bytes: Uint8Array, origin: string): ListedPatch {
  const parsed = parsedWithinLimits(bytes, origin);
  if (!parsed) {
    throw new Problem(
      `${origin} is ${bytes.length === 0 ? "empty" : "not a zip or tar.gz archive, a patch or a diff page: it names no changed file"}.`,
      "Give the output of git diff, diff -u or npm diff, or a diff page saved as text or HTML.",
    );
  }
  const [, from, to] =
    /(\d+\.\d[\w.]*?)(?:\.\.\.?|[-_]to[-_]|-)v?(\d+\.\d[\w.]*?)\.(?:patch|diff)$/i.exec(basename(origin)) ?? [];
  const warnings = parsed.patch.files.flatMap((file) => {
    const reason = limitPassedBy(file);
    return reason ? `${file.path}: ${reason}, so its API is not read.` : [];
  });
  return { ...parsed, origin, warnings, from: parsed.first ? undefined : (parsed.from ?? from), to: parsed.to ?? to };
}
