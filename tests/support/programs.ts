// Programs that the tests need and npm does not have. They come from conda-forge, into .cache, on first use.
import { execFile, spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { lock } from "../../src/system/lock.ts";

const CACHE = resolve(import.meta.dirname, "../../.cache");

/** The path of `program` in a conda-forge environment of the given packages. */
export async function condaProgram(environment: string, program: string, packages: string[]) {
  const path = join(CACHE, environment, program);
  mkdirSync(join(CACHE, "conda"), { recursive: true });
  // Test files run side by side, and must not see half an environment.
  const unlock = await lock(join(CACHE, "conda"));
  try {
    if (existsSync(path)) return path;
    if (spawnSync("micromamba", ["--version"]).error) {
      throw new Error(`This test needs ${packages.join(" and ")}. Install micromamba, which gets it from conda-forge.`);
    }
    const options = ["--quiet", "--yes", "--prefix", join(CACHE, environment), "--channel", "conda-forge"];
    await promisify(execFile)("micromamba", ["create", ...options, ...packages]);
    return path;
  } finally {
    unlock();
  }
}

/** A user's environment with the current LTS of Node, and without what npm and the test runner pass down. */
export async function ltsEnvironment() {
  const node = process.version.startsWith("v24.")
    ? process.execPath
    : await condaProgram("node-24", "bin/node", ["nodejs=24"]);
  const passed =
    /^(VITEST|NODE_ENV$|BASE_URL$|MODE$|DEV$|PROD$|SSR$|TEST$|npm_(command|package|lifecycle|config_.*prefix))/;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !passed.test(name))),
    PATH: `${join(node, "..")}${delimiter}${process.env.PATH}`,
    ASTRO_TELEMETRY_DISABLED: "1",
    ASTRO_DISABLE_UPDATE_CHECK: "true",
    NO_COLOR: "1",
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };
}

/** Runs a script as GitHub does, and gives all that it prints. */
export function shell(script: string, cwd: string, env: NodeJS.ProcessEnv) {
  return new Promise<{ status: number | null; output: string }>((done) => {
    const child = execFile("bash", ["-e", "-c", script], { cwd, env, maxBuffer: 2 ** 28 }, (_, stdout, stderr) =>
      done({ status: child.exitCode, output: stdout + stderr }),
    );
  });
}
