import type { Carriage, Operation } from "../../../model/http.ts";
import { groupBy } from "../../../model/order.ts";
import type { Member } from "../../../model/symbol.ts";
import type { Description, PlannedRow, Traits, UrlOf } from "../../../site/language.ts";
import { factOf, marksIf } from "../../../site/views/parts.ts";

const METHODS = ["GET", "HEAD", "QUERY", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"];

const LOCATIONS: [Carriage["in"], string][] = [
  ["path", "Path parameters"],
  ["query", "Query parameters"],
  ["header", "Request headers"],
  ["cookie", "Cookies"],
];

/** `GET /carts/{id}` is at `get-carts-id`. Lists keep the operations of a path together, reads first. */
export function operationTraits(id: string, { method, path, summary, operationId, tags }: Operation): Traits {
  const words = id.replace(`${method} `, `${method.toLowerCase()} `).match(/[\p{L}\p{N}_.]+/gu);
  const sortName = `${path} ${METHODS.indexOf(method)}`;
  return {
    pageName: words?.join("-"),
    sortName,
    method,
    summary,
    alsoIn: tags?.slice(1),
    searchNames: [operationId, summary],
  };
}

export function describeOperation(operation: Operation, members: Member[], tagUrl: UrlOf): Description {
  const { servers = [], operationId, tags = [], security = [], webhook } = operation;
  const byStatus = groupBy(members, ({ http }) => http?.status);
  const sent = (where: Carriage["in"]): PlannedRow[] =>
    (byStatus.get(undefined) ?? []).filter(({ http }) => http?.in === where).map((one, at) => planRow(one, at === 0));
  const responses = [...byStatus].flatMap(([status, held]) => (status ? planResponse(status, held) : []));
  return {
    facts: [
      ...factOf(servers.length > 1 ? "Servers" : "Server", servers),
      ...factOf("Operation ID", [operationId]),
      ...(tags.length > 1 ? [{ label: "Tags", values: tags.map((text) => ({ text, href: tagUrl(text) })) }] : []),
    ],
    access: security.map((credentials) =>
      credentials.map(({ sent, scopes, flows = [] }) => ({
        sent: sent.replace(/^./, (letter) => letter.toUpperCase()),
        facts: [...factOf("Scopes", scopes), ...flows.flatMap((flow) => factOf("Flow", [flow]))],
      })),
    ),
    sections: [
      ...LOCATIONS.map(([id, title]) => ({ id, title, rows: sent(id) })),
      {
        id: "body",
        title: "Request body",
        rows: sent("body"),
        intro: webhook && "The API sends this request to your server.",
      },
      { id: "responses", title: "Responses", rows: responses, intro: webhook && "What your server may answer." },
    ],
  };
}

function planResponse(status: string, members: Member[]): PlannedRow[] {
  const member = members.find(({ http }) => http?.in === "status");
  const parts = members.filter((one) => one !== member).map((one, at) => planRow(one, at === 0 && status[0] === "2"));
  return member ? [{ member, parts }] : [];
}

/** Named as it is sent. Only a body that `leads` starts open. */
function planRow(member: Member, leads: boolean): PlannedRow {
  const { in: where, mediaType, name, status } = member.http ?? {};
  const marks = marksIf(status && where === "header", "header");
  return { member, name: mediaType ?? name, marks, unfolds: leads && where === "body" };
}
