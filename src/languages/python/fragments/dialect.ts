import type { PatchFile } from "../../../model/patch.ts";
import type { Rebuilt } from "./block.ts";

/** The docstring of a definition that only stands in for an unseen one. */
export const STAND_IN = "changebook: unseen";

/** Text to add to files on one side or both, by path. A file that is not there is made. */
export type Supply = (path: string, text: string, side?: "before" | "after") => void;

/** What is known of a generator's files without seeing them. */
export interface FragmentDialect {
  recognises(files: PatchFile[]): boolean;
  /** Names the blocks whose first lines are unseen. */
  name(module: Rebuilt): void;
  /** Adds to a module what the generator always writes. */
  fill(module: Rebuilt): void;
  /** Adds the unseen modules and exports that the seen ones imply. */
  supply(modules: Rebuilt[], supply: Supply): void;
}
