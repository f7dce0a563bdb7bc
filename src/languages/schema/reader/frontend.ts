import { Problem } from "../../../model/problem.ts";
import type { Namespace, Packaging } from "../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Library } from "./documents.ts";
import { locateText } from "./resolver.ts";

/** What the code of one format makes of its documents. */
export interface Frontend {
  symbols: ApiSymbol[];
  /** Those that have something to say. The others follow from the symbols. */
  namespaces?: Namespace[];
  packaging: Packaging;
}

/** A document that parses, but is not what its format asks. `near` is text on the line at fault. */
export function malformed(library: Library, file: string, near: string, cause: string): Problem {
  const line = locateText(library, file, near).slice(file.length);
  return new Problem(
    `${library.shown(file)}${line}: ${cause}.`,
    "Correct the file, or get it again if it was cut short.",
  );
}
