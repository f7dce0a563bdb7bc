import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { fileURLToPath } from "node:url";
import { Problem } from "../../model/problem.ts";
import { withoutCredentials } from "../credentials.ts";
import { checkArchiveSize, readBody } from "../limits.ts";
import { locate } from "../location.ts";
import { askedWait, isTransientStatus, pause } from "../retry.ts";
import { chooseProxy } from "./environment.ts";
import type { PipSettings } from "./settings.ts";

export interface Client {
  settings: PipSettings;
  /** The index that requests are made for. Its credentials go to its own origin, and nowhere else. */
  index: URL;
  log(line: string): void;
}

export interface Answer {
  ok: true;
  /** After redirects. */
  url: URL;
  type: string;
  body: Buffer;
}

export interface Failure {
  ok: false;
  /** Such as "it answered 503". */
  cause: string;
  status?: number;
  /** Whether trying again might help. */
  isTransient: boolean;
  waitSeconds?: number;
}

const MAX_REDIRECTS = 10;

/** Without credentials, and without its query, which can be a signature. */
export function plainUrl(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

/** A URL as messages have it. Some hosts take a token as a folder of the path, so what could be one is hidden. */
export function showUrl(url: URL): string {
  if (url.protocol === "file:") return plainUrl(url);
  const folders = url.pathname.replace(
    /\/(?=[^/]*(?:\d|[a-z][A-Z]))[\w=%-]{12,}(?=\/[^/]|\/$(?<!simple\/[^/]*\/))/g,
    "/****",
  );
  return `${url.protocol}//${url.host}${folders}`;
}

/** Gets a URL whole, trying again with growing pauses after a transient failure. */
export async function get(client: Client, url: URL, accept: string): Promise<Answer | Failure> {
  if (url.protocol === "file:" && client.index.protocol === "file:") return readLocal(url);
  for (let attempt = 0; ; attempt++) {
    const result = await request(client, url, accept);
    if (result.ok || !result.isTransient || attempt >= client.settings.retries) return result;
    client.log(`Trying ${showUrl(url)} again: ${result.cause}.`);
    await pause(result.waitSeconds ?? 0.25 * 2 ** attempt);
  }
}

export function hintFor({ status, cause }: Failure): string {
  if (status === 401 || status === 403) return "Check the user and password in pip's index URL.";
  if (/certificate/i.test(cause)) return "Name the index's CA certificate in pip's `cert` setting, or in PIP_CERT.";
  return "Check the network and pip's index settings (pip config list), or try again later.";
}

/** Redirects are followed here, as the library would pass credentials on to another port or to plain HTTP. */
async function request(client: Client, first: URL, accept: string): Promise<Answer | Failure> {
  const { default: fetch } = await import("make-fetch-happen");
  const { settings } = client;
  const ca = settings.cert ? readCertificates(settings.cert) : undefined;
  let url = first;
  try {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      if (!/^https?:$/.test(url.protocol)) return { ok: false, cause: "it leads to no HTTP URL", isTransient: false };
      const isTrusted = settings.trustedHosts.some((host) => host === url.host || host === url.hostname);
      const proxy = chooseProxy(url, settings.proxy);
      const response = await fetch(plainUrl(url) + url.search, {
        headers: { accept, "user-agent": "changebook", ...authorization(url, client.index) },
        redirect: "manual",
        retry: false,
        // Some servers label a .tar.gz as gzip-encoded. Decoding it would spoil its hash.
        compress: accept !== "*/*",
        timeout: settings.timeoutSeconds * 1000,
        ca,
        proxy,
        // Else the library would look at the variables itself, by npm's rules.
        noProxy: proxy ? "." : url.hostname,
        ...(isTrusted && { strictSSL: false }),
      });
      const { status, headers } = response;
      if (response.ok) {
        const body = await readBody(response.body, showUrl(first), Number(headers.get("content-length")));
        return { ok: true, url, type: headers.get("content-type") ?? "", body };
      }
      response.body.on("error", () => {}).resume();
      const location = status >= 300 && status < 400 ? headers.get("location") : null;
      if (!location) return refusal(status, headers.get("retry-after"));
      url = new URL(location, plainUrl(url));
    }
    return { ok: false, cause: "it redirects without end", isTransient: false };
  } catch (error) {
    if (error instanceof Problem || !(error instanceof Error)) throw error;
    return breakdown(error, settings);
  }
}

function authorization(url: URL, index: URL): { authorization?: string } {
  const { username, password } = url.origin === index.origin && (index.username || index.password) ? index : url;
  if (!username && !password) return {};
  return { authorization: `Basic ${Buffer.from(percentDecode(`${username}:${password}`)).toString("base64")}` };
}

function refusal(status: number, retryAfter: string | null): Failure {
  const isTransient = isTransientStatus(status);
  return { ok: false, cause: `it answered ${status}`, status, isTransient, waitSeconds: askedWait(retryAfter) };
}

function breakdown(error: Error & { code?: string; type?: string }, settings: PipSettings): Failure {
  const code = `${error.code} ${error.type}`;
  const failure = (cause: string, isTransient: boolean): Failure => ({ ok: false, cause, isTransient });
  if (/TIMEOUT|ETIMEDOUT/i.test(code)) return failure(`it was silent for ${settings.timeoutSeconds} s`, true);
  if (/ECONNRESET|EPIPE|PREMATURE|Z_BUF/i.test(code)) return failure("the connection was cut", true);
  if (/ECONNREFUSED/.test(code)) return failure("the connection was refused", true);
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) return failure("its host was not found", code.includes("EAI_AGAIN"));
  return failure(withoutCredentials(error.message.replace(/^request to \S+ failed, reason: /, "")), false);
}

function readCertificates(setting: string): string {
  const path = locate(".", setting);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return readFileSync(path, "utf8");
  throw new Problem(
    `${setting}, which pip's settings name as the CA certificates, is not a file.`,
    "Correct `cert` in pip.conf, or PIP_CERT or REQUESTS_CA_BUNDLE.",
  );
}

/** An index can be a folder, with an index.html in the folder of each project. */
function readLocal(url: URL): Answer | Failure {
  const path = url.pathname.endsWith("/") ? join(fileURLToPath(url), "index.html") : fileURLToPath(url);
  if (!existsSync(path)) return { ok: false, cause: "there is no such file", status: 404, isTransient: false };
  checkArchiveSize(path, statSync(path).size);
  return { ok: true, url, type: "text/html", body: readFileSync(path) };
}
