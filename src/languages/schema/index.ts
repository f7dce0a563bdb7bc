import type { Language } from "../language.ts";
import { PULUMI_SEMANTICS, SCHEMA_SEMANTICS } from "./semantics/index.ts";
import { PULUMI_NOTATION, SCHEMA_NOTATION } from "./semantics/notation.ts";

export const JSON_SCHEMA: Language = {
  id: "jsonschema",
  name: "JSON Schema",
  notation: SCHEMA_NOTATION,
  semantics: SCHEMA_SEMANTICS,
};

export const OPENAPI: Language = {
  id: "openapi",
  name: "OpenAPI",
  notation: SCHEMA_NOTATION,
  semantics: SCHEMA_SEMANTICS,
};

export const PULUMI_SCHEMA: Language = {
  id: "pulumi",
  name: "Pulumi schema",
  notation: PULUMI_NOTATION,
  semantics: PULUMI_SEMANTICS,
};

export const CRD: Language = {
  id: "crd",
  name: "Kubernetes CRD",
  notation: SCHEMA_NOTATION,
  semantics: SCHEMA_SEMANTICS,
};
