import type { SchemaLanguage } from "../../model/snapshot.ts";
import type { Language } from "../language.ts";
import { CRD_PAGES, JSON_SCHEMA_PAGES, OPENAPI_PAGES, PULUMI_PAGES } from "./pages/index.ts";
import { PULUMI_SEMANTICS, SCHEMA_SEMANTICS } from "./semantics/index.ts";
import { PULUMI_NOTATION, SCHEMA_NOTATION } from "./semantics/notation.ts";

function schemaFormat(id: SchemaLanguage, name: string, pages: Language["pages"]): Language {
  return {
    id,
    name,
    pages,
    revision: 3,
    reader: async () => (await import("./reader/entry.ts")).createReader(id),
    hasLargeInlineTypes: true,
    notation: SCHEMA_NOTATION,
    semantics: SCHEMA_SEMANTICS,
  };
}

export const JSON_SCHEMA = schemaFormat("jsonschema", "JSON Schema", JSON_SCHEMA_PAGES);

export const OPENAPI = schemaFormat("openapi", "OpenAPI", OPENAPI_PAGES);

export const PULUMI_SCHEMA: Language = {
  ...schemaFormat("pulumi", "Pulumi schema", PULUMI_PAGES),
  notation: PULUMI_NOTATION,
  semantics: PULUMI_SEMANTICS,
};

export const CRD: Language = {
  ...schemaFormat("crd", "Kubernetes CRD", CRD_PAGES),
  usage: async () => (await import("./usage/index.ts")).USAGE,
};
