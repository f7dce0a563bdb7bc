import type { FragmentReader } from "../../../content/language.ts";

const CODE = /\.pyi?$/;
const PROJECT = /(^|\/)(METADATA|PKG-INFO|pyproject\.toml|setup\.py)$/;

export const PYTHON_FRAGMENTS: FragmentReader = {
  claim: (has) => (has(PROJECT) ? "certain" : has(CODE) ? "likely" : undefined),
  code: CODE,
  metadata: /(METADATA|PKG-INFO)$/,
  indexFile: "__init__.py",
  read: async (patch, first) => (await import("./index.ts")).readPythonFragments(patch, first),
};
