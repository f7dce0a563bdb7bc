import type { ApiSymbol } from "../../model/symbol.ts";

/** A symbol, with what only Python says of one. */
export interface PythonSymbol extends ApiSymbol {
  /** Its constructor is made from its fields, as a dataclass's is. */
  record?: true;
}
