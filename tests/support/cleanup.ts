// Test files share a process, so each leaves it as it found it.
import { afterAll, vi } from "vitest";
import { removeScratchFolders } from "./folders.ts";

const environment = { ...process.env };

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  Object.assign(process.env, environment);
  removeScratchFolders();
});
