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
  /** Its own spelling of a version, if it has one for it. */
  spellVersion?(version: string): string | null;
}
