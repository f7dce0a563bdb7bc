import {
  type ListContainer,
  type MapContainer,
  type Primitive,
  primitive,
  type Type,
  union,
} from "../../../../model/type.ts";

export const ANY = primitive("any");
export const NULL = primitive("null");

/** Old spellings in `typing`, and the names that they stand for. */
const RENAMED = new Map(
  Object.entries({
    List: "list",
    Dict: "dict",
    Set: "set",
    FrozenSet: "frozenset",
    Tuple: "tuple",
    Type: "type",
    Text: "str",
    LiteralString: "str",
    NoReturn: "typing.Never",
    DefaultDict: "collections.defaultdict",
    OrderedDict: "collections.OrderedDict",
    Counter: "collections.Counter",
    ChainMap: "collections.ChainMap",
    Deque: "collections.deque",
    Pattern: "re.Pattern",
    Match: "re.Match",
    ContextManager: "contextlib.AbstractContextManager",
    AsyncContextManager: "contextlib.AbstractAsyncContextManager",
  }).map(([old, name]) => [`typing.${old}`, name]),
);

const PRIMITIVES = new Map<string, Primitive>([
  ["str", "string"],
  ["int", "integer"],
  ["float", "number"],
  ["bool", "boolean"],
  ["bytes", "bytes"],
  ["None", "null"],
  ["types.NoneType", "null"],
  ["object", "unknown"],
  ["typing.Any", "any"],
  ["typing.Never", "never"],
]);

const LISTS = new Map<string, ListContainer | undefined>([
  ["typing.Sequence", undefined],
  ["typing.Iterable", "iterable"],
  ["typing.Iterator", "iterator"],
  ["typing.Collection", "collection"],
  ["typing.MutableSequence", "mutable-sequence"],
  ["typing.AbstractSet", "abstract-set"],
  ["list", "list"],
  ["set", "set"],
  ["frozenset", "frozenset"],
]);

const MAPS = new Map<string, MapContainer | undefined>([
  ["typing.Mapping", undefined],
  ["typing.MutableMapping", "mutable-mapping"],
  ["dict", "dict"],
]);

/** The arguments that a generic takes where the later ones are left out. */
const DEFAULTS = new Map([
  ["typing.Generator", [ANY, NULL, NULL]],
  ["typing.AsyncGenerator", [ANY, NULL]],
]);

/** One name for each type outside the package; a built-in's has no module. */
export function standardName(name: string): string {
  if (name === "builtins.IOError" || name === "builtins.EnvironmentError") return "OSError";
  return RENAMED.get(name) ?? name.replace(/^builtins\./, "");
}

/** The type outside the package that has this standard name and these arguments. */
export function standardType(name: string, given: Type[]): Type {
  const [first = ANY, second = ANY] = given;
  const primitiveName = PRIMITIVES.get(name);
  if (primitiveName) return primitive(primitiveName);
  if (LISTS.has(name)) {
    const container = LISTS.get(name);
    return container ? { kind: "list", item: first, container } : { kind: "list", item: first };
  }
  if (MAPS.has(name)) {
    const container = MAPS.get(name);
    return container
      ? { kind: "map", key: first, value: second, container }
      : { kind: "map", key: first, value: second };
  }
  // The class of one of several is one of their classes.
  if (name === "type" && first.kind === "union") return union(first.options.map((one) => reference(name, [one])));
  if (name === "tuple") return given.length ? { kind: "reference", id: name, arguments: given } : tupleOf(ANY);
  return reference(name, (given.length && DEFAULTS.get(name)?.map((fallback, at) => given[at] ?? fallback)) || given);
}

export function tupleOf(item: Type): Type {
  return { kind: "list", item, container: "tuple" };
}

/** `Box` and `Box[Any]` mean the same. */
export function reference(id: string, given: Type[] = []): Type {
  const isBare = given.every((type) => type.kind === "primitive" && type.name === "any");
  return isBare ? { kind: "reference", id } : { kind: "reference", id, arguments: given };
}
