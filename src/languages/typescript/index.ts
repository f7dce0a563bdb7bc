import type { Language } from "../language.ts";
import { TYPESCRIPT_NOTATION } from "./semantics/notation.ts";

export const TYPESCRIPT: Language = {
  id: "typescript",
  name: "TypeScript",
  notation: TYPESCRIPT_NOTATION,
};
