import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { Problem } from "../model/problem.ts";
import type { Policy } from "../notes/gate/policy.ts";
import { decodeText } from "../system/text.ts";
import type { Appearance } from "./appearance.ts";
import type { DocsConfig } from "./docs.ts";
import { parseConfig } from "./parse.ts";

export interface PackageConfig {
  sources: string[];
  name?: string;
  pre: boolean;
  /** Absolute. */
  changelog?: string;
  /** `github:OWNER/REPOSITORY`. */
  releases?: string;
  /** The source of its Unreleased page. */
  unreleased?: string;
}

export interface Config {
  /** The file that it was read from, if any. */
  file?: string;
  /** What the paths in its sources are relative to. */
  folder: string;
  packages: PackageConfig[];
  /** Absolute. */
  content: string;
  keepTexts: boolean;
  /** Groups of packages, by name, that each offer one API. */
  twins?: string[][];
  references?: "inside" | "local" | "remote";
  /** Its folder is absolute. */
  docs?: DocsConfig;
  check?: Policy;
  /** The path of its logo is absolute. */
  site?: Appearance & { url?: string; base?: string };
}

const FILE_NAMES = ["changebook.config.yaml", "changebook.config.yml"];

export function defaultConfig(folder: string): Config {
  return { folder: resolve(folder), packages: [], content: resolve(folder, "content"), keepTexts: true };
}

/** The config at `explicitPath`, else the one in the folder, else the defaults. */
export function loadConfig(folder: string, explicitPath?: string): Config {
  const file = explicitPath === undefined ? findConfig(folder) : resolve(folder, explicitPath);
  if (file === undefined) return defaultConfig(folder);
  const shown = explicitPath ?? relative(folder, file);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Problem(`${shown}: there is no such file.`, "Give --config the path of a changebook.config.yaml.");
  }

  const parsed = parseConfig(decodeText(readFileSync(file), shown), shown);
  const { packages = [], content, keepTexts, references, twins, docs, check, site } = parsed;
  const defaults = defaultConfig(dirname(file));
  return {
    file,
    folder: defaults.folder,
    packages: packages.map(({ source, sources = [], name, pre = false, changelog, releases, unreleased }) => ({
      sources: source === undefined ? sources : [source],
      name,
      pre,
      releases,
      unreleased,
      changelog: changelog && resolve(defaults.folder, changelog),
    })),
    content: content === undefined ? defaults.content : resolve(defaults.folder, content),
    keepTexts: keepTexts ?? defaults.keepTexts,
    references,
    twins,
    docs: docs && { ...docs, folder: resolve(defaults.folder, docs.folder) },
    check,
    site: site?.logo === undefined ? site : { ...site, logo: resolve(defaults.folder, site.logo) },
  };
}

function findConfig(folder: string): string | undefined {
  const found = FILE_NAMES.map((name) => resolve(join(folder, name))).filter(existsSync);
  if (found.length > 1) {
    throw new Problem(`There is both a ${FILE_NAMES.join(" and a ")}.`, "Remove one, or choose one with --config.");
  }
  return found[0];
}
