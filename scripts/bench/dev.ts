// How long `dev` takes from a save to the page that shows it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { packagePath } from "../../src/system/paths.ts";

/** `text` is added to `file`, and the page at `path` then shows the word that it was given. */
export interface Edit {
  file: string;
  text(word: string): string;
  path: string;
}

const SAVES = 7;

/** The median seconds of each edit. */
export async function timeSaves(folder: string, edits: Edit[]): Promise<number[]> {
  const server = spawn(process.execPath, [packagePath("scripts", "changebook.js"), "dev", "--port", "0"], {
    cwd: folder,
    env: { ...process.env, CHANGEBOOK_CACHE: join(folder, "cache") },
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
    const medians: number[] = [];
    for (const { file, text, path } of edits) {
      const times: number[] = [];
      for (let save = 0; save < SAVES; save++) {
        const [word, start] = [`saved${save}`, performance.now()];
        appendFileSync(join(folder, file), text(word));
        const signal = AbortSignal.timeout(60_000);
        while (!(await (await fetch(url + path, { signal })).text()).includes(word)) await setTimeout(25);
        times.push((performance.now() - start) / 1000);
        await setTimeout(500);
      }
      medians.push(times.sort((a, b) => a - b)[SAVES >> 1] ?? 0);
    }
    return medians;
  } finally {
    server.kill();
  }
}
