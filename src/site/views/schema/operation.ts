import type { Carriage, Operation } from "../../../model/http.ts";
import { groupBy } from "../../../model/order.ts";
import type { Member } from "../../../model/symbol.ts";
import { namespaceUrl, type Scope } from "../../catalog/links.ts";
import { type Fact, factOf } from "../fields.ts";
import { marksIf } from "../marks.ts";
import { type RowPlace, type SchemaRow, schemaRow } from "./rows.ts";
import { type Section, sectionIf } from "./sections.ts";

/** One way to be let in: all of these credentials together. None: anonymously. */
export type AccessView = { sent: string; facts: Fact[] }[];

const LOCATIONS: [Carriage["in"], string][] = [
  ["path", "Path parameters"],
  ["query", "Query parameters"],
  ["header", "Request headers"],
  ["cookie", "Cookies"],
];

export function operationFacts(scope: Scope, { servers = [], operationId, tags = [] }: Operation): Fact[] {
  const values = tags.map((text) => ({ text, href: namespaceUrl(scope, text) }));
  return [
    ...factOf(servers.length > 1 ? "Servers" : "Server", servers),
    ...factOf("Operation ID", [operationId]),
    ...(tags.length > 1 ? [{ label: "Tags", values }] : []),
  ];
}

export function accessViews({ security = [] }: Operation): AccessView[] {
  return security.map((credentials) =>
    credentials.map(({ sent, scopes, flows = [] }) => ({
      sent: sent.replace(/^./, (letter) => letter.toUpperCase()),
      facts: [...factOf("Scopes", scopes), ...flows.flatMap((flow) => factOf("Flow", [flow]))],
    })),
  );
}

export function operationSections(top: RowPlace, { webhook }: Operation): Section[] {
  const byStatus = groupBy(top.owner.members ?? [], ({ http }) => http?.status);
  const request = byStatus.get(undefined) ?? [];
  const sent = (where: Carriage["in"]): SchemaRow[] =>
    request.filter(({ http }) => http?.in === where).map((member, index) => carriedRow(top, member, index === 0));
  const responses = [...byStatus].flatMap(([status, members]) => (status ? responseRow(top, status, members) : []));
  return [
    ...LOCATIONS.flatMap(([where, title]) => sectionIf(where, title, sent(where))),
    ...sectionIf("body", "Request body", sent("body"), {
      intro: webhook && "The API sends this request to your server.",
    }),
    ...sectionIf("responses", "Responses", responses, { intro: webhook && "What your server may answer." }),
  ];
}

function responseRow(top: RowPlace, status: string, members: Member[]): SchemaRow[] {
  const own = members.find(({ http }) => http?.in === "status");
  if (!own) return [];
  const row = schemaRow(top, own);
  const inside = { ...top, since: row.field.history?.since?.text };
  const parts = members
    .filter((member) => member !== own)
    .map((member, index) => carriedRow(inside, member, index === 0 && status.startsWith("2")));
  return [{ ...row, parts }];
}

/** Named as it is sent. Only a body that `leads` starts open. */
function carriedRow(place: RowPlace, member: Member, leads: boolean): SchemaRow {
  const { in: where, mediaType, name, status } = member.http ?? {};
  const unfolds = leads && where === "body";
  const row = schemaRow(place, member, unfolds);
  const marks = [...marksIf(status && where === "header", "header"), ...row.field.marks];
  return { ...row, field: { ...row.field, name: mediaType ?? name ?? member.name, marks, unfolds } };
}
