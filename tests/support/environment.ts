import { devNull } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, vi } from "vitest";
import { scratch } from "./scratch.ts";

/** Keeps each test of a file, and the commands that it runs, from the user's cache, index, proxy and git settings. */
export function isolateEnvironment() {
  beforeEach(() => {
    for (const name of Object.keys(process.env)) {
      if (/^(PIP_|GIT_|NPM_CONFIG_)|PROXY$|_CA_BUNDLE$|_COLOR$/i.test(name)) vi.stubEnv(name, undefined);
    }
    vi.stubEnv("CHANGEBOOK_CACHE", scratch());
    vi.stubEnv("PIP_CONFIG_FILE", devNull);
    vi.stubEnv("PIP_INDEX_URL", scratch());
    vi.stubEnv("npm_config_userconfig", join(scratch(), "npmrc"));
    vi.stubEnv("npm_config_globalconfig", join(scratch(), "npmrc"));
    // A test that needs a registry serves one, and lifts this.
    vi.stubEnv("npm_config_offline", "true");
    vi.stubEnv("GIT_CONFIG_GLOBAL", devNull);
    vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  });
  afterEach(() => {
    vi.unstubAllEnvs();
  });
}
