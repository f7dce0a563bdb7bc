import type { Language } from "../language.ts";
import { PYPI } from "./ecosystem.ts";
import { PYTHON_SEMANTICS } from "./semantics/index.ts";
import { PYTHON_NOTATION } from "./semantics/notation.ts";

export const PYTHON: Language = {
  id: "python",
  name: "Python",
  ecosystem: PYPI,
  notation: PYTHON_NOTATION,
  semantics: PYTHON_SEMANTICS,
};
