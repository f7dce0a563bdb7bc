// What an HTTP API has besides types. An operation's parameters, bodies, responses and headers are its `members`.
import { byText } from "./order.ts";

export interface Example {
  name?: string;
  summary?: string;
  /** Indented JSON, or a string's own text. Untrusted. */
  text: string;
}

/** One credential that a request must carry. */
export interface Credential {
  /** The name that the description gives the scheme. Clients never see it. */
  scheme: string;
  /** What is sent, in words: `bearer token`, `API key in header x-api-key`, `OAuth 2`. */
  sent: string;
  /** Sorted. */
  scopes?: string[];
  /** For OAuth 2 and OpenID Connect, where tokens come from: `clientCredentials https://…`. Sorted. */
  flows?: string[];
}

export interface Operation {
  /** In capitals. */
  method: string;
  /** `/pets/{id}`; for a webhook its name, and for a callback its URL expression. */
  path: string;
  /** The API sends the request and the user's server answers it, so the directions are swapped. */
  webhook?: true;
  operationId?: string;
  /** One line of plain text. The longer description is the symbol's `docs`. */
  summary?: string;
  /** All of its tags. The first is its namespace. */
  tags?: string[];
  /** Base URLs, its own or else the document's. Untrusted. */
  servers?: string[];
  /** Any one of these sets of credentials will do; an empty set is anonymous access. Missing: none is asked for. */
  security?: Credential[][];
}

/** Where a member of an operation travels. */
export interface Carriage {
  /** `status` is a response itself, which has docs and no type; its bodies and headers are further members. */
  in: "path" | "query" | "header" | "cookie" | "body" | "status";
  /** A parameter's or header's name as it is sent. The member's own name may say more, to be unique. */
  name?: string;
  /** Set on all that belongs to a response: `200`, `4XX`, `default`. */
  status?: string;
  /** Set on a body, of which there is one for each media type. */
  mediaType?: string;
  /** How a list or object is written in a parameter: `form, exploded`, `pipeDelimited`. */
  style?: string;
  /** A query parameter may be sent with no value: `?draft=`. */
  allowsEmpty?: true;
}

/** One line for each way to be let in. The names of schemes are left out, as clients never send them. */
export function securityText(security: Credential[][], withFlows: boolean): string {
  const written = ({ sent, scopes, flows }: Credential): string =>
    `${sent}${scopes ? ` with ${scopes.join(", ")}` : ""}${flows && withFlows ? ` (${flows.join("; ")})` : ""}`;
  return security
    .map((all) => all.map(written).sort(byText).join(" and ") || "no credentials")
    .sort(byText)
    .join("\nor ");
}
