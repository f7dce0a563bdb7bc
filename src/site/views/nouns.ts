import type { ApiSymbol, SymbolKind } from "../../model/symbol.ts";
import type { Area } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import type { Noun } from "../language.ts";

/** What each kind is called, in the order that lists show them. */
export const KINDS: Record<SymbolKind, Noun> = {
  operation: { one: "operation", many: "Operations" },
  resource: { one: "resource", many: "Resources" },
  class: { one: "class", many: "Classes" },
  function: { one: "function", many: "Functions" },
  interface: { one: "interface", many: "Interfaces" },
  enum: { one: "enum", many: "Enums" },
  object: { one: "type", many: "Types" },
  alias: { one: "type alias", many: "Type aliases" },
  constant: { one: "constant", many: "Constants" },
};

/** What a symbol's kind is called, and the id of its section in a list. */
export function kindOf({ language }: Scope, symbol: ApiSymbol): Noun & { id: string } {
  return language.pages.kindOf?.(symbol) ?? { id: symbol.kind, ...KINDS[symbol.kind] };
}

export function namespaceNoun({ language }: Scope, area?: Pick<Area, "families">): Noun {
  const held = area?.families.map(({ lead }) => lead) ?? [];
  return language.pages.namespaceNoun?.(held) ?? { one: "namespace", many: "Namespaces" };
}
