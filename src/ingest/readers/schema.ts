import { withReferenced } from "../../readers/schema/addresses.ts";
import { libraryOf } from "../../readers/schema/documents.ts";
import { identityOf } from "../../readers/schema/identity.ts";
import { readSchema, schemasIn } from "../../readers/schema/index.ts";
import { isSchemaFile } from "../../readers/schema/parse.ts";
import type { Reader } from "../read.ts";

export const SCHEMA: Reader = {
  // A lone file is claimed whatever it holds, so that the error speaks of schemas.
  claims: (files, origin) =>
    (files.size === 1 && [...files.keys()].every(isSchemaFile)) || libraryOf(files, origin) !== undefined,
  language: (files, origin) => schemasIn(files, origin).language,
  identify: (files, origin) => identityOf(schemasIn(files, origin)),
  read: async (files, origin) => readSchema(files, origin),
  complete: async (files, origin, load) =>
    schemasIn(files, origin).language === "pulumi" ? files : withReferenced(files, load),
};
