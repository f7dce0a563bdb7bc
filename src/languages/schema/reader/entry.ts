import type { Reader } from "../../../content/ingest/read.ts";
import { withReferenced } from "./addresses.ts";
import { buildLibrary } from "./documents.ts";
import { readIdentity } from "./identity.ts";
import { readSchema, schemasIn } from "./index.ts";
import { isSchemaFile } from "./parse.ts";

export const SCHEMA: Reader = {
  // A lone file is claimed whatever it holds, so that the error speaks of schemas.
  claims: (files, origin) =>
    (files.size === 1 && [...files.keys()].every(isSchemaFile)) || buildLibrary(files, origin) !== undefined,
  language: (files, origin) => schemasIn(files, origin).language,
  identify: (files, origin) => readIdentity(schemasIn(files, origin)),
  read: async (files, origin) => readSchema(files, origin),
  complete: async (files, origin, load) =>
    schemasIn(files, origin).language === "pulumi" ? files : withReferenced(files, load),
};
