import type { Files } from "../../../model/release.ts";
import type { Namespace, Packaging } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

/** The plain reading of a release, which a dialect may change. It replaces symbols, since they share their parts. */
export interface Draft {
  /** The namespace of the main entry point. */
  root: string;
  symbols: Map<string, ApiSymbol>;
  namespaces: Map<string, Namespace>;
  packaging: Packaging;
  files: Files;
}

/** What is known of a generator or framework. It leaves alone a release that is not written in it. */
export type TypeScriptDialect = (draft: Draft) => void;
