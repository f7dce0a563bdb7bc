import type { FragmentReader } from "../../../content/language.ts";

const CODE = /\.pyi?$/;
const PROJECT = /(^|\/)(METADATA|PKG-INFO|pyproject\.toml|setup\.py)$/;

export const PYTHON_FRAGMENTS: FragmentReader = {
  claim: (has) => (has(PROJECT) ? "certain" : has(CODE) ? "likely" : undefined),
  code: CODE,
  metadata: /(METADATA|PKG-INFO)$/,
  indexFile: "__init__.py",
  async read(patch, first) {
    // The parser is compiled on another thread while the reader loads.
    const parser = import("../reader/syntax/parser.ts").then(({ loadParser }) => loadParser());
    const [{ readPythonFragments }] = await Promise.all([import("./index.ts"), parser]);
    return readPythonFragments(patch, first);
  },
};
