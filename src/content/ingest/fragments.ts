// The one place that knows which reader takes which hunks.
import {
  PYTHON_DIALECTS,
  PYTHON_FRAGMENT_DIALECTS,
  TYPESCRIPT_DIALECTS,
  TYPESCRIPT_FRAGMENT_DIALECTS,
} from "../../languages/python/dialects/index.ts";
import { readPythonFragments } from "../../languages/python/fragments/index.ts";
import { readTypeScriptFragments } from "../../languages/typescript/fragments/index.ts";
import type { Fragments, Patch, PatchFile } from "../../model/patch.ts";
import { emptySnapshot, type LanguageId } from "../../model/snapshot.ts";
import { limitPassedBy } from "../../sources/patches/limits.ts";

interface FragmentReader {
  language: LanguageId;
  claims(patch: Patch): boolean;
  read(patch: Patch, first: boolean, name?: string): Promise<Fragments>;
}

const PYTHON_PROJECT = /(^|\/)(METADATA|PKG-INFO|pyproject\.toml|setup\.py)$/;

function has({ files }: Patch, name: RegExp): boolean {
  return files.some(({ path }) => name.test(path));
}

const READERS: readonly FragmentReader[] = [
  {
    language: "typescript",
    // An npm package may hold a Python script, and a Python project a package.json for its tools.
    claims: (patch) =>
      !has(patch, PYTHON_PROJECT) &&
      (has(patch, /\.pyi?$/)
        ? has(patch, /^package\.json$/) && has(patch, /\.d\.[cm]?ts$/)
        : has(patch, /^package\.json$|\.[cm]?tsx?$/)),
    read: (patch, first, name) =>
      readTypeScriptFragments(patch, {
        name,
        first,
        dialects: TYPESCRIPT_DIALECTS,
        fragmentDialects: TYPESCRIPT_FRAGMENT_DIALECTS,
      }),
  },
  {
    language: "python",
    claims: (patch) => has(patch, /\.pyi?$/) || has(patch, PYTHON_PROJECT),
    read: (patch, first) =>
      readPythonFragments(patch, { first, dialects: PYTHON_DIALECTS, fragmentDialects: PYTHON_FRAGMENT_DIALECTS }),
  },
];

export function languageOfPatch(patch: Patch): LanguageId | undefined {
  return READERS.find((reader) => reader.claims(patch))?.language;
}

/** A patch in no known language shows nothing of an API. */
export async function readFragments(patch: Patch, first: boolean, name?: string): Promise<Fragments> {
  const nothing = emptySnapshot("python");
  const files = patch.files.map(
    (file): PatchFile => (limitPassedBy(file) ? { ...file, hunks: [], unseen: true } : file),
  );
  const coverage = { ...patch.coverage, filesSeen: files.filter(({ unseen }) => !unseen).length };
  return (
    (await READERS.find((reader) => reader.claims(patch))?.read({ ...patch, files, coverage }, first, name)) ?? {
      before: nothing,
      after: nothing,
      doubts: [],
    }
  );
}
