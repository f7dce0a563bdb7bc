import { dirname, join } from "node:path";
import Config from "@npmcli/config";
// @ts-expect-error The published types cover only the package's main entry.
import npmDefinitions from "@npmcli/config/lib/definitions/index.js";
import type { Options } from "pacote";
import { Problem } from "../../model/problem.ts";
import { withoutCredentials } from "../credentials.ts";

export interface NpmSettings {
  /** For pacote. Holds credentials. */
  options: Options;
  /** The address of the package's registry, fit to be shown. */
  registry: string;
  /** The user has told npm to stay off the network. */
  offline: boolean;
}

/** The settings that npm itself would use for a package in a folder: its `.npmrc` files and `npm_config_*` variables. */
export async function npmSettings(name: string, folder: string): Promise<NpmSettings> {
  const flat = await flatConfig(folder);
  const scope = name.startsWith("@") ? name.split("/")[0] : undefined;
  const setting = flat[`${scope}:registry`] ?? flat[`${flat.scope}:registry`] ?? flat.registry;
  const url = URL.parse(String(setting));
  // An `@` in a path other than before a scope means that a password was cut at a `/`. None of it may be shown.
  if (!url || !/^https?:$/.test(url.protocol) || /[^/]@/.test(url.pathname + url.search + url.hash)) {
    throw new Problem(
      `The registry for ${name} in npm's settings is not a valid URL.`,
      "Check it with: npm config get registry",
    );
  }
  return {
    // npm's own cache is left alone, and a release is never hidden for being new.
    options: { ...flat, cache: undefined, before: undefined, offline: false, preferOffline: false, preferOnline: true },
    registry: url.origin + url.pathname.replace(/\/*$/, "/"),
    offline: flat.offline === true,
  };
}

async function flatConfig(cwd: string): Promise<Record<string, unknown>> {
  const beside = process.platform === "win32" ? "." : "../lib";
  const npmPath = join(dirname(process.execPath), beside, "node_modules/npm");
  // Loading writes to the environment that it is given.
  const config = new Config({ ...npmDefinitions, npmPath, cwd, argv: [], env: { ...process.env } });
  try {
    await config.load();
    return config.flat;
  } catch (error) {
    const cause = withoutCredentials((error as Error).message).replace(/\.$/, "");
    throw new Problem(`npm's settings cannot be read: ${cause}.`, "Check them with: npm config list");
  }
}
