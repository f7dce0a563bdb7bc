// The one place that knows which reader takes which hunks.
import { PYTHON_DIALECTS, PYTHON_FRAGMENT_DIALECTS } from "../dialects/index.ts";
import type { Fragments, Patch } from "../model/patch.ts";
import { emptySnapshot, type Language } from "../model/snapshot.ts";
import { readPythonFragments } from "../readers/python/fragments/index.ts";

interface FragmentReader {
  language: Language;
  claims(patch: Patch): boolean;
  read(patch: Patch, first: boolean): Promise<Fragments>;
}

const READERS: readonly FragmentReader[] = [
  {
    language: "python",
    claims: ({ files }) => files.some(({ path }) => /\.pyi?$|(^|\/)(METADATA|PKG-INFO|pyproject\.toml)$/.test(path)),
    read: (patch, first) =>
      readPythonFragments(patch, { first, dialects: PYTHON_DIALECTS, fragmentDialects: PYTHON_FRAGMENT_DIALECTS }),
  },
];

export function languageOfPatch(patch: Patch): Language | undefined {
  return READERS.find((reader) => reader.claims(patch))?.language;
}

/** A patch in no known language shows nothing of an API. */
export async function fragmentsOf(patch: Patch, first: boolean): Promise<Fragments> {
  const nothing = emptySnapshot("python");
  return (
    (await READERS.find((reader) => reader.claims(patch))?.read(patch, first)) ?? {
      before: nothing,
      after: nothing,
      doubts: [],
    }
  );
}
