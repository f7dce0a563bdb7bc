// Which files of a release are schemas, and of which format.

import { isMapping } from "../../../model/mapping.ts";
import { Problem } from "../../../model/problem.ts";
import type { Files } from "../../../model/release.ts";
import type { Gap, SchemaLanguage } from "../../../model/snapshot.ts";
import { NotUnicode, skimText } from "../../../system/text.ts";
import { type Json, listAt } from "./json.ts";
import { isSchemaFile, parseDocuments } from "./parse.ts";

export interface Document {
  file: string;
  root: Json;
}

export interface Library {
  language: SchemaLanguage;
  /** The documents in that format. Other files count only where these refer to them. */
  documents: Document[];
  files: Files;
  /** A file's documents. Throws where it is broken. */
  parsed(file: string): unknown[];
  /** How messages name a file. */
  shown(file: string): string;
  warnings: string[];
  gaps: Gap[];
}

/** Where a folder holds several formats, the first of these: the others are its parts, or its tools' settings. */
const PRECEDENCE: SchemaLanguage[] = ["pulumi", "openapi", "crd", "jsonschema"];

const MARKS = /(^|[\s{,"'])(openapi|swagger|\$schema|properties|resources)["']?\s*:|CustomResourceDefinition/;
const JSON_TYPE = /^(object|array|string|number|integer|boolean|null)$/;

const parsedFiles = new WeakMap<Uint8Array, unknown[]>();

export function documentsIn(bytes: Uint8Array, shown: string): unknown[] {
  const documents = parsedFiles.get(bytes) ?? parseDocuments(bytes, shown);
  parsedFiles.set(bytes, documents);
  return documents;
}

export function buildLibrary(files: Files, origin: string): Library | undefined {
  const paths = [...files.keys()].filter(isSchemaFile);
  // A lone file is stored under a name that stays from release to release, and its origin has the real one.
  const [first] = files.keys();
  const shown = (file: string): string => (isSchemaFile(origin) && file === first ? origin : `${origin}: ${file}`);
  const parsed = (file: string): unknown[] => documentsIn(files.get(file) ?? new Uint8Array(), shown(file));
  const warnings: string[] = [];
  const gaps: Gap[] = [];
  const found = paths.flatMap((file) => {
    try {
      return parsed(file)
        .flatMap((root) => (isMapping(root) && /List$/.test(String(root.kind)) ? listAt(root.items) : [root]))
        .filter(isMapping)
        .map((root) => ({ file, root, language: detectFormat(root) }));
    } catch (error) {
      if (error instanceof NotUnicode && paths.length > 1 && !isSchemaFile(origin)) {
        gaps.push({ file, reason: error.reason, paths: ["*"] });
        return [];
      }
      // Going on without a broken schema would report all that it holds as removed.
      const mayMatter =
        paths.length === 1 || isSchemaFile(origin) || MARKS.test(skimText(files.get(file) ?? new Uint8Array()));
      if (mayMatter || !(error instanceof Problem)) throw error;
      warnings.push(`left out ${file}: it is not valid JSON or YAML.`);
      return [];
    }
  });
  const language = PRECEDENCE.find((format) => found.some((document) => document.language === format));
  if (!language) return undefined;
  const documents = found.filter((document) => document.language === language);
  return { language, documents, files, parsed, shown, warnings, gaps };
}

function detectFormat(root: Json): SchemaLanguage | undefined {
  const isVersion = (value: unknown): boolean => /^\d/.test(String(value));
  if (isVersion(root.openapi) || isVersion(root.swagger)) return "openapi";
  if (root.kind === "CustomResourceDefinition") return "crd";
  const isPackage = ["resources", "functions", "types", "provider"].some((key) => isMapping(root[key]));
  if (typeof root.name === "string" && isPackage && !root.runtime && !root.properties) return "pulumi";
  // Many settings files name the schema that they follow, and are none themselves.
  if (typeof root.$schema === "string" && /json-schema\.org/.test(root.$schema)) return "jsonschema";
  const isSchema =
    [root.type].flat().some((type) => typeof type === "string" && JSON_TYPE.test(type)) ||
    ["properties", "patternProperties", "$defs", "definitions", "items", "not"].some((key) => isMapping(root[key])) ||
    ["allOf", "anyOf", "oneOf", "enum", "required"].some((key) => Array.isArray(root[key])) ||
    typeof root.$ref === "string" ||
    "const" in root;
  if (isSchema && !root.apiVersion) return "jsonschema";
  return typeof root.name === "string" &&
    ["config", "language", "meta"].some((key) => isMapping(root[key])) &&
    !root.runtime &&
    !root.scripts
    ? "pulumi"
    : undefined;
}
