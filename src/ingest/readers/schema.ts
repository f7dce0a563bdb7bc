import { withReferenced } from "../../readers/schema/addresses.ts";
import { buildLibrary } from "../../readers/schema/documents.ts";
import { readIdentity } from "../../readers/schema/identity.ts";
import { readSchema, schemasIn } from "../../readers/schema/index.ts";
import { isSchemaFile } from "../../readers/schema/parse.ts";
import type { Reader } from "../read.ts";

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
