// Types, members and signatures as Python spells them.
import { lastPart } from "../../../model/id.ts";
import { type Notation, type TypePiece, type TypeStyle, typeText } from "../../../model/notation.ts";
import type { Member, Signature } from "../../../model/symbol.ts";
import {
  isPrimitive,
  type ListContainer,
  type Literal,
  listParts,
  type Primitive,
  type Type,
} from "../../../model/type.ts";

export const PYTHON_NOTATION: Notation = {
  typePieces,
  memberText,
  signatureText,
  restMark,
  classText: (name, bases) => `${name}(${bases.join(", ")})`,
  markRequired: (text, { required }) => `${text}  # ${required ? "required" : "optional"}`,
  dependencyText: ({ name, range, condition }) => `${name}${range}${condition ? `; ${condition}` : ""}`,
};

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

function typePieces(type: Type, style: TypeStyle): TypePiece[] {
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
      return [
        {
          text: style.notation === DECLARED_NOTATION ? `Literal[${literalText(type.value)}]` : literalText(type.value),
        },
      ];
    case "reference": {
      const name = { text: style.nameOf?.(type.id) ?? lastPart(type.id), id: type.id };
      return type.arguments ? [name, ...applied("")] : [name];
    }
    case "list":
      if (!type.container) return applied(style.plain ? "list" : "Sequence");
      return applied(LISTS[type.container], type.container === "tuple" ? ", ...]" : "]");
    case "map":
      if (!type.container) return applied(style.plain ? "dict" : "Mapping");
      return applied(type.container === "dict" ? "dict" : "MutableMapping");
    case "union": {
      // Two siblings may go by one name, which is then written once.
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

function memberText(member: Member, style: TypeStyle): string {
  const stars = restMark(member);
  const type = member.annotation ?? (member.type && typeText(member.type, style));
  const value = member.value ? `${type ? " = " : "="}${member.value.text}` : "";
  return `${stars}${member.name}${type ? `: ${type}` : ""}${value}`;
}

function signatureText(name: string, signature: Signature, style: TypeStyle, width: number): string {
  const parts = signature.parameters.flatMap((parameter, index, all) => {
    const previous = all[index - 1]?.passing;
    const opensKeywords = parameter.passing === "keyword" && previous !== "keyword" && previous !== "rest";
    const endsPositions = parameter.passing === "position" && all[index + 1]?.passing !== "position";
    return [...(opensKeywords ? ["*"] : []), memberText(parameter, style), ...(endsPositions ? ["/"] : [])];
  });
  const returns = signature.returnsAnnotation ?? (signature.returns && typeText(signature.returns, style));
  const head = `${signature.async || signature.asyncGenerator ? "async " : ""}${name}(`;
  const tail = `)${returns ? ` -> ${returns}` : ""}`;
  const line = `${head}${parts.join(", ")}${tail}`;
  return line.length <= width || !parts.length
    ? line
    : `${head}\n${parts.map((part) => `    ${part},\n`).join("")}${tail}`;
}

function restMark({ passing }: Member): string {
  if (passing === "rest") return "*";
  return passing === "rest-keywords" ? "**" : "";
}

/** For declarations, which are valid Python. Notes spell a literal by its value alone. */
export const DECLARED_NOTATION: Notation = { ...PYTHON_NOTATION };
