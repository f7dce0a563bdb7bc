import type { PatchFile } from "../../../model/patch.ts";
import type { Unit } from "./units.ts";

/** What is known of a generator's declaration files without seeing them. */
export interface FragmentDialect {
  recognises(files: PatchFile[]): boolean;
  /** The package by which the dialect of whole releases knows them. */
  runtime: string;
  /** The imports that all its files have. */
  imports: string;
  /** The namespace in which users find a file's exports. Nothing for a file that is not public. */
  namespaceOf(path: string): string[] | undefined;
  /** The first line of the type that has these members. */
  headerOf(path: string, members: Unit[]): string | undefined;
  /** The unseen namespaces around these new declarations, each given by as much of its path as is seen. */
  scopeOf(paths: string[], files: PatchFile[]): string[] | undefined;
  /** What the generator always writes beside these declarations. */
  implied(declarations: Unit[]): string;
}
