import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { distinct } from "../../model/order.ts";
import { Problem } from "../../model/problem.ts";
import { readCached, writeCached } from "../../system/cache.ts";
import { HASTY_SECONDS } from "../retry.ts";
import type { SourceOptions } from "../source.ts";
import { withLogin } from "./environment.ts";
import { type Client, get, hintFor, plainUrl, showUrl } from "./http.ts";
import { type IndexFile, PAGE_TYPES, parsePage } from "./page.ts";
import { pipSettings } from "./settings.ts";

export interface Listed extends IndexFile {
  client: Client;
}

/**
 * A project's files on all of pip's indexes, the main one's first. An index that cannot be reached is a problem, since
 * another might have a stranger's package of the same name, unless its last listing is `enough`.
 */
export async function listFiles(
  name: string,
  enough: (files: IndexFile[]) => boolean,
  { log, hasty, folder }: Pick<SourceOptions, "log" | "hasty" | "folder">,
): Promise<Listed[]> {
  const settings = {
    ...pipSettings(process.env, process.platform, folder),
    ...(hasty && { retries: 0, timeoutSeconds: HASTY_SECONDS }),
  };
  if (settings.indexes.length === 0)
    throw new Problem(
      `pypi:${name}: pip's settings say to use no index.`,
      "Unset PIP_NO_INDEX or `no-index`, or give a wheel or sdist.",
    );
  const clients = distinct(settings.indexes).map(
    (index): Client => ({ settings, index: withLogin(indexUrl(index)), log }),
  );
  const pages: (Listed[] | Problem | undefined)[] = [];
  for (const client of clients) pages.push(await listAt(client, name, enough, client !== clients[0]));
  const files = pages.filter((page) => Array.isArray(page)).flat();
  const refusals = pages.filter((page) => page instanceof Problem);
  if (files.length > 0) {
    for (const { message } of refusals) log(message);
    return files;
  }
  throw (
    refusals[0] ??
    new Problem(
      `pypi:${name}: there is no such package on ${clients.map(({ index }) => showUrl(index)).join(" or ")}.`,
      "Check its name, and pip's index settings (pip config list).",
    )
  );
}

async function listAt(
  client: Client,
  name: string,
  enough: (files: IndexFile[]) => boolean,
  isExtra: boolean,
): Promise<Listed[] | Problem | undefined> {
  const page = new URL(`${name}/${client.index.search}`, client.index);
  const last: IndexFile[] = JSON.parse(readCached("listings", plainUrl(page))?.toString() ?? "[]");
  const canDoWithout = enough(last);
  const hasty = { ...client, settings: { ...client.settings, retries: 0 } };
  let answer = await get(canDoWithout ? hasty : client, page, PAGE_TYPES);
  if (!answer.ok && answer.isTransient && answer.status && canDoWithout) answer = await get(client, page, PAGE_TYPES);

  if (answer.ok) {
    const files = parsePage(answer);
    writeCached("listings", plainUrl(page), JSON.stringify(files.map(({ url: _, ...rest }) => rest)));
    return files.map((file) => ({ ...file, client }));
  }
  if (answer.status === 404 || answer.status === 410) return undefined;
  const problem = new Problem(`${showUrl(page)} could not be read: ${answer.cause}.`, hintFor(answer));
  // Indexes kept in object stores answer so for a project that they do not have.
  if (answer.status === 403 || (answer.status === 401 && isExtra)) return problem;
  if (!canDoWithout || answer.status === 401) throw problem;
  client.log(`${problem.message} Going by the cache.`);
  return last.map((file) => ({ ...file, client }));
}

function indexUrl(setting: string): URL {
  const url = isAbsolute(setting) ? pathToFileURL(setting) : URL.parse(setting);
  // An `@` past the host means that a password was cut at a `/`, `?` or `#`. None of it may be shown.
  const isGarbled = /^https?:\/\/[^/?#@]*:[^/?#@]*[/?#].*[^/]@/i.test(setting);
  if (!url || isGarbled || !/^(https?|file):$/.test(url.protocol)) {
    throw new Problem(
      "An index in pip's settings is not a valid URL.",
      "Check PIP_INDEX_URL, PIP_EXTRA_INDEX_URL and pip.conf. Special characters in a password or path must be percent-encoded.",
    );
  }
  url.pathname = url.pathname.replace(/\/*$/, "/");
  return url;
}
