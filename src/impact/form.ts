// The form that a user's files take, whatever their language: only what tells which API a line uses, and how.
import type { Literal, Primitive } from "../model/type.ts";

export interface Spot {
  /** An absolute path. */
  file: string;
  line: number;
}

/** A stretch of a file's code, by its offsets. */
export interface Span {
  start: number;
  end: number;
}

/** Where a name is written, without its quotes. */
export interface Spelling extends Span {
  /** The one word is both a name of the package and a variable: in `{ name }`, or in an import with no `as`. */
  shared?: "key" | "import";
}

/** An import of names. Each item is a name with its alias. */
export interface ImportStatement extends Span {
  items: Span[];
}

/** What the code around an expression does with it, where that bears on a verdict. */
export type Role =
  | "import"
  | "annotation"
  /** Its type does not matter: it is a statement of its own, or a condition. */
  | "discarded"
  /** It may be null without harm, as on the left of `?.`, `??` or `or`. */
  | "checked"
  /** A class in `except`, `isinstance` or `instanceof`, or the label of a case. */
  | "tested";

export type Expression = Shape &
  Spot & {
    role?: Role;
    awaited?: true;
    /** The attribute that is taken from it on the spot. */
    next?: string;
    /** The author expects that it may fail, or runs it only with some versions. */
    guarded?: true;
  };

export type Shape = Kind & {
  /** Of a name, an attribute's name, a module's specifier or a text. Missing where it cannot be edited. */
  spelling?: Spelling;
};

type Kind =
  | { kind: "unknown" }
  /** Without an `offset`, as in an annotation, it means what the name holds once its scope has run. */
  | { kind: "name"; name: string; scope: Scope; offset?: number }
  /** `whole`: the import takes the module itself, or all its names. */
  | { kind: "module"; specifier: string; whole?: true; required?: true; statement?: ImportStatement }
  /** `indexed`: written `object["name"]`. `assigned`: the value that is written to it. */
  | { kind: "attribute"; object: Expression; name: string; indexed?: true; assigned?: Expression }
  /** Any item of a list or value of a map. `looped`: what a loop over it gives. */
  | { kind: "element"; of: Expression; looped?: true }
  /** What entering a context manager gives. */
  | { kind: "entered"; of: Expression }
  | { kind: "call"; callee: Expression; arguments: Argument[]; constructs?: true; typeArguments?: number }
  | { kind: "decorated"; call: Expression; plain: Expression }
  | { kind: "literal"; value: Literal | null | undefined }
  | { kind: "primitive"; name: Primitive }
  /** `spreads` may bring further fields. `rest` is the value of keys that are not spelled out. */
  | { kind: "record"; fields: Field[]; spreads: Expression[]; rest?: Expression }
  /** `open`: each item stands for any number of them. */
  | { kind: "list"; items: Expression[]; open?: true }
  /** `declared`: a union of types, not a choice that the program makes. */
  | { kind: "either"; options: Expression[]; declared?: true }
  /** A value of the type that `of` names. `partial`: it need not have the type's required fields. */
  | { kind: "instance"; of: Expression; typeArguments?: Expression[]; partial?: true }
  /** A value where the user's own annotation says what it must be. */
  | { kind: "typed"; value: Expression; type: Expression }
  | { kind: "super"; of: Expression }
  /** A parameter without an annotation, whose value the caller of its function decides. */
  | { kind: "parameter"; of: Routine; index: number }
  | { kind: "function"; routine: Routine }
  | { kind: "class"; definition: Definition };

export type Of<K extends Shape["kind"]> = Extract<Expression, { kind: K }>;

export interface Field {
  name: string;
  value: Expression;
  line: number;
  spelling?: Spelling;
}

export interface Argument {
  value: Expression;
  line: number;
  keyword?: string;
  spread?: "positions" | "keywords";
  /** Its keyword, or the empty stretch where one could be written. */
  spelling?: Spelling;
}

export interface Parameter {
  name: string;
  type?: Expression;
  required?: true;
  passing?: "keyword" | "rest" | "rest-keywords";
}

/** One of the user's functions. */
export interface Routine {
  /** Without the receiver. */
  parameters: Parameter[];
  returns?: Expression;
  results: Expression[];
  async?: true;
  /** It is read as a field is. */
  getter?: true;
  /** The calls to which it hands on the keywords that it does not name. */
  forwards?: { call: Of<"call">; keywords: Expression }[];
  /** The call that it is an argument of. */
  passedTo?: { call: Of<"call">; argument: Argument };
}

/** One of the user's classes or interfaces. */
export interface Definition {
  bases: Expression[];
  /** The interfaces that it implements, from which it inherits nothing. */
  promises: Expression[];
  /** What its body defines. */
  members: Scope;
  /** What its methods assign to the instance. */
  attributes: Map<string, Variable>;
  /** It need not provide all that its bases ask for. */
  abstract?: true;
}

export interface Scope {
  kind: "function" | "class" | "block";
  parent?: Scope;
  variables: Map<string, Variable>;
  /** The modules all of whose names it takes. */
  stars: Expression[];
}

export interface Variable {
  bindings: Binding[];
  declared?: Expression;
  /** Something is written into its value, so a literal that it was given may have grown. */
  altered?: true;
}

/** One assignment. Offsets are in its file. */
export interface Binding {
  value: Expression;
  /** Where it takes effect. Missing: at any time, as when another function assigns it. */
  from?: number;
  /** The end of the branch that it is in, up to which it has surely run. */
  until: number;
  /** The start of the outermost loop around it. */
  loop?: number;
  /** It is a test of the variable's class, which holds only within its branch. */
  narrows?: true;
}

export interface Module {
  file: string;
  exports: Scope;
  /** Every expression in it that could be a use of an API. */
  expressions: Expression[];
  /** The documents of a manifest, each with the symbol that it is a value of, and the place that says so. */
  documents?: { id: string; value: Expression; line: number; spelling?: Spelling }[];
  /** Why some or all of it could not be read. */
  fault?: { line: number; message: string };
}

/** The name under which a module exports what `module.exports` is assigned. */
export const WHOLE = "export=";
