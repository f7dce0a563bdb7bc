// Types in the words of JSON Schema, which OpenAPI, CRDs and Pulumi's schemas share.

import { lastPart } from "../../../model/id.ts";
import type { Notation, TypePiece, TypeStyle } from "../../../model/notation.ts";
import { isPrimitive, literalText, type Primitive, type Type } from "../../../model/type.ts";
import { PYTHON_NOTATION } from "../../python/semantics/notation.ts";

const PRIMITIVES: Partial<Record<Primitive, string>> = { unknown: "any", never: "nothing", bytes: "file" };

/** Schemas have no notation for calls, so they borrow Python's. */
export const SCHEMA_NOTATION: Notation = { ...PYTHON_NOTATION, typePieces: schemaTypePieces };

/** Its ids are dotted paths, of which the last part is the name. */
export const PULUMI_NOTATION: Notation = { ...SCHEMA_NOTATION };

/** Constraints are no part of it: see `constraintTexts`. An inline object is `object`: see `nestedFields`. */
function schemaTypePieces(type: Type, style: TypeStyle): TypePiece[] {
  const of = (word: string, inner: Type): TypePiece[] => {
    if (isPrimitive(inner, "unknown")) return [{ text: word === "map" ? "object" : word }];
    const pieces = schemaTypePieces(inner, style);
    return pieces.some(({ text }) => text === " | ")
      ? [{ text: `${word} of (` }, ...pieces, { text: ")" }]
      : [{ text: `${word} of ` }, ...pieces];
  };
  switch (type.kind) {
    case "primitive":
      return [{ text: PRIMITIVES[type.name] ?? type.name }];
    case "literal":
      return [{ text: literalText(type) }];
    case "reference": {
      const name = style.notation === PULUMI_NOTATION ? lastPart(type.id) : type.id;
      return [{ text: style.nameOf?.(type.id) ?? name, id: type.id }];
    }
    case "list":
      return type.prefix ? tuplePieces(type.prefix, type.item, style) : of("array", type.item);
    case "map":
      return of("map", type.value);
    case "union": {
      const isNull = (option: Type): number => Number(isPrimitive(option, "null"));
      const options = type.options.toSorted((a, b) => isNull(a) - isNull(b)).map((one) => schemaTypePieces(one, style));
      const byText = new Map(options.map((pieces) => [pieces.map(({ text }) => text).join(""), pieces]));
      return [...byText.values()].flatMap((pieces, index) => (index ? [{ text: " | " }, ...pieces] : pieces));
    }
    case "object":
      return type.members.length === 0 && type.rest && !isPrimitive(type.rest, "never")
        ? of("map", type.rest)
        : type.base
          ? [...schemaTypePieces(type.base, style), { text: " with more fields" }]
          : [{ text: "object" }];
    case "function":
      return [{ text: "function" }];
    case "variable":
      return [{ text: type.name }];
    case "opaque":
      return [{ text: type.text }];
  }
}

function tuplePieces(prefix: Type[], rest: Type, style: TypeStyle): TypePiece[] {
  const more = isPrimitive(rest, "unknown") ? [] : schemaTypePieces(rest, style);
  const items = [
    ...prefix.map((one) => schemaTypePieces(one, style)),
    ...(isPrimitive(rest, "never") ? [] : [[{ text: "…" }, ...more]]),
  ];
  return [{ text: "[" }, ...items.flatMap((pieces, at) => (at ? [{ text: ", " }, ...pieces] : pieces)), { text: "]" }];
}
