import { distinct } from "../../../model/order.ts";
import type { Pages } from "../../../site/language.ts";
import { factOf } from "../../../site/views/parts.ts";
import type { PulumiSymbol } from "../../pulumi/model.ts";
import { TOKEN_PAGES } from "../../pulumi/pages.ts";
import type { SchemaSymbol } from "../model.ts";
import { describeResource, resourceTraits } from "./custom-resource.ts";
import { describeOperation, operationTraits } from "./operation.ts";
import { sampleOperation } from "./sample-request.ts";
import { sampleDocument } from "./skeleton.ts";

const MOST_LISTED = 8;
const SECTION = { one: "section", many: "Sections" };

const STRUCTURAL: Pages = {
  kindOf({ kind, operation }: SchemaSymbol) {
    if (operation) return operation.webhook && { id: "webhook", one: "webhook", many: "Webhooks" };
    return kind === "resource"
      ? { id: kind, one: "custom resource", many: "Custom resources" }
      : { id: "schema", one: "schema", many: "Schemas" };
  },
  traitsOf: ({ id, operation, customResource }: SchemaSymbol) => ({
    ...(operation && operationTraits(id, operation)),
    ...(customResource && resourceTraits(id, customResource)),
  }),
  describeSymbol: (symbol: SchemaSymbol, snapshot, tagUrl) => {
    const { members = [], examples, operation, customResource } = symbol;
    return {
      examples,
      sample: operation ? sampleOperation(operation, members, snapshot) : sampleDocument(symbol, snapshot),
      ...(operation && describeOperation(operation, members, tagUrl)),
      ...(customResource && describeResource(customResource)),
    };
  },
};

export const JSON_SCHEMA_PAGES: Pages = {
  ...STRUCTURAL,
  namespaceNoun: () => SECTION,
  describePackage({ symbols }, symbolUrl) {
    const roots = [...symbols.values()].filter(({ shared }: SchemaSymbol) => !shared);
    if (roots.length === 0 || roots.length > MOST_LISTED) return [];
    return [{ label: "Start at", values: roots.map(({ id }) => ({ text: id, href: symbolUrl(id) })) }];
  },
};

export const OPENAPI_PAGES: Pages = {
  ...STRUCTURAL,
  // The list of component schemas is no tag.
  namespaceNoun: (held: SchemaSymbol[]) =>
    held.length > 0 && !held.some(({ operation }) => operation?.tags) ? SECTION : { one: "tag", many: "Tags" },
  describePackage({ symbols }) {
    const servers = distinct([...symbols.values()].flatMap(({ operation }: SchemaSymbol) => operation?.servers ?? []));
    return factOf("Servers", servers.length <= MOST_LISTED ? servers : []);
  },
  notesNameCallers: true,
};

export const CRD_PAGES: Pages = { ...STRUCTURAL, namespaceNoun: () => ({ one: "API group", many: "API groups" }) };

export const PULUMI_PAGES: Pages = {
  ...TOKEN_PAGES,
  namespaceNoun: () => ({ one: "module", many: "Modules" }),
  traitsOf: ({ token, kind, twin }: PulumiSymbol) => ({
    token,
    label: kind === "object" && !twin ? "configuration" : undefined,
  }),
};
