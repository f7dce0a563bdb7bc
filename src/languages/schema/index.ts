import type { SchemaLanguage } from "../../model/snapshot.ts";
import type { Language } from "../language.ts";
import { PULUMI_SEMANTICS, SCHEMA_SEMANTICS } from "./semantics/index.ts";
import { PULUMI_NOTATION, SCHEMA_NOTATION } from "./semantics/notation.ts";

function schemaFormat(id: SchemaLanguage, name: string): Language {
  return {
    id,
    name,
    reader: async () => (await import("./reader/entry.ts")).createReader(id),
    hasLargeInlineTypes: true,
    notation: SCHEMA_NOTATION,
    semantics: SCHEMA_SEMANTICS,
  };
}

export const JSON_SCHEMA = schemaFormat("jsonschema", "JSON Schema");

export const OPENAPI = schemaFormat("openapi", "OpenAPI");

export const PULUMI_SCHEMA: Language = {
  ...schemaFormat("pulumi", "Pulumi schema"),
  notation: PULUMI_NOTATION,
  semantics: PULUMI_SEMANTICS,
};

export const CRD = schemaFormat("crd", "Kubernetes CRD");
