import type { Namespace } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Program } from "./names/resolve.ts";
import type { ClassDefinition } from "./names/scope.ts";
import type { Context } from "./symbols/context.ts";

/** The plain reading of a release, which a dialect may change. It replaces symbols, since they share their parts. */
export interface Draft {
  symbols: Map<string, ApiSymbol>;
  namespaces: Map<string, Namespace>;
  /** The definition of each symbol that is a class. */
  classes: ReadonlyMap<string, ClassDefinition>;
  context: Context;
  /** The top-level modules of other distributions that a dialect knows, so that they need not be read. */
  known: Set<string>;
}

/** What is known of a generator or framework. */
export interface PythonDialect {
  /** Whether the release is written in it. */
  recognises(program: Program): boolean;
  /** The markup of the release's docstrings, where the dialect knows it. */
  markupOf(program: Program): "markdown" | undefined;
  refine(draft: Draft): void;
}
