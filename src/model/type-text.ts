import { schemaTypePieces } from "../languages/schema/semantics/notation.ts";
import { typeScriptPieces } from "../languages/typescript/semantics/notation.ts";
import { isSchema, type Language } from "./snapshot.ts";
import { isPrimitive, type ListContainer, type Literal, listParts, type Primitive, type Type } from "./type.ts";

/** A piece of a written type. `id` is set on a type's name, so that a page can link it. */
export interface TypePiece {
  text: string;
  id?: string;
}

export interface TypeStyle {
  language: Language;
  /** How to name a referenced type. By default, the last part of its id. */
  nameOf?: (id: string) => string;
  /** Write every sequence as `list` and every mapping as `dict`, for readers who only ask what goes in. */
  plain?: boolean;
}

const PRIMITIVES: Record<Primitive, string> = {
  string: "str",
  integer: "int",
  number: "float",
  boolean: "bool",
  bytes: "bytes",
  null: "None",
  any: "Any",
  unknown: "object",
  never: "Never",
};

const LISTS: Record<ListContainer, string> = {
  iterable: "Iterable",
  collection: "Collection",
  "mutable-sequence": "MutableSequence",
  list: "list",
  tuple: "tuple",
  "abstract-set": "AbstractSet",
  set: "set",
  frozenset: "frozenset",
  iterator: "Iterator",
};

export function typeText(type: Type, style: TypeStyle): string {
  return typePieces(type, style)
    .map((piece) => piece.text)
    .join("");
}

export function typePieces(type: Type, style: TypeStyle): TypePiece[] {
  if (isSchema(style.language)) return schemaTypePieces(type, style);
  if (style.language === "typescript") return typeScriptPieces(type, style);
  const joined = (types: Type[], separator: string): TypePiece[] =>
    types.flatMap((part, index) => [...(index ? [{ text: separator }] : []), ...typePieces(part, style)]);
  const applied = (name: string, close = "]"): TypePiece[] => [
    { text: `${name}[` },
    ...joined(listParts(type), ", "),
    { text: close },
  ];
  switch (type.kind) {
    case "primitive":
      return [{ text: PRIMITIVES[type.name] }];
    case "literal":
      return [{ text: literalText(type.value) }];
    case "reference": {
      const name = { text: style.nameOf?.(type.id) ?? type.id.slice(type.id.lastIndexOf(".") + 1), id: type.id };
      return type.arguments ? [name, ...applied("")] : [name];
    }
    case "list":
      if (!type.container) return applied(style.plain ? "list" : "Sequence");
      return applied(LISTS[type.container], type.container === "tuple" ? ", ...]" : "]");
    case "map":
      if (!type.container) return applied(style.plain ? "dict" : "Mapping");
      return applied(type.container === "dict" ? "dict" : "MutableMapping");
    case "union": {
      // Two twins may go by one name, which is then written once.
      const options = new Map(type.options.toReversed().map((option) => [typeText(option, style), option]));
      const isNull = (option: Type): number => Number(isPrimitive(option, "null"));
      return joined(
        [...options.values()].reverse().sort((a, b) => isNull(a) - isNull(b)),
        " | ",
      );
    }
    case "object":
      return [{ text: `{${type.members.map((member) => member.name).join(", ")}}` }];
    case "function": {
      const parameters = type.parameters
        ? [{ text: "[" }, ...joined(type.parameters, ", "), { text: "]" }]
        : [{ text: "..." }];
      return [{ text: "Callable[" }, ...parameters, { text: ", " }, ...typePieces(type.returns, style), { text: "]" }];
    }
    case "variable":
      return [{ text: type.name }];
    case "opaque":
      return [{ text: type.text }];
  }
}

function literalText(value: Literal): string {
  return typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);
}
