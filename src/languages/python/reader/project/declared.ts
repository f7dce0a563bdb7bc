import type { Files } from "../../../../model/release.ts";
import type { Dependency } from "../../../../model/snapshot.ts";
import { parseIni } from "../../../../system/ini.ts";
import { skimText } from "../../../../system/text.ts";

/** What one file says of a project. A missing field is one that it leaves open, for the next file to answer. */
export interface Declared {
  name?: string;
  version?: string;
  summary?: string;
  /** An SPDX expression. */
  licenseExpression?: string;
  /** A name or a whole text. */
  license?: string;
  classifiers?: string[];
  runtime?: string;
  dependencies?: Dependency[];
  /** The commands that entry points make. */
  commands?: string[];
  /** The paths of files that are installed as commands. */
  scripts?: string[];
  links?: [label: string, url: string][];
  readme?: Readme;
  /** Folders that hold top-level packages and modules. */
  roots?: string[];
  /** Packages that stand in a folder of another name, or outside the roots. */
  mounts?: [name: string, path: string][];
  /** Dotted names or patterns of what is installed, each with all that is in it. */
  include?: string[];
  /** Patterns of the packages that are not installed. */
  exclude?: string[];
  /** The build takes every package that it finds, not only the one that is named after the project. */
  findsPackages?: true;
}

export interface Readme {
  text: string;
  /** A content type or a file name. */
  format?: string;
}

/** Takes each field from the first that has it. */
export function firstDeclared(sources: readonly Declared[]): Declared {
  const known = sources.flatMap((source) => Object.entries(source).filter(([, value]) => value !== undefined));
  return Object.fromEntries(known.reverse());
}

/** A path as a project file writes it (`./src/`), as a path among the release's files. */
export function normalizePath(...parts: string[]): string {
  return parts
    .flatMap((part) => part.trim().split(/[\\/]/))
    .filter((part) => part !== "" && part !== ".")
    .join("/");
}

export function textAt(files: Files, path: string | undefined): string | undefined {
  const bytes = path === undefined ? undefined : files.get(normalizePath(path));
  return bytes && skimText(bytes);
}

/** The texts of several files as one, or nothing if one of them is missing. */
export function textsAt(files: Files, paths: readonly string[] | undefined): string | undefined {
  const texts = paths?.map((path) => textAt(files, path));
  return texts?.length && !texts.includes(undefined) ? texts.join("\n") : undefined;
}

export function readmeAt(files: Files, paths: readonly string[] | undefined, format?: string): Readme | undefined {
  const text = textsAt(files, paths);
  return text === undefined ? undefined : { text, format: format ?? paths?.[0] };
}

/** The commands that a file in the format of entry_points.txt declares. */
export function commandsIn(entryPoints: string): string[] {
  const groups = parseIni(entryPoints, /=/);
  return ["console_scripts", "gui_scripts"].flatMap((group) => [...(groups.get(group)?.keys() ?? [])]);
}
