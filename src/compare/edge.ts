import type { Notation } from "../model/notation.ts";
import type { Snapshot } from "../model/snapshot.ts";
import type { ApiSymbol, Direction, Member, Signature } from "../model/symbol.ts";
import { mapType, type Type } from "../model/type.ts";
import type { Relation } from "./answer.ts";
import type { Delta, DeltaOf, DeltaPlace } from "./delta.ts";
import type { Evidence } from "./evidence.ts";
import type { Successor, Verdict } from "./verdict.ts";

/** What a comparison asks of a language. */
export interface ComparedLanguage {
  notation: Notation;
  semantics: Semantics;
}

/**
 * What a language means by its API, and so what a change to it breaks. Without a hook, symbols are compared as they
 * are declared, and the rules' own verdicts stand.
 */
export interface Semantics {
  /** Which way an old type and a new one are assignable. */
  relate(before: Type, after: Type, edge: Edge): Relation;

  // Facts.
  /** Users only send and receive data, so that a type's shape counts and its name does not. */
  structural?: true;
  /** Where no result is declared, callers work whether or not they get a promise. */
  awaitIsOptional?: true;
  /** A static member is reached through the class alone, and is no part of its instances. */
  staticsAreSeparate?: true;
  /** `readonly` on what users pass in is only the package's promise to leave it alone. */
  readonlyBindsPackage?: true;
  /** Every method of an interface must be implemented, though none is marked as required. */
  interfaceMethodsAreRequired?: true;
  /** An attribute that is named as a constructor's parameter mostly holds what the user passed. */
  attributesHoldArguments?: true;
  /** Users can call a function that they cannot import, through its type. */
  unexportedAreCallable?: true;
  /** Functions are called through generated code, which takes their inputs as one argument, ahead of its options. */
  callsAreGenerated?: true;
  /** The name that stands in paths for a module that is itself a value. Nobody imports it. */
  moduleValueName?: string;
  /** The engine that `Packaging.runtime` is a range of, where it is one among `engines`. */
  runtimeEngine?: string;
  /** How the ranges of engines and peers compare. `keeps` is undefined where it cannot be told. */
  ranges?: {
    keeps(before: string, after: string): boolean | undefined;
    droppedMajors(before: string, after: string): string[];
  };
  /** The direct bases of a class that the language itself provides; undefined for any other. */
  builtInBases?(id: string): string[] | undefined;
  /** Whether a class has a member from a built-in base, even where it does not declare it. */
  inheritsBuiltIn?(symbol: ApiSymbol, member: string, snapshot: Snapshot): boolean;
  /** Whether a class has a member that is marked as not for users. */
  hidesMember?(symbol: ApiSymbol, member: string): boolean | undefined;
  /** Whether users need give none of a type's fields. */
  isPartial?(symbol: ApiSymbol): boolean | undefined;
  /** Whether a result type means that there is none. By default, `null` does. */
  isVoid?(type: Type): boolean;
  /** Whether new options are to a union what values are to an enum. */
  areVariants?(added: Type, union: Type, edge: Edge): boolean;

  /** Whether a release's users compile against its types, so that a break of those alone counts against the version. */
  promisesTypes?(snapshot: Snapshot): boolean;

  // Finding deltas.
  /** In place of comparing each symbol with its match. */
  apiDeltas?(edge: Edge): Delta[];
  /** Whether two names of one licence, or of several, may mean the same. By default, only equal ones do. */
  isSameLicense?(before: string, after: string): boolean;
  /** In place of `wholeTypeDeltas`. */
  typeDeltas?(place: DeltaPlace, before: Type, after: Type, edge: Edge): Delta[];
  /** In place of `overloadDeltas`. */
  signatureDeltas?(place: DeltaPlace, before: Signature[], after: Signature[], edge: Edge): Delta[];
  /** In the language's own modifiers, whatever became of the symbol's kind. */
  modifierDeltas?(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol): Delta[];
  /** In what a framework knows a symbol by. */
  identityDeltas?(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol): Delta[];
  /** Where one thing can be declared in several ways: both sides in the same way, and the edge as their users see it. */
  comparableSymbols?(old: ApiSymbol, next: ApiSymbol, edge: Edge): [ApiSymbol, ApiSymbol, Edge];
  comparableMembers?(old: Member, next: Member, direction: Direction): [Member, Member];
  /** Of a symbol's paths that came or went, those that speak for the rest. */
  leadingPaths?(paths: string[], snapshot: Snapshot): string[];
  /** Whether a base says nothing that the symbol's members do not. */
  ignoresBase?(symbol: ApiSymbol, base: Type, edge: Edge): boolean;

  // Judging them.
  /** The verdict on a lost symbol or path, where it is no plain removal. */
  judgeRemoval?(delta: DeltaOf<"symbol" | "path">, edge: Edge): Verdict | undefined;
  /** In place of `symbolSuccessor`. */
  findSuccessor?(old: ApiSymbol, edge: Edge): Successor<ApiSymbol> | undefined;
  /** What to change in a rule's verdict. `judge` tells what the rules make of another delta. */
  amend?(verdict: Verdict, delta: Delta, judge: (other: Delta) => Verdict | undefined): Partial<Verdict> | undefined;
  /** How much an amended verdict matters: whether only a type checker objects, and whether its subject is internal. */
  weigh?(verdict: Verdict, delta: Delta, edge: Edge): Pick<Verdict, "breaks" | "internal"> | undefined;

  // Naming symbols.
  /** What titles leave out of paths. By default, the namespace that all symbols share. */
  rootNamespace?(edge: Edge): string;
  /** What to call a symbol whose path would not tell what it is. */
  ownName?(symbol: ApiSymbol): string | undefined;
  /** A name or a type as people write it, where ids have escapes or made-up parts. */
  display?(text: string, edge: Edge): string;
  /** What a symbol is, where its kind would mislead. */
  nounOf?(symbol: ApiSymbol): string | undefined;
  /** What written notes may call a symbol, given the last parts of its paths. */
  proseNames?(symbol: ApiSymbol, names: string[]): string[];
  /** The word that a symbol's file has for it, where that is not the end of its name. */
  nameInFile?(symbol: ApiSymbol): string | undefined;
  /** Matches the lines that declare a name, as against those that use one. */
  declarationLine?: RegExp;
  /** See `DeltaPlace.spaced`. */
  isSpaced?(symbol: ApiSymbol): boolean;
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
  /** Second names that now lead to another symbol than the one that they led to became. */
  redirects: [path: string, old: ApiSymbol, next: ApiSymbol][];
  /** The new symbols that none of the old ones became. */
  arrivals: ApiSymbol[];
  oldFamilies: ReadonlySet<string>;
  newFamilies: ReadonlySet<string>;
  evidence: Evidence;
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
