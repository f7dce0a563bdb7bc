import { LANGUAGES } from "../../../languages/index.ts";
import { distinct } from "../../../model/order.ts";
import { isSchema } from "../../../model/snapshot.ts";
import { type Scope, targetUrl } from "../../catalog/links.ts";
import { type Fact, factOf } from "../fields.ts";

const MOST_LISTED = 8;

/** What a schema's overview says in place of an install line. */
export function schemaFacts(scope: Scope): Fact[] {
  const { language, symbols } = scope.snapshot;
  if (!isSchema(language)) return [];
  const servers = distinct([...symbols.values()].flatMap(({ operation }) => operation?.servers ?? []));
  const roots = [...symbols.values()]
    .filter(({ shared }) => language === "jsonschema" && !shared)
    .map(({ id }) => ({ text: id, href: targetUrl(scope, { symbol: id }) }));
  return [
    ...factOf("Format", [LANGUAGES[language].name]),
    ...factOf("Servers", servers.length <= MOST_LISTED ? servers : []),
    ...(roots.length > 0 && roots.length <= MOST_LISTED ? [{ label: "Start at", values: roots }] : []),
  ];
}
