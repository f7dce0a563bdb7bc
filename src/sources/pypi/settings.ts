import { existsSync, readFileSync } from "node:fs";
import { devNull, homedir } from "node:os";
import { delimiter, join } from "node:path";
import { parseIni } from "../../system/ini.ts";
import { skimText } from "../../system/text.ts";
import { readUvIndexes } from "./uv.ts";

/** What pip has been told about reaching its indexes. URLs may hold credentials. */
export interface PipSettings {
  indexes: string[];
  /** The path of a bundle of CA certificates. */
  cert?: string;
  proxy?: string;
  /** Hosts, with or without a port, whose certificate is not checked. */
  trustedHosts: string[];
  retries: number;
  timeoutSeconds: number;
}

/** Later sections override earlier ones, whichever file they are in. */
const SECTIONS = ["global", "install", "download"];

export function pipSettings(
  env: NodeJS.ProcessEnv = process.env,
  platform: string = process.platform,
  folder = ".",
): PipSettings {
  const inFiles = new Map(configFiles(env, platform).flatMap(readConfig));
  const setting = (...keys: string[]): string | undefined =>
    [
      ...keys.map((key) => env[`PIP_${key.toUpperCase().replaceAll("-", "_")}`]),
      ...SECTIONS.toReversed().flatMap((section) => keys.map((key) => inFiles.get(`${section}.${key}`))),
    ]
      .map((value) => value?.trim().replace(/^(["'])(.*)\1$/, "$2"))
      .find(Boolean);
  const list = (key: string): string[] => setting(key)?.split(/\s+/) ?? [];
  const number = (...keys: string[]): number | undefined => {
    const value = Number(setting(...keys));
    return value >= 0 ? value : undefined;
  };
  const uv = readUvIndexes(folder, env);
  const main = setting("index-url", "pypi-url") ?? uv.main ?? "https://pypi.org/simple";
  return {
    indexes: /^(1|y|yes|t|true|on)$/i.test(setting("no-index") ?? "")
      ? []
      : [main, ...list("extra-index-url"), ...uv.extra],
    cert: setting("cert") ?? (env.REQUESTS_CA_BUNDLE || env.CURL_CA_BUNDLE || undefined),
    proxy: setting("proxy"),
    trustedHosts: list("trusted-host"),
    retries: number("retries") ?? 5,
    timeoutSeconds: number("timeout", "default-timeout") || 15,
  };
}

/** The files that pip reads, weakest first: the machine's, the user's, the environment's, and PIP_CONFIG_FILE. */
function configFiles(env: NodeJS.ProcessEnv, platform: string): string[] {
  const named = env.PIP_CONFIG_FILE;
  if (named === devNull || named === "nul") return [];
  const { machine, user } = configFolders(env, platform);
  const active = env.VIRTUAL_ENV || env.CONDA_PREFIX;
  const folders = [...machine, ...(named && existsSync(named) ? [] : user), ...(active ? [active] : [])];
  const files = folders.map((folder) => join(folder, platform === "win32" ? "pip.ini" : "pip.conf"));
  return [...files, ...(named ? [named] : [])].filter(existsSync);
}

function configFolders(env: NodeJS.ProcessEnv, platform: string): { machine: string[]; user: string[] } {
  const home = (platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  if (platform === "win32") {
    return {
      machine: [join(env.ALLUSERSPROFILE || "C:\\ProgramData", "pip")],
      user: [join(home, "pip"), join(env.APPDATA || join(home, "AppData", "Roaming"), "pip")],
    };
  }
  if (platform === "darwin") {
    const support = join(home, "Library", "Application Support", "pip");
    return {
      machine: ["/Library/Application Support/pip"],
      user: [join(home, ".pip"), existsSync(support) ? support : join(home, ".config", "pip")],
    };
  }
  return {
    machine: [...(env.XDG_CONFIG_DIRS || "/etc/xdg").split(delimiter).map((folder) => join(folder, "pip")), "/etc"],
    user: [join(home, ".pip"), join(env.XDG_CONFIG_HOME || join(home, ".config"), "pip")],
  };
}

/** The settings of one file, keyed `section.name`, and without the comments that people write after a value. */
function readConfig(path: string): [string, string][] {
  const sections = parseIni(skimText(readFileSync(path)).replace(/[ \t][#;].*/g, ""));
  return [...sections].flatMap(([section, values]) =>
    [...values].map(([key, value]): [string, string] => [
      `${section}.${key.replace(/^--/, "").toLowerCase().replaceAll("_", "-")}`,
      value,
    ]),
  );
}
