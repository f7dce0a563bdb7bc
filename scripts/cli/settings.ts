import { resolve } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../../src/config/load.ts";
import { log, showPath } from "./output.ts";

export interface ConfigFlags {
  config?: string;
  content?: string;
}

/**
 * The config with `--content` applied. A config that merely lies in the working folder is about its own content
 * folder, so it is set aside for any other, unless its packages are what is being ingested.
 */
export function configFor(flags: ConfigFlags, usesPackages = false): Config {
  const config = loadConfig(".", flags.config);
  const content = flags.content === undefined ? config.content : resolve(flags.content);
  if (!config.file || content === config.content || flags.config !== undefined || usesPackages) {
    return { ...config, content };
  }
  const file = showPath(config.file);
  if (config.site || config.check || !config.keepTexts) {
    log(`${file} is about another content folder, so it is not used. To use it, add --config ${file}`);
  }
  return { ...defaultConfig("."), content };
}
