import { unescape as percentDecode } from "node:querystring";
import { type DefaultTreeAdapterTypes as Html, parse } from "parse5";
import * as z from "zod";
import { Problem } from "../../model/problem.ts";
import { skimText } from "../../system/text.ts";
import { type Answer, showUrl } from "./http.ts";

/** One file on a project's page of a simple index. */
export interface IndexFile {
  filename: string;
  /** Missing in a listing that comes from the cache, since a URL may be signed. */
  url?: URL;
  hash?: { algorithm: string; hex: string };
  date?: string;
  yanked?: string;
}

export const PAGE_TYPES =
  "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html; q=0.2, text/html; q=0.1";

/** Those that are checked, the preferred first. */
const ALGORITHMS = ["sha256", "sha512", "sha384", "sha224", "sha1", "md5"];

const JSON_PAGE = z.object({
  meta: z.object({ "api-version": z.string().optional() }).optional(),
  files: z.array(
    z.object({
      filename: z.string(),
      url: z.string(),
      hashes: z.record(z.string(), z.string().nullable()).nullish(),
      "upload-time": z.string().nullish(),
      yanked: z.union([z.boolean(), z.string()]).nullish(),
    }),
  ),
});

/** Reads a project's page in either form: HTML (PEP 503 and 592) or JSON (PEP 691 and 700). */
export function parsePage({ url, type, body }: Answer): IndexFile[] {
  const text = skimText(body);
  return /json/i.test(type) || text.trimStart().startsWith("{") ? parseJson(text, url) : parseHtml(text, url);
}

function parseJson(text: string, page: URL): IndexFile[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw notAPage(page, "is not valid JSON");
  }
  const { data } = JSON_PAGE.safeParse(json);
  if (!data) throw notAPage(page, "does not list files as a simple index does");
  checkApiVersion(data.meta?.["api-version"], page);
  return data.files.flatMap(({ filename, url, hashes, yanked, "upload-time": time }) => {
    const link = URL.parse(url, page.href);
    if (!link) return [];
    const reason = yanked === true ? "" : yanked || undefined;
    return [{ filename, url: link, hash: hashOf(hashes ?? {}) ?? hashInLink(link), date: dayOf(time), yanked: reason }];
  });
}

function parseHtml(text: string, page: URL): IndexFile[] {
  const elements = elementsOf(parse(text));
  const attributesOf = (tag: string): Record<string, string | undefined>[] =>
    elements
      .filter(({ tagName }) => tagName === tag)
      .map(({ attrs }) => Object.fromEntries(attrs.map(({ name, value }) => [name, value])));
  checkApiVersion(attributesOf("meta").find(({ name }) => name === "pypi:repository-version")?.content, page);
  const base = URL.parse(attributesOf("base").find(({ href }) => href)?.href ?? "", page.href) ?? page;
  return attributesOf("a").flatMap(({ href, "data-yanked": yanked, "data-upload-time": time }) => {
    const url = href ? URL.parse(href, base.href) : null;
    if (!url) return [];
    const filename = percentDecode(url.pathname).split("/").at(-1) ?? "";
    return [{ filename, url, hash: hashInLink(url), date: dayOf(time), yanked }];
  });
}

function elementsOf(document: Html.Document): Html.Element[] {
  const elements: Html.Element[] = [];
  const pending = document.childNodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (!("tagName" in node)) continue;
    elements.push(node);
    for (const child of node.childNodes.toReversed()) pending.push(child);
  }
  return elements;
}

function hashInLink(url: URL): IndexFile["hash"] {
  return hashOf(Object.fromEntries(new URLSearchParams(url.hash.slice(1))));
}

function hashOf(hashes: Record<string, string | null>): IndexFile["hash"] {
  const algorithm = ALGORITHMS.find((name) => hashes[name]);
  const hex = algorithm && hashes[algorithm];
  return algorithm && hex ? { algorithm, hex: hex.toLowerCase() } : undefined;
}

/** Upload times are in UTC. */
function dayOf(time: string | null | undefined): string | undefined {
  return /^\d{4}-\d{2}-\d{2}/.exec(time ?? "")?.[0];
}

/** PEP 629 asks clients to stop at a major version that they do not know. */
function checkApiVersion(version: string | undefined, page: URL): void {
  if (Number.parseInt(version ?? "1", 10) > 1) {
    throw new Problem(`${showUrl(page)} speaks version ${version} of the index API.`, "Update changebook.");
  }
}

function notAPage(page: URL, cause: string): Problem {
  return new Problem(`${showUrl(page)} ${cause}.`, "Check pip's index URL. It usually ends in /simple.");
}
