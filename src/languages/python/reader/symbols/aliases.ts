import { lastPart } from "../../../../model/id.ts";
import { isEnum } from "../names/lineage.ts";
import { resolve, resolveFullName } from "../names/resolve.ts";
import type { BindingPlace, VariableDefinition } from "../names/scope.ts";
import { asKind, type Expression, listOperands } from "../syntax/outline.ts";
import type { Context } from "./context.ts";

const BUILTIN_TYPE =
  /^builtins\.(bool|bytes|bytearray|complex|dict|float|frozenset|int|list|object|set|str|tuple|type)$/;
const LOWER_CASE_TYPE = /^(datetime\.(date|datetime|time|timedelta)|collections\.(deque|defaultdict))$/;

/** The type that a variable names, if it is a type alias and not a value. */
export function aliasedBy(context: Context, definition: VariableDefinition, depth = 0): Expression | undefined {
  const { annotation, value, typeParameters } = definition.statement;
  if (typeParameters) return value;
  if (annotation)
    return resolveFullName(context.program, definition, annotation) === "typing.TypeAlias" ? value : undefined;
  const call = asKind(value, "call");
  if (call)
    return /^typing\.(NewType|TypeAliasType)$/.test(resolveFullName(context.program, definition, call))
      ? call.items[1]
      : undefined;
  return value && value !== "None" && looksLikeType(context, definition, value, depth) ? value : undefined;
}

function looksLikeType(context: Context, place: BindingPlace, value: Expression, depth: number): boolean {
  if (value === "None") return true;
  const options = listOperands(value, "|");
  if (options)
    return options.every((option) => asKind(option, "string") || looksLikeType(context, place, option, depth));
  const name = asKind(value, "subscript")?.of ?? value;
  if (typeof name !== "string" || name === "True" || name === "False" || depth > 20) return false;
  const target = resolve(context.program, place, name);
  switch (target.kind) {
    case "class":
      return name === value || !isEnum(context.program, target);
    case "variable":
      return aliasedBy(context, target, depth + 1) !== undefined;
    case "external":
    case "unknown":
      return (
        BUILTIN_TYPE.test(target.name) ||
        LOWER_CASE_TYPE.test(target.name) ||
        /^typing\.[A-Z]/.test(target.name) ||
        /^_?[A-Z].*[a-z]/.test(lastPart(target.name))
      );
    case "function":
    case "module":
      return false;
  }
}
