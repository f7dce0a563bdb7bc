import type { ApiSymbol } from "../../model/symbol.ts";

/** A symbol, with what only Pulumi says of one, in its schemas and in its SDKs. */
export interface PulumiSymbol extends ApiSymbol {
  /** A resource's type token. */
  token?: string;
  /** The tokens of resources whose state this one takes over, sorted. */
  tokenAliases?: string[];
}
