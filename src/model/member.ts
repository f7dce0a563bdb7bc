// Members and types, each of which holds the other. Import them from `symbol.ts` and `type.ts`.
// Everything here is plain JSON data, and is stored as it stands. A fact that does not hold is left out: flags are
// `true` or missing, and lists are never empty, except where a comment says so.
import type { Constraints } from "./constraints.ts";
import type { Carriage, Example } from "./http.ts";

/** Which way values flow: from the user to the API, back, or both. */
export type Direction = "input" | "output" | "both";

export type Stability = "alpha" | "beta" | "experimental";

/** What namespaces, symbols and members can all say of themselves. */
export interface Described {
  /** Markdown, whatever the source's markup was. Untrusted. */
  docs?: string;
  /** The author's message as Markdown, or the empty string for none. */
  deprecated?: string;
  stability?: Stability;
  /** It is a shim: its code only hands what it gets to the parameter, method or function of this name. */
  forwardsTo?: string;
  /** The package marks it, or treats it, as not meant for users. */
  markedInternal?: true;
  /** Only type checkers see it: nothing is known to bind it when the program runs. */
  declaredOnly?: true;
}

/** A default, or the value of a constant. */
export interface Value {
  /** As source code, or for a schema as JSON, in normalised spelling, so that equal values have equal texts. */
  text: string;
  /** The text is an expression that the reader could not evaluate. */
  computed?: true;
}

export type MemberKind = "parameter" | "field" | "method" | "enum-value";

/** A named part of a symbol or of a signature. */
export interface Member extends Described {
  /** Without the stars of `*args` and `**kwargs`. */
  name: string;
  kind: MemberKind;
  /** Missing where none is declared. */
  type?: Type;
  /** The type in the source's language, where `type` leaves something out (`pulumi.Input[str]`). For display only. */
  annotation?: string;
  /** An input that must be given, or an output that is always there. Attributes of an ordinary class are required. */
  required?: true;
  /** An input's default, or the value of a constant or an enum's member. */
  value?: Value;
  /** Only where it differs from that of the symbol. Parameters are always input. */
  direction?: Direction;
  /** How a parameter is passed. Missing: by position or by name. */
  passing?: "position" | "keyword" | "rest" | "rest-keywords";
  /** A method's overloads. */
  signatures?: Signature[];
  /** Reached on the class too, not only on an instance: static and class methods, class variables. */
  static?: true;
  /** A field that cannot be assigned. */
  readonly?: true;
  /** Only type checkers hold users to `readonly`. */
  unenforced?: true;
  /** A catch-all method, which answers for fields, or for any members, that no declaration lists. */
  serves?: "fields" | "members";
  /** Subclasses must provide it. Members of a protocol are not marked. */
  abstract?: true;
  /** Only subclasses reach it. */
  protected?: true;
  /** The id of the public symbol that declares it, where that is another. */
  inheritedFrom?: string;
  /** Its name in requests and state, where that differs. */
  wireName?: string;
  /** The environment variables that its default comes from. */
  environment?: string[];
  secret?: true;
  /** Part of a framework's calling convention (a resource's name and options), not one of the symbol's own inputs. */
  plumbing?: true;
  /** A change to this input replaces the resource. */
  replaces?: true;
  /** Set on every member of an operation. Its kind is `parameter` for a request's parameter, and else `field`. */
  http?: Carriage;
  /** What pairs it with itself in another release, where its name does not: a header in lower case. */
  key?: string;
  examples?: Example[];
}

/** A type parameter in TypeScript, where users pass them by position. */
export interface Generic {
  name: string;
  bound?: Type;
  default?: Type;
}

export interface Signature {
  /** Without the receiver. May be empty. */
  parameters: Member[];
  /** What its variable keywords are known to take: those that it reads, and those of the function that gets them. */
  keywords?: Member[];
  /** Its variable keywords take no others. */
  closed?: true;
  /** On the first overload: how the function takes arguments when it runs, where its declarations say otherwise. */
  implementation?: Signature;
  /** For an `async` function, the type that is awaited. Missing where none is declared, and for a constructor. */
  returns?: Type;
  /** As `Member.annotation`. */
  returnsAnnotation?: string;
  returnsDocs?: string;
  /** What this overload alone says, where its function has several that differ. */
  docs?: string;
  /** The notice on this overload. Where all have one, the function has it too. */
  deprecated?: string;
  typeParameters?: string[];
  generics?: Generic[];
  async?: true;
  /** An `async` function under a decorator that is not known, which may let it be called plainly too. */
  wrapped?: true;
  /** An `async` function that yields: its result is iterated with `async for`, not awaited. */
  asyncGenerator?: true;
}

/**
 * `any` turns checking off (Python's and TypeScript's `any`), so little follows from it.
 * `unknown` really holds every value (Python's `object`, an empty schema).
 */
export type Primitive = "string" | "integer" | "number" | "boolean" | "bytes" | "null" | "any" | "unknown" | "never";

export type Literal = string | number | boolean;

/** What a type means, whatever its spelling. Two spellings of one type must give equal nodes. */
export type Type = Shape & { constraints?: Constraints };

type Shape =
  | { kind: "primitive"; name: Primitive }
  | { kind: "literal"; value: Literal /** Of an integer that `value` can only round. */; digits?: string }
  /** `id` is a symbol's id, or the full name of a type elsewhere (`pathlib.Path`; `tuple` for a built-in). */
  | { kind: "reference"; id: string; arguments?: Type[] }
  /** Without a `container`, any ordered sequence: Python's `Sequence`, a JSON array. */
  | {
      kind: "list";
      item: Type /** In a schema, the types of the first items. `item` is that of the rest. */;
      prefix?: Type[];
      container?: ListContainer;
    }
  /** Without a `container`, any mapping: Python's `Mapping`, a JSON object. */
  | { kind: "map"; key: Type; value: Type; container?: MapContainer }
  /** Made by `union()` only. */
  | { kind: "union"; options: Type[] }
  /**
   * A type with members and no name. `patterned` types the other keys that match a pattern, and `rest` all that are
   * left: `never` closes the object, and without it any are let through (in a CRD, dropped).
   */
  | {
      kind: "object" /** In a schema, a large named object whose fields come before its own. */;
      base?: Type;
      members: Member[];
      rest?: Type;
      patterned?: { pattern: string; type: Type }[];
    }
  /** Without `parameters`, it takes any. `labels` names them, with their marks: `a`, `b?`, `...rest`. */
  | { kind: "function"; parameters?: Type[]; labels?: string[]; returns: Type }
  /** A type that we cannot reason about, in normalised spelling. `%0` in the text stands for the first of `parts`. */
  | { kind: "opaque"; text: string; parts?: Type[] }
  /** A type parameter of the enclosing symbol or signature. Its name does not count in comparisons; its `slot` does. */
  | { kind: "variable"; name: string; slot?: string; bound?: Type };

export type ListContainer =
  "iterable" | "collection" | "mutable-sequence" | "list" | "tuple" | "abstract-set" | "set" | "frozenset" | "iterator";

export type MapContainer = "mutable-mapping" | "dict";
