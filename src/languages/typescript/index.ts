import type { Language } from "../language.ts";
import { NPM } from "./ecosystem.ts";
import { TYPESCRIPT_FRAGMENTS } from "./fragments/entry.ts";
import { TYPESCRIPT_PAGES } from "./pages/index.ts";
import { TYPESCRIPT_SEMANTICS } from "./semantics/index.ts";
import { TYPESCRIPT_NOTATION } from "./semantics/notation.ts";
import { TYPESCRIPT_SOURCE } from "./source.ts";

export const TYPESCRIPT: Language = {
  id: "typescript",
  name: "TypeScript",
  pages: TYPESCRIPT_PAGES,
  ecosystem: NPM,
  revision: 3,
  reader: async () => (await import("./reader/entry.ts")).createReader(),
  fragments: TYPESCRIPT_FRAGMENTS,
  notation: TYPESCRIPT_NOTATION,
  source: TYPESCRIPT_SOURCE,
  semantics: TYPESCRIPT_SEMANTICS,
  usage: async () => (await import("./usage/index.ts")).USAGE,
  dependents: async () => (await import("./dependents/index.ts")).PROJECT_READER,
};
