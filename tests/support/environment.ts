import { devNull } from "node:os";
import { afterEach, beforeEach, vi } from "vitest";
import { scratch } from "./scratch.ts";

/** Keeps each test of a file, and the commands that it runs, from the user's cache, index, proxy and git settings. */
export function isolateEnvironment() {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) {
      if (/^(PIP_|GIT_)|PROXY$|_CA_BUNDLE$|_COLOR$/i.test(name)) vi.stubEnv(name, undefined);
    }
    vi.stubEnv("CHANGEBOOK_CACHE", scratch());
    vi.stubEnv("PIP_CONFIG_FILE", devNull);
    vi.stubEnv("PIP_INDEX_URL", scratch());
    vi.stubEnv("GIT_CONFIG_GLOBAL", devNull);
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  });
  afterEach(() => {
    vi.unstubAllEnvs();
  });
}
