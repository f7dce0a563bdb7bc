import type { Files } from "../model/release.ts";

/** How a language's packages are named, laid out and published. */
export interface Ecosystem {
  /** The scheme of its registry in a source, as in `pypi:NAME`. */
  registry?: string;
  /** Any of these makes a folder a project. */
  projectFiles: readonly string[];
  /** Other languages' projects hold those files too, for their tools, so they count only where nothing else does. */
  sharesProjectFiles?: true;
  /** A release is the project as built: its `dist` or `build` is part of it, and its archive is no sdist. */
  shipsBuild?: true;
  /** Any of these makes a folder a package, which is imported by the folder's name. */
  packageFiles?: readonly string[];
  /** The files that can be imported with no project around them. */
  looseModules?: RegExp;
  /** The names that stay as written, since case and punctuation tell packages apart. Any other becomes its slug. */
  exactNames?: RegExp;
  /** Where a project states its version. The pattern ends with it, and its first group is all that comes before. */
  versionFile?: { name: string; pattern: RegExp };
  /** Its own spelling of a version, if it has one for it. */
  spellVersion?(version: string): string | null;
}

/** What a registry's packages mean by a dependency. */
export interface DependencyRules {
  /** The package that is asked of the registry, and which of its versions will do. None for a path or a URL. */
  parse(name: string, range: string): { name: string; admits(version: string): boolean } | undefined;
  /** What the user's tools have installed for a folder. `folder` is where its own dependencies are looked for. */
  findInstalled(name: string, folder: string): { version: string; files: Files; folder: string } | undefined;
}
