// Everything here is plain JSON data, and is stored as it stands. A fact that does not hold is left out: flags are
// `true` or missing, and lists are never empty, except where a comment says so.
import type { CustomResource } from "./custom-resource.ts";
import type { Carriage, Example, Operation } from "./http.ts";
import type { Type } from "./type.ts";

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
  /** For an `async` function, the type that is awaited. Missing where none is declared, and for a constructor. */
  returns?: Type;
  /** As `Member.annotation`. */
  returnsAnnotation?: string;
  returnsDocs?: string;
  /** The notice on this overload. Where all have one, the function has it too. */
  deprecated?: string;
  typeParameters?: string[];
  generics?: Generic[];
  async?: true;
  /** An `async` function that yields: its result is iterated with `async for`, not awaited. */
  asyncGenerator?: true;
}

export type SymbolKind =
  | "class"
  /** A class whose instances are managed infrastructure, called by keyword. */
  | "resource"
  /** Data with named fields and no behaviour: a TypedDict, an input or output type, a schema's object. */
  | "object"
  /** Something that users implement: a protocol. */
  | "interface"
  | "enum"
  | "function"
  /** A method and a path of an HTTP API. See `http.ts`. */
  | "operation"
  | "alias"
  | "constant";

/** Several symbols that stand for one thing, such as `Pod`, `PodArgs`, `PodArgsDict` and the output `Pod`. */
export interface Sibling {
  /** The namespace and the shared name: `sdk.core.v1.Pod`. It need not be the id of a symbol. */
  family: string;
  /** `main` is the resource or function; `args` an input class; `dict` that as a dictionary; `output` an output type. */
  role: "main" | "args" | "dict" | "output";
  /** Set for a further set of twins in the family, such as `patch`. */
  variant?: string;
  /** The family that this one only accompanies, as `PodList` does `Pod`. They come and go together. */
  companionOf?: string;
}

export interface ApiSymbol extends Described {
  /**
   * The shortest public path that a user writes. In OpenAPI, CRDs and JSON Schema it is no dotted path, may hold any
   * character and equals `name`: `GET /pets/{id}`, `Pet`, `GRPCRoute/v1`. The namespace is then a tag or an API group.
   */
  id: string;
  /** The id's last part, or last parts for a nested class (`Outer.Inner`). */
  name: string;
  /** The namespace that lists it. Usually the rest of the id, but a dialect may list `v1.outputs.Pod` under `v1`. */
  namespace: string;
  kind: SymbolKind;
  /** Its other public paths, sorted. */
  aliases?: string[];
  /** Users cannot import it, and only meet it through public symbols. */
  unexported?: true;
  /** The paths by which only its type is exported, though it is a value too. Sorted. */
  typeOnly?: string[];
  /** What its author calls a default export. */
  declaredName?: string;
  /** Why `new` cannot be used on a class. */
  construction?: "abstract" | "protected" | "private";
  /** The names of members that are there, but marked as not for users. */
  internal?: string[];
  /** Users only ever pass part of it, as `Partial<…>`, so they need give none of its fields. */
  partial?: true;
  /** Nothing public takes or gives it, so its direction is `both` only for want of knowing. */
  unreached?: true;
  /** Its constructor is made from its fields, as a dataclass's is. */
  record?: true;
  /** The file that defines it, as a path among the release's files. */
  file?: string;
  /** Which way its fields, or an alias's or enum's values, flow. Missing: output. */
  direction?: Direction;
  twin?: Sibling;
  /** A function's overloads, or a class's constructors. Missing for a class that users do not construct. */
  signatures?: Signature[];
  /** Fields, methods and enum values, inherited ones too, in source order. Names are unique. */
  members?: Member[];
  /** Its public direct bases, and in place of a private one, that one's bases. */
  bases?: Type[];
  typeParameters?: string[];
  generics?: Generic[];
  /** What an alias stands for, or the type of a constant. For a schema's object, all but its fields: see `shapeOf`. */
  type?: Type;
  annotation?: string;
  value?: Value;
  /** A resource's type token. */
  token?: string;
  /** The tokens of resources whose state this one takes over, sorted. */
  tokenAliases?: string[];
  /** Parts that the reader could not see in full, such as those of a base class in a broken file. */
  unknown?: ("members" | "signatures")[];
  operation?: Operation;
  customResource?: CustomResource;
  /** What pairs it with itself in another release, where its id does not: `GET /pets/{}`. */
  key?: string;
  /** A named schema that users meet only through others. It has a page, but its name and its coming are no change. */
  shared?: true;
  examples?: Example[];
  /** No symbol, but part of one. Only the store sees it. */
  piece?: true;
}

/** The name under which a symbol and its twins share a page and an entry. */
export function familyOf(symbol: ApiSymbol): string {
  return symbol.twin?.family ?? symbol.id;
}

/** The family without its namespace: `Pod`. */
export function familyName(symbol: ApiSymbol): string {
  return symbol.twin ? symbol.twin.family.slice(symbol.namespace.length + 1) : symbol.name;
}

/** Every type that a symbol or member mentions in its members, signatures and bases. */
export function listTypes(owner: ApiSymbol | Member): Type[] {
  const inner = [
    ...("members" in owner ? (owner.members ?? []) : []),
    ...(owner.signatures ?? []).flatMap((signature) => signature.parameters),
  ];
  return [
    ...(owner.type ? [owner.type] : []),
    ...("bases" in owner ? (owner.bases ?? []) : []),
    ...(owner.signatures ?? []).flatMap((signature) => signature.returns ?? []),
    ...inner.flatMap(listTypes),
  ];
}

/** Whether a class only holds what it is given, as a dataclass does. */
export function isRecord({ kind, record, members = [] }: ApiSymbol): boolean {
  return record ?? (kind === "class" && members.every((member) => member.kind === "field"));
}
