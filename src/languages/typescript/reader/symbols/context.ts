import type { TSTupleElement } from "oxc-parser";
import type { ApiSymbol, Signature } from "../../../../model/symbol.ts";
import type { Type } from "../../../../model/type.ts";
import type { Program } from "../names/program.ts";
import type { Entity, Scope } from "../names/scope.ts";
import type { Callable } from "./signatures.ts";

/** What is shared while one release is read. */
export interface Context {
  program: Program;
  /** Types, members, signatures and values all hold each other. These are for the code that they call to come back to. */
  typeOf(site: Site, node: TSTupleElement): Type;
  signatureOf(site: Site, node: Callable): Signature;
  /** An entity without a public path gets a stand-in, which `settle` replaces. */
  idOf(entity: Entity): string;
  /** Nothing for a type from elsewhere, or for one that is being read. */
  symbolAt(id: string): ApiSymbol | undefined;
}

/** Where a piece of syntax stands. */
export interface Site {
  context: Context;
  scope: Scope;
  /** The type parameters in sight. */
  variables: ReadonlyMap<string, Type>;
  /** How many signatures and generic types enclose it, within its symbol. */
  depth: number;
}
