// What the parts of a schema are called, in place of the words for code.
import type { Carriage } from "../../../model/http.ts";
import { isStructural, type LanguageId } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

export interface Noun {
  one: string;
  many: string;
}

/** A kind of symbol, with the id of its section in a list. Missing where the word for code serves. */
export function schemaKind(language: LanguageId, { kind, operation }: ApiSymbol): (Noun & { id: string }) | undefined {
  if (operation?.webhook) return { id: "webhook", one: "webhook", many: "Webhooks" };
  if (!isStructural(language) || operation) return undefined;
  return kind === "resource"
    ? { id: kind, one: "custom resource", many: "Custom resources" }
    : { id: "schema", one: "schema", many: "Schemas" };
}

const NAMESPACES: Partial<Record<LanguageId, Noun>> = {
  openapi: { one: "tag", many: "Tags" },
  crd: { one: "API group", many: "API groups" },
  jsonschema: { one: "section", many: "Sections" },
  pulumi: { one: "module", many: "Modules" },
};

/** Given what a namespace holds, it tells a tag from the list of component schemas. */
export function namespaceNoun(language: LanguageId, held: { lead: ApiSymbol }[] = []): Noun {
  if (language === "openapi" && held.length > 0 && !held.some(({ lead }) => lead.operation?.tags)) {
    return { one: "section", many: "Sections" };
  }
  return NAMESPACES[language] ?? { one: "namespace", many: "Namespaces" };
}

/** What a part of an operation is called. */
export function carriedNoun({ in: where }: Carriage): string {
  if (where === "status") return "response";
  return where === "path" || where === "query" ? `${where} parameter` : where;
}
