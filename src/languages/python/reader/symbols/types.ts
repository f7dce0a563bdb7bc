import { lastPart } from "../../../../model/id.ts";
import { typeText } from "../../../../model/notation.ts";
import { listParts, mapType, type Type, union } from "../../../../model/type.ts";
import { PYTHON_NOTATION } from "../../semantics/notation.ts";
import { UNTYPED } from "../names/functional.ts";
import { declaresNames, resolve, resolveFullName } from "../names/resolve.ts";
import type { BindingPlace, VariableDefinition } from "../names/scope.ts";
import {
  argumentOf,
  asKind,
  type Expression,
  headOf,
  itemsOf,
  listOperands,
  stringOf,
  type TypeParameter,
} from "../syntax/outline.ts";
import { aliasedBy } from "./aliases.ts";
import { type Context, idOf, publicIdOf } from "./context.ts";
import { ANY, NULL, reference, standardName, standardType, tupleOf } from "./standard-types.ts";
import { evaluate } from "./values.ts";

/** Where an annotation stands. */
export interface TypePlace extends BindingPlace {
  /** Those declared with brackets on the definitions around it. */
  typeParameters?: TypeParameter[];
  /** The aliases and bounds that are being written out. */
  open?: object[];
}

/** Stands for the class through which a member is reached, until that is known. */
export const SELF = "Self";
const WRAPPERS = /^(typing\.(Annotated|Final|ClassVar|Required|NotRequired|ReadOnly)|dataclasses\.InitVar)$/;
const MAX_OPEN = 12;

export function placeOf({ module, owner }: BindingPlace, typeParameters: TypeParameter[] = []): TypePlace {
  return { module, owner, typeParameters: [...typeParameters, ...(owner?.statement.typeParameters ?? [])] };
}

/** An annotation without the wrappers that say how it is stored, and their names: `Final`, `ClassVar` and so on. */
export function unwrapped(
  context: Context,
  place: BindingPlace,
  annotation: Expression | undefined,
): { annotation?: Expression; marks: string[] } {
  const text = stringOf(annotation);
  const parsed = text === undefined ? annotation : (context.parseAnnotation(text) ?? annotation);
  const name = resolveFullName(context.program, place, parsed);
  const head = parsed && headOf(parsed);
  // An alias of `Annotated[…]` is a type like any other.
  const isWrapper =
    WRAPPERS.test(name) && typeof head === "string" && resolve(context.program, place, head).kind === "external";
  if (!isWrapper) return { annotation: parsed === UNTYPED ? undefined : parsed, marks: [] };
  const inner = unwrapped(context, place, asKind(parsed, "subscript")?.items[0]);
  return { annotation: inner.annotation, marks: [lastPart(name), ...inner.marks] };
}

/** Generated code repeats a few annotations many times, so each is read once in a module and its type is shared. */
export function typeOf(context: Context, place: TypePlace, annotation: Expression): Type {
  if (place.open || place.typeParameters?.length) return readType(context, place, annotation);
  let known = context.types.get(place.owner ?? place.module);
  if (!known) {
    const ownsNames = place.owner && declaresNames(place.owner);
    known = (ownsNames ? undefined : context.types.get(place.module)) ?? new Map<Expression, Type>();
    context.types.set(place.owner ?? place.module, known);
    if (!ownsNames) context.types.set(place.module, known);
  }
  let type = known.get(annotation);
  if (!type) {
    type = readType(context, place, annotation);
    known.set(annotation, type);
  }
  return type;
}

function readType(context: Context, place: TypePlace, annotation: Expression): Type {
  if (typeof annotation === "string") return namedType(context, place, annotation, []);
  if (annotation.kind === "subscript" && typeof annotation.of === "string") {
    return namedType(context, place, annotation.of, annotation.items);
  }
  if (annotation.kind === "string") {
    const parsed = context.parseAnnotation(annotation.value);
    return parsed ? typeOf(context, place, parsed) : { kind: "opaque", text: annotation.value };
  }
  const inner = (part: Expression): Type => typeOf(context, place, part);
  const options = listOperands(annotation, "|");
  if (options) return union(options.map(inner));
  const [starred] = listOperands(annotation, "*") ?? [];
  if (starred) return reference("typing.Unpack", [inner(starred)]);
  if (annotation.kind !== "list") return { kind: "opaque", text: evaluate(context, place, annotation).text };
  return {
    kind: "opaque",
    text: `[${annotation.items.map((item) => typeText(inner(item), { notation: PYTHON_NOTATION })).join(", ")}]`,
  };
}

