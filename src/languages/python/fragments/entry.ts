import type { FragmentReader } from "../../../content/language.ts";
import { linesOn } from "../../../model/patch.ts";

const CODE = /\.pyi?$/;
const PROJECT = /(^|\/)(METADATA|PKG-INFO|pyproject\.toml|setup\.py)$/;

export const PYTHON_FRAGMENTS: FragmentReader = {
  claim: (has) => (has(PROJECT) ? "certain" : has(CODE) ? "likely" : undefined),
  code: CODE,
  metadata: /(METADATA|PKG-INFO)$/,
  indexFile: "__init__.py",
  hasLostIndentation({ hunks }) {
    const lines = hunks.flatMap((hunk) => linesOn("after", hunk));
    return lines.some((line) => /^(def|class) .*:$/.test(line)) && !lines.some((line) => /^\s+\S/.test(line));
  },
  async read(patch, first) {
    // The parser is compiled on another thread while the reader loads.
    const parser = import("../reader/syntax/parser.ts").then(({ loadParser }) => loadParser());
    const [{ readPythonFragments }] = await Promise.all([import("./index.ts"), parser]);
    return readPythonFragments(patch, first);
  },
};
