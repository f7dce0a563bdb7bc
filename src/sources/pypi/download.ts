import { createHash } from "node:crypto";
import { Problem } from "../../model/problem.ts";
import { readCached, writeCached } from "../../system/cache.ts";
import { archiveKind } from "../archive/kind.ts";
import { type Client, get, hintFor, showUrl } from "./http.ts";
import type { IndexFile } from "./page.ts";

/** A transfer that is cut where no length was stated shows only in the hash, so a wrong one gets a second try. */
const HASH_ATTEMPTS = 2;

/** A file's bytes: from the cache, or else from the index, checked against the hash that the index lists. */
export async function download(client: Client, file: IndexFile): Promise<Buffer> {
  const { filename, url, hash } = file;
  const key = `${showUrl(client.index)} ${filename} ${hash?.hex}`;
  const cached = readCached("downloads", key);
  if (cached) return cached;
  if (!url) {
    throw new Problem(
      `${filename} is not in the cache, and ${showUrl(client.index)} cannot be reached.`,
      "Check the network and pip's index settings (pip config list), or try again later.",
    );
  }

  client.log(`Downloading ${filename}`);
  for (let attempt = 0; attempt < HASH_ATTEMPTS; attempt++) {
    const answer = await get(client, url, "*/*");
    if (!answer.ok) throw new Problem(`${showUrl(url)} could not be downloaded: ${answer.cause}.`, hintFor(answer));
    if (hash && createHash(hash.algorithm).update(answer.body).digest("hex") !== hash.hex) continue;
    // With no hash to go by, a proxy's error page must not be kept as the file.
    if (archiveKind(answer.body)) writeCached("downloads", key, answer.body);
    return answer.body;
  }
  throw new Problem(
    `${showUrl(url)} does not have the ${hash?.algorithm} hash that the index lists.`,
    "The file was damaged or changed on its way. Try again later, or tell whoever runs the index.",
  );
}
