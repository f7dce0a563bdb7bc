// What Python adds to assignability: classes go by their names and bases, and strings and maps can be iterated.

import { type Answer, all, some } from "../../../compare/answer.ts";
import { declarationOf, fits, type Inquiry, relateBy, reversed } from "../../../compare/assignable.ts";
import { listFits } from "../../../compare/containers.ts";
import { carriedOver } from "../../../compare/edge.ts";
import { firstPart } from "../../../model/id.ts";
import { isPrimitive, primitive, type Type } from "../../../model/type.ts";

type Reference = Extract<Type, { kind: "reference" }>;

export const relateNominally = relateBy({ shapesFit });

function shapesFit(value: Type, slot: Type, inquiry: Inquiry): Answer | undefined {
  if (value.kind === "variable" || slot.kind === "variable")
    return some([fits(boundOf(value), boundOf(slot), inquiry), "unknown"]);
  if ([value, slot].some((type) => type.kind === "opaque" || isPrimitive(type, "any") || isPrimitive(type, "null")))
    return undefined;
  if (value.kind === "reference") return referenceFits(value, slot, inquiry);
  if (slot.kind === "reference") return takesByShape(slot, value, inquiry) ? "unknown" : "no";
  if (slot.kind !== "list") return undefined;
  if (value.kind === "map" && listFits("collection", slot.container)) return fits(value.key, slot.item, inquiry);
  // A string is a sequence of strings, but an API that asks for a sequence does not mean to take one.
  if (slot.container !== "iterable") return undefined;
  if (isPrimitive(value, "bytes")) return fits(primitive("integer"), slot.item, inquiry);
  const isText = isPrimitive(value, "string") || (value.kind === "literal" && typeof value.value === "string");
  return isText ? fits(primitive("string"), slot.item, inquiry) : undefined;
}

function referenceFits(value: Reference, slot: Type, inquiry: Inquiry): Answer {
  const inner = (a: Type, b: Type): Answer => fits(a, b, inquiry);
  if (slot.kind === "reference" && slot.id === value.id) {
    const [given, wanted] = [value.arguments, slot.arguments];
    if (!wanted) return "yes";
    if (!given) return wanted.every((argument) => isPrimitive(argument, "any")) ? "yes" : "unknown";
    const covariant = isPlainClass(value.id);
    if (given.length !== wanted.length) return covariant ? "no" : "unknown";
    const each = all(given.map((argument, index) => inner(argument, wanted[index] ?? argument)));
    // A generic class may be contravariant, which we cannot see.
    return covariant || each === "yes" ? each : "unknown";
  }
  if (value.id === "tuple" && slot.kind === "list") {
    return listFits("tuple", slot.container)
      ? all((value.arguments ?? []).map((item) => inner(item, slot.item)))
      : "no";
  }
  const symbol = declarationOf(value.id, inquiry);
  if (!symbol) {
    const slotIsDistinct =
      slot.kind === "primitive" || slot.kind === "literal" || slot.kind === "list" || slot.kind === "map";
    const otherFamily =
      slot.kind === "reference" && isPlainClass(slot.id) && firstPart(slot.id) !== firstPart(value.id);
    return isPlainClass(value.id) && (slotIsDistinct || otherFamily) ? "no" : "unknown";
  }
  // A class may serve as a callable or a container through its methods alone.
  const byMethods = slot.kind !== "primitive" && slot.kind !== "literal" && slot.kind !== "reference" && !symbol.twin;
  const open =
    symbol.unexported ||
    symbol.kind === "alias" ||
    symbol.kind === "constant" ||
    byMethods ||
    (slot.kind === "reference" && takesByShape(slot, value, inquiry));
  const slotIsOurs = slot.kind === "reference" && declarationOf(slot.id, inquiry) !== undefined;
  // A base from outside cannot be a kind of one of the package's own classes.
  const bases = (symbol.bases ?? [])
    .map((base) => carriedOver(base, inquiry.edge))
    .filter((base) => !slotIsOurs || (base.kind === "reference" && declarationOf(base.id, inquiry)));
  return some([...bases.map((base) => inner(base, slot)), open ? "unknown" : "no"]);
}

/** Whether a value might fit a named type without descending from it. */
function takesByShape(slot: Reference, value: Type, inquiry: Inquiry): boolean {
  const symbol = declarationOf(slot.id, reversed(inquiry));
  if (!symbol) return !isPlainClass(slot.id);
  if (symbol.unexported && value.kind === "reference") return true;
  if (symbol.kind === "object")
    return (
      value.kind !== "primitive" &&
      value.kind !== "literal" &&
      value.kind !== "list" &&
      (!symbol.twin || symbol.twin.role === "dict")
    );
  return symbol.kind === "interface" || symbol.kind === "alias" || symbol.kind === "constant";
}

function boundOf(type: Type): Type {
  return type.kind === "variable" ? (type.bound ?? primitive("any")) : type;
}

/** Standard classes that are neither aliases nor protocols, and are no kind of string, number, list or map. */
function isPlainClass(id: string): boolean {
  return /^(tuple|type|bytearray|complex)$|^(pathlib|datetime|decimal|fractions|uuid)\.\w+$/.test(id);
}
