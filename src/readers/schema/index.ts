import { Problem } from "../../model/problem.ts";
import type { Files, Reading } from "../../model/release.ts";
import { type Library, libraryOf } from "./documents.ts";

/** The schemas among a release's files. `origin` is how errors name the source. */
export function schemasIn(files: Files, origin: string): Library {
  const library = libraryOf(files, origin);
  if (library) return library;
  throw new Problem(
    `${origin} is not a JSON Schema, an OpenAPI description, a Pulumi package schema or a CRD.`,
    'Check the path. A JSON Schema that has no "type" or "properties" needs a "$schema".',
  );
}

export function readSchema(files: Files, origin: string): Reading {
  throw new Problem(
    `${origin}: ${schemasIn(files, origin).language} schemas are not supported.`,
    "Give a Python package.",
  );
}