function namedType(context: Context, place: TypePlace, name: string, written: Expression[]): Type {
  if (name === "...") return { kind: "opaque", text: name };
  const items = (written.length === 1 && asKind(written[0], "tuple")?.items) || written;
  const given = (): Type[] => items.map((item) => typeOf(context, place, item));
  const declared = place.typeParameters?.find((parameter) => parameter.name === name);
  if (declared) return variable(context, place, declared, name, declared.bound);
  // What a parameter specification is called does not matter, and the model has no place for it.
  if (/\.(args|kwargs)$/.test(name)) return ANY;
  const target = resolve(context.program, place, name);
  switch (target.kind) {
    case "class":
    case "unknown":
      return reference(idOf(context, target), given());
    case "variable":
      return variableType(context, place, target, given());
    case "function":
    case "module":
      return { kind: "opaque", text: name };
    case "external":
      if (written.length && !items.length) return { kind: "opaque", text: "tuple[()]" };
      return externalType(context, place, standardName(target.name), items);
  }
}

function externalType(context: Context, place: TypePlace, name: string, items: Expression[]): Type {
  const inner = (item: Expression | undefined): Type => (item ? typeOf(context, place, item) : ANY);
  const [first, second] = items;
  if (WRAPPERS.test(name)) return inner(first);
  switch (name) {
    case "typing.Optional":
      return union([inner(first), NULL]);
    case "typing.Union":
      return first ? union(items.map(inner)) : ANY;
    case "typing.Literal":
      return union(items.map((item) => literalType(context, place, item)));
    case "typing.Self":
      return { kind: "variable", name: SELF };
    case "typing.AnyStr":
      return { kind: "variable", name: "AnyStr", bound: union([inner("str"), inner("bytes")]) };
    case "typing.Callable": {
      const parameters = asKind(first, "list")?.items.map(inner);
      return { kind: "function", ...(parameters && { parameters }), returns: inner(second) };
    }
    default:
      return name === "tuple" && second === "..." ? tupleOf(inner(first)) : standardType(name, items.map(inner));
  }
}

function literalType(context: Context, place: TypePlace, item: Expression): Type {
  const text = stringOf(item);
  if (text !== undefined) return { kind: "literal", value: text };
  if (item === "True" || item === "False") return { kind: "literal", value: item === "True" };
  const value = evaluate(context, place, item);
  if (item === "None" || value.computed) return typeOf(context, place, item);
  const number = Number(value.text);
  return Number.isSafeInteger(number)
    ? { kind: "literal", value: number }
    : { kind: "opaque", text: `Literal[${value.text}]` };
}

function variableType(context: Context, place: TypePlace, definition: VariableDefinition, given: Type[]): Type {
  const { name, statement } = definition;
  const call = asKind(statement.value, "call");
  const inner = { ...placeOf(definition, statement.typeParameters), open: place.open };
  if (call && /^typing\.(TypeVar|ParamSpec|TypeVarTuple)$/.test(resolveFullName(context.program, definition, call))) {
    const constraints = call.items.slice(1).filter((item) => !asKind(item, "keyword"));
    const bound = constraints.length ? { kind: "tuple" as const, items: constraints } : argumentOf(call, "bound");
    return variable(context, inner, definition, name, bound);
  }
  const id = publicIdOf(context, definition);
  if (id) return reference(id, given);
  const { open = [] } = place;
  const aliased = aliasedBy(context, definition) ?? (typeof statement.value === "string" ? statement.value : undefined);
  if (!aliased || open.includes(definition) || open.length > MAX_OPEN) return { kind: "opaque", text: name };
  const type = typeOf(context, { ...inner, open: [...open, definition] }, aliased);
  if (typeof aliased === "string" && given.length) {
    const target = resolve(context.program, definition, aliased);
    if (target.kind === "external") return standardType(standardName(target.name), given);
    if (type.kind === "reference" && !type.arguments) return reference(type.id, given);
  }
  const names = statement.typeParameters?.map((parameter) => parameter.name) ?? variablesIn([type]);
  return substituted(type, new Map(names.map((each, index) => [each, given[index] ?? ANY])));
}

function variable(context: Context, place: TypePlace, key: object, name: string, bound: Expression | undefined): Type {
  const { open = [] } = place;
  if (!bound || open.includes(key)) return { kind: "variable", name };
  const inner = { ...place, open: [...open, key] };
  return {
    kind: "variable",
    name,
    bound: union((itemsOf(bound) ?? [bound]).map((each) => typeOf(context, inner, each))),
  };
}

/** The names of the type variables in some types, in order of appearance. */
export function variablesIn(types: Type[], names: string[] = []): string[] {
  for (const type of types) {
    if (type.kind !== "variable") variablesIn(listParts(type), names);
    else if (!names.includes(type.name)) names.push(type.name);
  }
  return names;
}

export function substituted(type: Type, values: ReadonlyMap<string, Type>): Type {
  if (!values.size) return type;
  return mapType(type, (part) => {
    if (part.kind === "reference" && part.arguments && part.id !== "tuple") return reference(part.id, part.arguments);
    return (part.kind === "variable" && values.get(part.name)) || part;
  });
}
