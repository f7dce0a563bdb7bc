import type { Language } from "../language.ts";
import { PULUMI_NOTATION, SCHEMA_NOTATION } from "./semantics/notation.ts";

export const JSON_SCHEMA: Language = {
  id: "jsonschema",
  name: "JSON Schema",
  notation: SCHEMA_NOTATION,
};

export const OPENAPI: Language = {
  id: "openapi",
  name: "OpenAPI",
  notation: SCHEMA_NOTATION,
};

export const PULUMI_SCHEMA: Language = {
  id: "pulumi",
  name: "Pulumi schema",
  notation: PULUMI_NOTATION,
};

export const CRD: Language = {
  id: "crd",
  name: "Kubernetes CRD",
  notation: SCHEMA_NOTATION,
};
