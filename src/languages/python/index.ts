import type { Language } from "../language.ts";
import { PYPI } from "./ecosystem.ts";
import { PYTHON_FRAGMENTS } from "./fragments/entry.ts";
import { PYTHON_PAGES } from "./pages/index.ts";
import { PYTHON_SEMANTICS } from "./semantics/index.ts";
import { PYTHON_NOTATION } from "./semantics/notation.ts";
import { guessLinesAbove, listStarts, outline } from "./source/outline.ts";
import { restyling } from "./source/restyling.ts";

export const PYTHON: Language = {
  id: "python",
  name: "Python",
  pages: PYTHON_PAGES,
  ecosystem: PYPI,
  revision: 3,
  reader: async () => (await import("./reader/entry.ts")).createReader(),
  fragments: PYTHON_FRAGMENTS,
  notation: PYTHON_NOTATION,
  source: { syntax: "python", outline, listStarts, guessLinesAbove, restyling },
  semantics: PYTHON_SEMANTICS,
  usage: async () => (await import("./usage/index.ts")).USAGE,
  dependents: async () => (await import("./dependents/index.ts")).PROJECT_READER,
};
