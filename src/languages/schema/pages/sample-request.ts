// An operation's sample request in three languages, and its sample response. All of a schema's text is quoted.
import type { Operation } from "../../../model/http.ts";
import { isMapping } from "../../../model/mapping.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { Member } from "../../../model/symbol.ts";
import type { Description } from "../../../site/language.ts";
import { sampleMember } from "./sample-value.ts";

interface Request {
  method: string;
  url: string;
  headers: [string, string][];
  /** A `form` is URL-encoded, and `parts` are multipart. */
  body?: { kind: "json" | "form" | "parts" | "raw"; value: unknown };
}

const FILE = "@file";
const isJson = (mediaType = ""): boolean => /[/+]json\b|^\*/.test(mediaType);
const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
const quoted = (value: unknown): string => JSON.stringify(asText(value));
const listFields = (value: unknown): [string, string][] =>
  Object.entries(isMapping(value) ? value : {}).flatMap(([name, one]) =>
    [one].flat().map((item): [string, string] => [name, asText(item)]),
  );

export function sampleOperation(operation: Operation, members: Member[], snapshot: Snapshot): Description["sample"] {
  const request = buildRequest(operation, members, snapshot);
  const answer = members.find(
    ({ http }) => http?.in === "body" && /^(2|default)/.test(http.status ?? "") && isJson(http.mediaType),
  );
  const json = (value: unknown, label: string): { label: string; grammar: string; text: string }[] => [
    { label, grammar: "json", text: JSON.stringify(value, null, 2) },
  ];
  const calls = [
    { label: "curl", grammar: "bash", text: formatCurl(request) },
    { label: "Python", grammar: "py", text: formatPython(request) },
    { label: "JavaScript", grammar: "js", text: formatJavaScript(request) },
  ];
  const sent = operation.webhook ? request.body && json(request.body.value, "Body") : calls;
  const response =
    answer &&
    json(sampleMember(answer, { snapshot, direction: answer.direction ?? "output", requiredFrom: 3 }), "Body");
  return [
    ...(sent ? [{ title: "Sample request", tabs: sent }] : []),
    ...(response ? [{ title: `Sample response: ${answer.http?.status}`, tabs: response }] : []),
  ];
}

function buildRequest(
  { method, path, servers, security, webhook }: Operation,
  members: Member[],
  snapshot: Snapshot,
): Request {
  const sent = members.filter(({ http }) => !http?.status);
  const sampleOf = (member: Member, requiredFrom = 0): unknown =>
    sampleMember(member, { snapshot, direction: webhook ? "output" : "input", requiredFrom });
  const given = (where: string): [string, string][] =>
    sent
      .filter(({ http, required }) => http?.in === where && required)
      .map((one) => [one.http?.name ?? one.name, [sampleOf(one)].flat().map(asText).join()]);
  const credentials = (security?.[0] ?? []).map(({ sent: words }) => words);
  const keysIn = (where: string): [string, string][] =>
    credentials.flatMap((words) =>
      words.startsWith(`API key in ${where} `)
        ? [[words.split(" ").slice(4).join(" "), "API_KEY"] as [string, string]]
        : [],
    );
  const scheme = credentials
    .map((words) =>
      /^HTTP basic/.test(words) ? "Basic CREDENTIALS" : /^(bearer|OAuth|OpenID)/.test(words) ? "Bearer TOKEN" : "",
    )
    .find(Boolean);
  const cookies = [...given("cookie"), ...keysIn("cookie")].map((pair) => pair.join("=")).join("; ");
  const query = String(new URLSearchParams([...given("query"), ...keysIn("query")]));
  const server = servers?.find((one) => one.startsWith("https")) ?? servers?.[0] ?? "";
  const body = sent.find(({ http }) => http?.in === "body");
  const { mediaType = "" } = body?.http ?? {};
  const kind = isJson(mediaType)
    ? "json"
    : mediaType.includes("urlencoded")
      ? "form"
      : mediaType.startsWith("multipart")
        ? "parts"
        : "raw";
  const least = body && sampleOf(body);
  const isEmpty = isMapping(least) && Object.keys(least).length === 0;
  const headers: [string, string | undefined][] = [
    ["Authorization", scheme],
    ...keysIn("header"),
    ...given("header"),
    ["Cookie", cookies],
    ["Content-Type", kind === "json" || kind === "raw" ? mediaType.replace(/^\*.*/, "application/json") : undefined],
  ];
  return {
    method,
    url: `${server.includes("://") ? "" : "https://api.example.com"}${server}${path}${query && `?${query}`}`,
    headers: headers.filter((pair): pair is [string, string] => Boolean(pair[1])),
    body: body && { kind, value: isEmpty ? sampleOf(body, 1) : least },
  };
}

