import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart, parentPath } from "../../../../model/id.ts";
import { byText } from "../../../../model/order.ts";
import { stabilityOfPath } from "../../../../model/stability.ts";
import type { ApiSymbol, Member } from "../../../../model/symbol.ts";
import { collectLineage } from "../names/lineage.ts";
import { resolve } from "../names/resolve.ts";
import type { FunctionDefinition, Module, Target, UnknownDefinition, VariableDefinition } from "../names/scope.ts";
import type { Path } from "../names/surface.ts";
import { asKind } from "../syntax/outline.ts";
import { aliasedBy } from "./aliases.ts";
import { type Content, readClassContent } from "./classes.ts";
import type { Context } from "./context.ts";
import { describe, findImplementation, isOnlyInStub, parseDocs } from "./described.ts";
import { readCallable, readDecorators } from "./functions.ts";
import { readMethod } from "./members.ts";
import { standardName, standardType } from "./standard-types.ts";
import { placeOf, typeOf, unwrapped, variablesIn } from "./types.ts";
import { variableValue } from "./values.ts";

export type Readable = Exclude<Target, Module | UnknownDefinition>;

/** One symbol, and one more for each old name that warns when it is used, since an alias cannot be deprecated. */
export function buildSymbols(context: Context, target: Readable, [main, ...others]: [Path, ...Path[]]): ApiSymbol[] {
  const content = readContent(context, target);
  const isOldName = (other: Path): boolean =>
    other.deprecated !== undefined && main.deprecated === undefined && lastPart(other.path) !== lastPart(main.path);
  const symbolAt = ({ path, namespace, deprecated }: Path, aliases: Path[]): ApiSymbol =>
    withoutUndefined({
      id: path,
      name: path.slice(namespace.length + 1),
      namespace,
      aliases: nonEmpty(aliases.map((alias) => alias.path).sort(byText)),
      file: target.kind === "external" ? undefined : target.file,
      ...content,
      declaredOnly: flag(target.kind !== "external" && (target.typeOnly || isOnlyInStub(context, target))),
      deprecated: content.deprecated || (deprecated ?? content.deprecated),
      stability: content.stability ?? stabilityOfPath(namespace),
    });
  return [
    symbolAt(
      main,
      others.filter((other) => !isOldName(other)),
    ),
    ...others.filter(isOldName).map((old) => symbolAt(old, [])),
  ];
}

function readContent(context: Context, target: Readable): Content {
  switch (target.kind) {
    case "class":
      return readClassContent(context, target);
    case "function":
      return readFunctionContent(context, target);
    case "variable":
      return readVariableContent(context, target);
    case "external":
      return { kind: "alias", type: standardType(standardName(target.name), []) };
  }
}

/** These turn a function into a command, whose callers pass a command line and not the function's parameters. */
const MAKES_COMMAND = /(^|\.)(command|group)$/;

function readFunctionContent(context: Context, definition: FunctionDefinition): Content {
  const { signatures, ...described } = readCallable(context, definition);
  const decorators = definition.statements.flatMap((statement) => readDecorators(context, definition, statement));
  const isCommand = decorators.some((name) => MAKES_COMMAND.test(name));
  return { kind: "function", ...described, ...(isCommand ? { unknown: ["signatures"] } : { signatures }) };
}

function readVariableContent(context: Context, definition: VariableDefinition): Content {
  const { statement } = definition;
  const source = findImplementation(context, definition);
  const place = placeOf(definition, statement.typeParameters);
  const described = describe(context, place, parseDocs(context, source?.statement.docs ?? statement.docs));
  const method = statement.annotation ? undefined : findBoundMethod(context, definition);
  if (method) {
    const { docs, deprecated, stability, signatures } = method;
    return {
      kind: "function",
      docs: described.docs ?? docs,
      deprecated: described.deprecated ?? deprecated,
      stability,
      signatures,
    };
  }
  const aliased = aliasedBy(context, definition);
  if (aliased) {
    const type = typeOf(context, place, aliased);
    const names = statement.typeParameters?.map((parameter) => parameter.name) ?? variablesIn([type]);
    return { kind: "alias", ...described, type, typeParameters: nonEmpty(names) };
  }
  const { annotation } = unwrapped(context, place, statement.annotation);
  return {
    kind: "constant",
    ...described,
    type: annotation ? typeOf(context, place, annotation) : undefined,
    value: variableValue(context, definition) ?? (source && variableValue(context, source)),
  };
}

/** The method behind `get = _default.get` or `parse = Parser.parse`, which users call as a function. */
function findBoundMethod(context: Context, definition: VariableDefinition): Member | undefined {
  const { value } = definition.statement;
  if (typeof value !== "string" || !parentPath(value)) return undefined;
  const holder = resolve(context.program, definition, parentPath(value));
  const maker = holder.kind === "variable" ? asKind(holder.statement.value, "call")?.of : undefined;
  const owner =
    holder.kind === "variable" && typeof maker === "string" ? resolve(context.program, holder, maker) : holder;
  if (owner.kind !== "class") return undefined;
  const declarer = collectLineage(context.program, owner).classes.find(({ scope }) => scope.has(lastPart(value)));
  const [binding] = declarer?.scope.get(lastPart(value)) ?? [];
  const member = declarer && binding?.kind === "function" ? readMethod(context, declarer, binding) : undefined;
  return member?.kind === "method" && (member.static || owner !== holder) ? member : undefined;
}
