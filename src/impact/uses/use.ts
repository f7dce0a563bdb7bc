// One thing that a line does with one part of the API.
import type { Member } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import type { Address } from "../address.ts";
import type { Argument, Expression, Of, Role, Routine, Spot } from "../form.ts";
import type { Match } from "../resolve/arguments.ts";
import type { Context, Meaning } from "../resolve/meaning.ts";

export type Act =
  /** It names a symbol or a namespace. `spelled`: the line itself spells the path, and no import does it for it. */
  | { kind: "name"; path: string; spelled?: true; role?: Role }
  /** It imports a whole module, by `require` or not. */
  | { kind: "load"; path: string; required?: true }
  | { kind: "instantiate"; typeArguments: number }
  | { kind: "read"; member?: Member; role?: Role; next?: string; onClass?: true; inherited?: true }
  | { kind: "write"; inherited?: true }
  /** It gets a value whose type is the alias at the address. */
  | { kind: "receive"; role?: Role }
  /** It reaches for a member that the class does not declare. */
  | { kind: "stray" }
  /** `taken`: how the new release takes the call. `above`: a subclass calls its base's constructor. */
  | { kind: "call"; taken?: Match; role?: Role; next?: string; awaited?: true; above?: true }
  /** It gives an input. `lands`: the parameter that the argument goes to in the new release. */
  | { kind: "pass"; by: "position" | "name"; written?: string; member: Member; lands?: Member; fresh?: true }
  /** The value of an input, or a part of that value. `type` is the old one. */
  | { kind: "supply"; values: Meaning[]; type?: Type }
  | { kind: "omit"; partial?: true }
  | { kind: "extend" }
  /** A subclass defines a member. At a parameter's address, `declares` says whether it has that parameter. */
  | { kind: "override"; routine?: Routine; declares?: "required" | "optional" | "no" }
  /** A subclass does not define a member. `promised`: it inherits nothing. */
  | { kind: "lack"; promised?: true }
  /** It tests for a class, or for a value of an enum. */
  | { kind: "test" };

export interface Site extends Spot {
  doubted?: true;
  /** Where the value is written, if not here. */
  origin?: Spot;
  /** Present where an edit to this alone would reach nothing but the package. */
  written?: Written;
}

export type Written =
  | { kind: "name"; expression: Expression }
  | { kind: "key"; record: Of<"record">; name: string }
  /** `match` and `next` are how the old release and the new one take the call. */
  | { kind: "argument"; argument: Argument; given: Argument[]; match: Match; next?: Match }
  | { kind: "document"; value: Expression; spelling?: Expression["spelling"] };

export type Use = Act & { address: Address };

export interface Search extends Context {
  found(site: Site, at: Address[], act: Act): void;
  /** The steps from an address to those directly within it that have changes. */
  changedWithin(address: Address): Iterable<string>;
}

export function siteOf({ file, line, guarded }: Spot & { guarded?: true }, doubted?: unknown): Site {
  return { file, line, doubted: guarded || doubted ? true : undefined };
}

export function doubt(site: Site, doubted: unknown): Site {
  return doubted ? { ...site, doubted: true } : site;
}
