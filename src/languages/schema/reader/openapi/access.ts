// Where an operation is, and what it takes to be let in.
import type { Credential } from "../../../../model/http.ts";
import { byText, distinct } from "../../../../model/order.ts";
import type { Document } from "../documents.ts";
import { compact, type Json, listAt, objectAt, objectsIn, textAt, textsAt } from "../json.ts";
import type { Resolver } from "../resolver.ts";

/** OpenAPI 2's names for the flows of OAuth, in those of 3. */
const FLOWS: Record<string, string> = { application: "clientCredentials", accessCode: "authorizationCode" };

/** `levels` are the operation, its path and the document. */
export function readServers(levels: Json[]): string[] {
  const listed = levels.map(({ servers }) => listAt(servers)).find((servers) => servers.length > 0) ?? [];
  const { host, basePath } = levels.at(-1) ?? {};
  const schemes = levels.map((level) => textsAt(level.schemes)).find((list) => list.length > 0) ?? ["https"];
  const urls = [
    ...listed
      .map(objectAt)
      .map(({ url, variables }) =>
        String(url).replace(/\{([^{}]*)\}/g, (all, name) => textAt(objectAt(objectAt(variables)[name]).default) ?? all),
      ),
    ...(host ? schemes.map((scheme) => `${scheme}://${host}${basePath ?? ""}`) : [textAt(basePath) ?? ""]),
  ];
  return distinct(urls.map((url) => url.replace(/(?<!\/)\/+$/, ""))).filter(Boolean);
}

export function readSecurity(written: unknown, { root, file }: Document, resolver: Resolver): Credential[][] {
  const schemes = objectAt(objectAt(root.components).securitySchemes ?? root.securityDefinitions);
  return listAt(written).map((requirement) =>
    Object.entries(objectAt(requirement)).map(([scheme, scopes]) => {
      const { node } = resolver.followed({ node: schemes[scheme], file });
      const flows = node.flow ? [[FLOWS[String(node.flow)] ?? node.flow, node] as const] : objectsIn(node.flows);
      return compact({
        scheme,
        sent: sentBy(node) ?? scheme,
        scopes: distinct(textsAt(scopes)).sort(byText),
        flows: [
          ...flows.map(([name, flow]) => [name, flow.authorizationUrl, flow.tokenUrl].filter(Boolean).join(" ")),
          ...textsAt([node.openIdConnectUrl ?? null]),
        ].sort(byText),
      });
    }),
  );
}

function sentBy({ type, scheme, name, in: where }: Json): string | undefined {
  if (type === "apiKey") return `API key in ${where} ${where === "header" ? String(name).toLowerCase() : name}`;
  if (type === "http" || type === "basic") {
    const kind = String(scheme ?? type).toLowerCase();
    return kind === "bearer" ? "bearer token" : `HTTP ${kind} authentication`;
  }
  return { oauth2: "OAuth 2", openIdConnect: "OpenID Connect", mutualTLS: "client certificate" }[String(type)];
}
