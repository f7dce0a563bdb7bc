import type { CustomResource } from "../../model/custom-resource.ts";
import type { Operation } from "../../model/http.ts";
import type { ApiSymbol } from "../../model/symbol.ts";

/** A symbol, with what only schemas say of one. */
export interface SchemaSymbol extends ApiSymbol {
  operation?: Operation;
  customResource?: CustomResource;
}
