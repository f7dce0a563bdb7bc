import type { Language } from "../language.ts";
import { PYTHON_NOTATION } from "./semantics/notation.ts";

export const PYTHON: Language = {
  id: "python",
  name: "Python",
  notation: PYTHON_NOTATION,
};
