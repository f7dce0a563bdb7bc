import { distinct } from "../../../model/order.ts";
import { isSchema, LANGUAGE_NAMES } from "../../../model/snapshot.ts";
import type { Scope } from "../../catalog/links.ts";
import { type Fact, factOf } from "../fields.ts";

const MOST_SERVERS = 8;

/** What a schema's overview says in place of an install line. */
export function schemaFacts({ snapshot: { language, symbols } }: Scope): Fact[] {
  if (!isSchema(language)) return [];
  const servers = distinct([...symbols.values()].flatMap(({ operation }) => operation?.servers ?? []));
  return [
    ...factOf("Format", [LANGUAGE_NAMES[language]]),
    ...factOf("Servers", servers.length <= MOST_SERVERS ? servers : []),
  ];
}
