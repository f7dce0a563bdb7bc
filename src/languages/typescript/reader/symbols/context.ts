import type { ParamPattern, TSTupleElement, TSTypeAnnotation, TSTypeParameterDeclaration } from "oxc-parser";
import type { Signature } from "../../../../model/symbol.ts";
import type { Type } from "../../../../model/type.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import type { Ask } from "../checker.ts";
import type { Program } from "../names/program.ts";
import type { Entity, Scope } from "../names/scope.ts";
import type { Parse } from "../syntax.ts";

export interface Callable {
  params: ParamPattern[];
  typeParameters?: TSTypeParameterDeclaration | null;
  returnType?: TSTypeAnnotation | null;
  async?: boolean;
  generator?: boolean;
}

/** What is shared while one release is read. */
export interface Context {
  program: Program;
  parse: Parse;
  ask: Ask;
  /** Notes that the API is built on a type of a package that is not loaded. */
  want(type: Type): void;
  /** Notes the module that such a type's id stands for. */
  noteForeign(id: string, specifier: string, importer: string): void;
  /** Types, members, signatures and values all hold each other. These are for the code that they call to come back to. */
  typeOf(site: Site, node: TSTupleElement): Type;
  signatureOf(site: Site, node: Callable): Signature;
  /** An entity without a public path gets a stand-in, which `settle` replaces. */
  idOf(entity: Entity): string;
  /** Nothing for a type from elsewhere, or for one that is being read. */
  symbolAt(id: string): TypeScriptSymbol | undefined;
}

/** Where a piece of syntax stands. */
export interface Site {
  context: Context;
  scope: Scope;
  /** The type parameters in sight. */
  variables: ReadonlyMap<string, Type>;
  /** How many signatures and generic types enclose it, within its symbol. */
  depth: number;
  /** It is the checker's answer, about which nothing more is asked. */
  isAnswer?: true;
}