function formatCurl({ method, url, headers, body }: Request): string {
  const word = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  const fields = listFields(body?.value).map(([name, value]) => {
    const option = body?.kind === "form" ? "--data-urlencode" : value === FILE ? "--form" : "--form-string";
    return `${option} ${word(`${name.replaceAll("@", "%40")}=${value}`)}`;
  });
  const whole =
    body?.kind === "raw" ? `--data-binary ${FILE}` : `--data-raw ${word(JSON.stringify(body?.value ?? null, null, 2))}`;
  return [
    `curl ${method === "GET" ? "" : method === "HEAD" ? "--head " : `--request ${/^[A-Z]+$/.test(method) ? method : word(method)} `}${/[{[]/.test(url) ? "--globoff " : ""}--url ${word(url)}`,
    ...headers.map(([name, value]) => `--header ${word(`${name.replace(/^@/, "")}: ${value}`)}`),
    ...(!body ? [] : body.kind === "form" || body.kind === "parts" ? fields : [whole]),
  ].join(" \\\n  ");
}

function formatPython({ method, url, headers, body }: Request): string {
  const literal = (value: unknown): string =>
    JSON.stringify(value, null, 4)
      .replace(
        /"(?:\\.|[^"\\])*"|true|false|null/g,
        (token) => ({ true: "True", false: "False", null: "None" })[token] ?? token,
      )
      .replaceAll("\n", "\n    ");
  const parts = listFields(body?.value).map(
    ([name, value]) => `(${quoted(name)}, ${value === FILE ? 'open("file", "rb")' : `(None, ${quoted(value)})`})`,
  );
  const data =
    body &&
    {
      json: `json=${literal(body.value)}`,
      form: `data=${literal(body.value)}`,
      parts: `files=[${parts.join(", ")}]`,
      raw: 'data=open("file", "rb")',
    }[body.kind];
  const given = [
    quoted(method),
    quoted(url),
    headers.length > 0 && `headers=${literal(Object.fromEntries(headers))}`,
    data,
  ];
  return `import requests\n\nresponse = requests.request(\n${given.flatMap((one) => (one ? `    ${one},\n` : [])).join("")})`;
}

function formatJavaScript({ method, url, headers, body }: Request): string {
  const literal = (value: unknown): string => JSON.stringify(value, null, 2).replaceAll("\n", "\n  ");
  const fields = listFields(body?.value);
  const form = [
    "const form = new FormData();",
    ...fields.map(([name, value]) => `form.append(${quoted(name)}, ${value === FILE ? "file" : quoted(value)});`),
    "",
  ];
  const data =
    body &&
    {
      json: `JSON.stringify(${literal(body.value)})`,
      form: `new URLSearchParams(${literal(Object.fromEntries(fields))})`,
      parts: "form",
      raw: "file",
    }[body.kind];
  const options = [
    `method: ${quoted(method)}`,
    headers.length > 0 && `headers: ${literal(Object.fromEntries(headers))}`,
    data && `body: ${data}`,
  ];
  const call = `const response = await fetch(${quoted(url)}, {\n${options.flatMap((one) => (one ? `  ${one},\n` : [])).join("")}});`;
  return [...(body?.kind === "parts" ? form : []), call].join("\n");
}
