import type { Reader } from "../../../content/language.ts";
import type { SchemaLanguage } from "../../../model/snapshot.ts";
import { withReferenced } from "./addresses.ts";
import { buildLibrary } from "./documents.ts";
import { readIdentity } from "./identity.ts";
import { readSchema, schemasIn } from "./index.ts";
import { isSchemaFile } from "./parse.ts";

export function createReader(format: SchemaLanguage): Reader {
  return {
    claim(files, origin) {
      // A lone file that is no schema is refused here, so that the error speaks of schemas.
      const isLone = files.size === 1 && [...files.keys()].every(isSchemaFile);
      return (isLone ? schemasIn : buildLibrary)(files, origin)?.language === format ? "certain" : undefined;
    },
    identify: (files, origin) => readIdentity(schemasIn(files, origin)),
    read: async (files, origin) => readSchema(files, origin),
    complete: format === "pulumi" ? undefined : withReferenced,
  };
}
