// Plain JSON data, stored as it stands, with the conventions of `member.ts`.
import type { Example } from "./http.ts";
import type { Described, Direction, Generic, Member, Signature, Type, Value } from "./member.ts";

export type { Described, Direction, Generic, Member, MemberKind, Signature, Stability, Value } from "./member.ts";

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
  /** Set for a further set of siblings in the family, such as `patch`. */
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
  /** What its author calls it, where its id has another name: a default export, or a type that is not exported. */
  declaredName?: string;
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
  /** Its ancestors in other packages, as far as they are known, each with the names of the members that it supplies. */
  inherits?: Record<string, string[]>;
  /** The other package that defines it, where this one only passes it on. */
  dependency?: string;
  typeParameters?: string[];
  generics?: Generic[];
  /** What an alias stands for, or the type of a constant. For a schema's object, all but its fields: see `shapeOf`. */
  type?: Type;
  annotation?: string;
  value?: Value;
  /** Parts that the reader could not see in full, such as those of a base class in a broken file. */
  unknown?: ("members" | "signatures")[];
  /** What pairs it with itself in another release, where its id does not: `GET /pets/{}`. */
  key?: string;
  /** A named schema that users meet only through others. It has a page, but its name and its coming are no change. */
  shared?: true;
  examples?: Example[];
  /** No symbol, but part of one. Only the store sees it. */
  piece?: true;
}

/** The name under which a symbol and its siblings share a page and an entry. */
export function familyOf(symbol: ApiSymbol): string {
  return symbol.twin?.family ?? symbol.id;
}

/** The family without its namespace: `Pod`. */
export function familyName(symbol: ApiSymbol): string {
  return symbol.twin ? symbol.twin.family.slice(symbol.namespace.length + 1) : symbol.name;
}

/** Every type that a symbol or member mentions in its members, signatures and bases. */
export function listTypes(outermost: ApiSymbol | Member): Type[] {
  const types: Type[] = [];
  const add = (owner: ApiSymbol | Member): void => {
    if (owner.type) types.push(owner.type);
    if ("bases" in owner) for (const base of owner.bases ?? []) types.push(base);
    for (const { returns } of owner.signatures ?? []) if (returns) types.push(returns);
    if ("members" in owner) owner.members?.forEach(add);
    for (const { parameters } of owner.signatures ?? []) parameters.forEach(add);
  };
  add(outermost);
  return types;
}

/** Whether a class only holds what it is given, as a dataclass does. */
export function isRecord({ kind, record, members = [] }: ApiSymbol): boolean {
  return record ?? (kind === "class" && members.every((member) => member.kind === "field"));
}
