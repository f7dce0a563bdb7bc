import type { Notation } from "../model/notation.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol } from "../model/symbol.ts";
import { mapType, type Type } from "../model/type.ts";
import type { Relation } from "./answer.ts";

/** What a comparison asks of a language. */
export interface ComparedLanguage {
  notation: Notation;
  semantics: Semantics;
}

/** What a language means by its API, and so what a change to it breaks. */
export interface Semantics {
  /** Which way an old type and a new one are assignable. */
  relate(before: Type, after: Type, edge: Edge): Relation;
}

/** Two releases, and which of their symbols are the same one. */
export interface Edge {
  language: ComparedLanguage;
  before: Snapshot;
  after: Snapshot;
  /** An old symbol's id → the new symbol that one of its paths leads to. */
  matches: ReadonlyMap<string, ApiSymbol>;
  /** Old id → new id, for the symbols whose id changed. */
  moved: ReadonlyMap<string, string>;
  /** New symbols whose path was another name of an old symbol, with that symbol. */
  splits: [old: ApiSymbol, next: ApiSymbol][];
  /** The new symbols that none of the old ones became. */
  arrivals: ApiSymbol[];
  oldFamilies: ReadonlySet<string>;
  newFamilies: ReadonlySet<string>;
}

export function relate(before: Type, after: Type, edge: Edge): Relation {
  return edge.language.semantics.relate(before, after, edge);
}

/** An old type with its references under their new ids. */
export function carriedOver(type: Type, edge: Edge): Type {
  if (edge.moved.size === 0) return type;
  return mapType(type, (part) =>
    part.kind === "reference" ? { ...part, id: edge.moved.get(part.id) ?? part.id } : part,
  );
}
