// The files that a schema refers to, as far as the config lets references go.
import { Problem } from "../model/problem.ts";
import { withoutCredentials } from "./credentials.ts";
import { checkFileCount, checkReleaseSize } from "./limits.ts";
import type { Opened, Reach } from "./source.ts";

const TIMEOUT_MS = 30_000;

/** Takes a path from the release's folder, or a URL. Gives nothing for one that is missing or out of reach. */
export function referenceLoader(
  { nearby }: Opened,
  origin: string,
  reach: Reach,
): (address: string) => Promise<Uint8Array | undefined> {
  let [count, size] = [0, 0];
  const load = async (address: string): Promise<Uint8Array | undefined> => {
    if (/^https?:\/\//i.test(address)) return reach === "remote" ? download(address, origin) : undefined;
    if (/^(\/|[a-z][a-z\d+.-]*:)|\p{Cc}|(^|\/)\.[^./]/iu.test(address)) return undefined;
    return reach === "inside" && address.startsWith("../") ? undefined : nearby?.(address, reach !== "inside");
  };
  return async (address) => {
    const bytes = await load(address);
    size += bytes?.length ?? 0;
    checkFileCount(origin, ++count);
    checkReleaseSize(origin, size);
    return bytes;
  };
}

async function download(url: string, origin: string): Promise<Uint8Array> {
  const failed = (cause: string): Problem =>
    new Problem(
      `${origin} refers to ${withoutCredentials(url)}, which cannot be fetched: ${cause}.`,
      'Try again, or set "references: local" in the config to go on without it.',
    );
  const { default: fetch } = await import("make-fetch-happen");
  try {
    const response = await fetch(url, { timeout: TIMEOUT_MS, size: 2 ** 28, retry: 1 });
    if (response.ok) return await response.buffer();
    throw failed(`the server answers ${response.status}`);
  } catch (error) {
    throw error instanceof Problem ? error : failed((error as NodeJS.ErrnoException).code ?? "no answer");
  }
}
