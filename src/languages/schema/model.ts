import type { CustomResource } from "../../model/custom-resource.ts";
import type { Example, Operation } from "../../model/http.ts";
import type { ApiSymbol } from "../../model/symbol.ts";

/** A symbol, with what only schemas say of one. */
export interface SchemaSymbol extends ApiSymbol {
  operation?: Operation;
  customResource?: CustomResource;
  /** What pairs it with itself in another release, where its id does not: `GET /pets/{}`. */
  key?: string;
  /** A named schema that users meet only through others. It has a page, but its name and its coming are no change. */
  shared?: true;
  examples?: Example[];
}
