import type { LanguageId } from "../model/snapshot.ts";
import type { Language } from "./language.ts";
import { PYTHON } from "./python/index.ts";
import { CRD, JSON_SCHEMA, OPENAPI, PULUMI_SCHEMA } from "./schema/index.ts";
import { TYPESCRIPT } from "./typescript/index.ts";

/** The one registry. No other file outside a language's folder names a language. */
export const LANGUAGES: Record<LanguageId, Language> = {
  typescript: TYPESCRIPT,
  python: PYTHON,
  jsonschema: JSON_SCHEMA,
  openapi: OPENAPI,
  pulumi: PULUMI_SCHEMA,
  crd: CRD,
};

/** What content format 1 records for a patch of no known language, and for a package that has only such patches. */
export const UNKNOWN_LANGUAGE: LanguageId = "python";

export function languageOfRegistry(scheme: string): LanguageId | undefined {
  return Object.values(LANGUAGES).find(({ ecosystem }) => ecosystem?.registry === scheme)?.id;
}
