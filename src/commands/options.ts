// The options that several commands share. They are named as the command line's flags are.
import { resolve } from "node:path";
import { type Config, defaultConfig, loadConfig } from "../config/load.ts";
import { showPath } from "./messages.ts";

export interface CommandOptions {
  /** The working folder, which relative paths start from. */
  folder: string;
  /** Takes one line of progress, or a warning. */
  log(line: string): void;
  package?: string;
  config?: string;
  content?: string;
}

/**
 * The config with `content` applied. A config that merely lies in the working folder is about its own content
 * folder, so it is set aside for any other, unless the command goes by its packages.
 */
export function resolveConfig(options: CommandOptions, usesPackages = false): Config {
  const { folder, log } = options;
  const config = loadConfig(folder, options.config);
  const content = options.content === undefined ? config.content : resolve(folder, options.content);
  if (!config.file || content === config.content || options.config !== undefined || usesPackages) {
    return { ...config, content };
  }
  const file = showPath(config.file, folder);
  if (config.site || config.docs || config.check || config.twins || config.references || !config.keepTexts) {
    log(`${file} is about another content folder, so it is not used. To use it, add --config ${file}`);
  }
  return { ...defaultConfig(folder), content };
}
