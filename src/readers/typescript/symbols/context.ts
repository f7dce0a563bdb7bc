import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Type } from "../../../model/type.ts";
import type { Program } from "../names/program.ts";
import type { Entity, Scope } from "../names/scope.ts";

/** What is shared while one release is read. */
export interface Context {
  program: Program;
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
