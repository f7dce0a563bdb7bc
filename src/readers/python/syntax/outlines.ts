import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Files } from "../../../model/release.ts";
import { readEntry, writeEntry } from "../../../system/cache.ts";
import { entryPath, workerPath } from "./cache.ts";
import { extractOutline } from "./extract.ts";
import type { Outline } from "./outline.ts";
import { loadParser } from "./parser.ts";

/** A thread takes about as long to start and warm up as this much source takes to parse. */
const BYTES_PER_WORKER = 2_000_000;
const MAX_WORKERS = 7;

interface Miss {
  file: string;
  bytes: Uint8Array;
  entry: string;
}

/** The outline of each file, from the cache where it is there. */
export async function outlinesOf(files: Files): Promise<Map<string, Outline>> {
  const outlines = new Map<string, Outline>();
  const misses: Miss[] = [];
  for (const [file, bytes] of files) {
    const entry = entryPath(bytes);
    const json = readEntry(entry);
    if (json) outlines.set(file, JSON.parse(json));
    else misses.push({ file, bytes, entry });
  }
  // Going through JSON even here makes a first reading the same as a cached one, and frees the file's text.
  const keep = ({ file, entry }: Miss, json: string): void => {
    writeEntry(entry, json);
    outlines.set(file, JSON.parse(json));
  };

  misses.sort((a, b) => a.bytes.length - b.bytes.length);
  const size = misses.reduce((sum, miss) => sum + miss.bytes.length, 0);
  const workers = Math.min(availableParallelism(), MAX_WORKERS, Math.floor(size / BYTES_PER_WORKER));
  if (workers > 1) await Promise.all(Array.from({ length: workers }, () => drain(misses, keep)));
  const parser = await loadParser();
  for (const miss of misses) keep(miss, JSON.stringify(extractOutline(parser, miss.bytes)));
  return outlines;
}

/** Takes misses from the end of the list until none is left. What a failed thread leaves is parsed by the caller. */
async function drain(misses: Miss[], keep: (miss: Miss, json: string) => void): Promise<void> {
  let worker: Worker | undefined;
  let miss: Miss | undefined;
  try {
    worker = new Worker(workerPath(), { execArgv: [] });
    for (miss = misses.pop(); miss; miss = misses.pop()) {
      // A copy, since a view would send along the whole archive that it looks into.
      const bytes = new Uint8Array(miss.bytes);
      worker.postMessage(bytes, [bytes.buffer]);
      const [json] = await once(worker, "message");
      keep(miss, json);
    }
  } catch {
    if (miss) misses.push(miss);
  } finally {
    await worker?.terminate();
  }
}
