import type { Credential } from "../model/http.ts";
import type { Dependency, ModuleFormat, Peer, Subpath } from "../model/snapshot.ts";
import type {
  ApiSymbol,
  Generic,
  Member,
  MemberKind,
  Signature,
  Stability,
  SymbolKind,
  Value,
} from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import { type DeltaPlace, nestedSubject } from "./place.ts";

export type { DeltaPlace };

export type FacetState<T> = { state: "known"; value: T } | { state: "absent" } | { state: "unknown" };

/** What can differ in a symbol, a member or a parameter, and the value of each side. */
export interface ApiFacets {
  symbol: ApiSymbol;
  /** One of the public paths of a symbol that both releases have. */
  path: string;
  /** The symbol that a name leads to, by another of its paths. */
  target: string;
  member: Member;
  parameter: Member;
  overload: Signature;
  deprecatedOverload: Signature;
  base: Type;
  kind: SymbolKind | MemberKind;
  type: Type;
  required: true;
  value: Value;
  /** Among the positional parameters, from 0. */
  position: number;
  passing: NonNullable<Member["passing"]>;
  async: true;
  static: true;
  readonly: true;
  abstract: true;
  protected: true;
  /** At one of its paths, a symbol is no value. */
  typeOnly: true;
  construction: "abstract" | "protected" | "private";
  generics: Generic[];
  secret: true;
  wireName: string;
  environment: string[];
  token: { name: string; aliases?: string[] };
  tokenAlias: string;
  docs: string;
  deprecated: string;
  stability: Stability;
  /** The value of the keyword that `DeltaPlace.constraint` names. */
  constraint: string;
  replaces: true;
  security: Credential[][];
  servers: string[];
  /** Something that requests must spell out: a scope, a plural, a parameter's style. */
  address: [name: string, value: string];
  /** Something that only generated clients see: an operation's id or tag. */
  label: [name: string, value: string];
  served: boolean;
  storage: true;
  feature: string;
}

/** What can differ outside any symbol. */
export interface PackageFacets {
  namespaceDeprecated: string;
  /** All the requirements on one package, for one extra or for none. */
  dependency: Dependency[];
  extra: string;
  runtime: string;
  license: string;
  command: string;
  peer: Peer;
  /** The versions of Node, or of another tool, that an npm package supports. */
  engine: { name: string; range: string };
  format: ModuleFormat;
  subpath: Subpath;
  /** Files that could be imported by their paths. */
  deepImports: string[];
}

export type Facets = ApiFacets & PackageFacets;
export type Facet = keyof Facets;

export interface DeltaOf<F extends Facet> {
  subject: string;
  facet: F;
  before: FacetState<Facets[F]>;
  after: FacetState<Facets[F]>;
  place: F extends keyof ApiFacets ? DeltaPlace : undefined;
}

export type Delta = { [F in Facet]: DeltaOf<F> }[Facet];

export const UNKNOWN: FacetState<never> = { state: "unknown" };

export function side<T>(value: T | undefined): FacetState<T> {
  return value === undefined ? { state: "absent" } : { state: "known", value };
}

export function known<T>(one: FacetState<T>): T | undefined {
  return one.state === "known" ? one.value : undefined;
}

/** The value that came, where it is known not to have been there before. */
export function gained<T>({ before, after }: { before: FacetState<T>; after: FacetState<T> }): T | undefined {
  return before.state === "absent" ? known(after) : undefined;
}

/** The value that went, where it is known to be there no longer. */
export function lost<T>({ before, after }: { before: FacetState<T>; after: FacetState<T> }): T | undefined {
  return after.state === "absent" ? known(before) : undefined;
}

/** Both values, where both are known. */
export function both<T>({ before, after }: { before: FacetState<T>; after: FacetState<T> }): [T, T] | undefined {
  return before.state === "known" && after.state === "known" ? [before.value, after.value] : undefined;
}

export function deltaAt<F extends keyof ApiFacets>(
  place: DeltaPlace,
  facet: F,
  before: FacetState<Facets[F]>,
  after: FacetState<Facets[F]>,
): Delta {
  const subject = place.nested
    ? nestedSubject(place)
    : [place.path, place.member?.name, place.parameter?.name].filter((part) => part !== undefined).join(".");
  return { subject, facet, before, after, place } as Delta;
}

/** One delta where two plain values differ, else none. */
export function differing<F extends keyof ApiFacets>(
  place: DeltaPlace,
  facet: F,
  before: Facets[F] | undefined,
  after: Facets[F] | undefined,
): Delta[] {
  const same = before === after || JSON.stringify(before) === JSON.stringify(after);
  return same ? [] : [deltaAt(place, facet, side(before), side(after))];
}
