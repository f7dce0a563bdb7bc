import type { ApiSymbol } from "../../model/symbol.ts";

/** A symbol, with what only TypeScript says of one. */
export interface TypeScriptSymbol extends ApiSymbol {
  /** The paths by which only its type is exported, though it is a value too. Sorted. */
  typeOnly?: string[];
  /** Why `new` cannot be used on a class. */
  construction?: "abstract" | "protected" | "private";
  /** The names of members that are there, but marked as not for users. */
  internal?: string[];
  /** The names of a class's private members, as far as they are known. */
  privates?: string[];
  /** A class that is written as a function, so that it can be called without `new`. */
  callable?: true;
  /** Its JavaScript may give it more members than were seen. */
  dynamic?: true;
  /** Users only ever pass part of it, as `Partial<…>`, so they need give none of its fields. */
  partial?: true;
  /** Nothing public takes or gives it, so its direction is `both` only for want of knowing. */
  unreached?: true;
}
