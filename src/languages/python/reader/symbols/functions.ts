import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import type { Described, Member, Signature } from "../../../../model/symbol.ts";
import { isPrimitive, listOptions, type Type, union } from "../../../../model/type.ts";
import type { Docstring } from "../docstrings/index.ts";
import { resolve, resolveFullName } from "../names/resolve.ts";
import { type FunctionDefinition, isDunder } from "../names/scope.ts";
import { warningIn } from "../names/warnings.ts";
import { asKind, type Expression, type FunctionStatement, headOf, type Parameter } from "../syntax/outline.ts";
import { readAnnotatedDocs, spellAlias } from "./annotations.ts";
import type { Context } from "./context.ts";
import { deprecatedParameters, describe, findImplementation, findShimTarget, parseDocs } from "./described.ts";
import { readKeywords } from "./keywords.ts";
import { collectKeys } from "./records.ts";
import { ANY, NULL, reference } from "./standard-types.ts";
import { placeOf, SELF, substituted, type TypePlace, typeOf, unwrapped, variablesIn } from "./types.ts";
import { evaluate } from "./values.ts";

export interface Callable extends Described {
  signatures: Signature[];
}

/** Special methods whose parameters users do name. */
const CALLED_BY_NAME = new Set(["__init__", "__new__", "__call__"]);
const CONTEXT_MANAGERS = new Map([
  ["contextlib.contextmanager", "contextlib.AbstractContextManager"],
  ["contextlib.asynccontextmanager", "contextlib.AbstractAsyncContextManager"],
]);

export function readDecorators(
  context: Context,
  definition: FunctionDefinition,
  statement: FunctionStatement,
): string[] {
  return statement.decorators.map((decorator) => resolveFullName(context.program, definition, decorator));
}

/** `classDocs` may describe a constructor's parameters; `helpers` are the methods that it hands them to. */
export function readCallable(
  context: Context,
  definition: FunctionDefinition,
  { classDocs, helpers = [] }: { classDocs?: Docstring; helpers?: FunctionStatement[] } = {},
): Callable {
  const { statements } = definition;
  const isOverload = (each: FunctionStatement): boolean =>
    readDecorators(context, definition, each).includes("typing.overload");
  const overloads = statements.filter(isOverload);
  const shown = overloads.length ? overloads : statements.slice(-1);
  const source = findImplementation(context, definition) ?? definition;
  const bodies = source.statements.filter((each) => !isOverload(each)).slice(-1);
  const docstring = parseDocs(context, [...bodies, ...statements].find((each) => each.docs?.trim())?.docs);
  const warned = new Map([...bodies, ...helpers].flatMap((each) => deprecatedParameters(context, source, each)));
  const warning = bodies[0]?.body && warningIn(context.program, source, bodies[0].body);
  // A decorator on only some overloads does not deprecate the function.
  const isShared = (decorator: Expression): boolean =>
    shown.every((each) => each.decorators.some((other) => headOf(other) === headOf(decorator)));
  const decorators = [...(shown[0]?.decorators.filter(isShared) ?? []), ...(bodies[0]?.decorators ?? [])];
  const [body] = bodies;
  const keywords = body && readKeywords(context, source, body, (callee) => readCallee(context, callee));
  const signatures = shown.map((statement) => {
    const docstrings = [parseDocs(context, statement.docs), docstring, classDocs].flatMap((each) => each ?? []);
    const signature = readSignature(context, definition, statement, docstrings, body);
    for (const parameter of signature.parameters) {
      const { deprecated = parameter.deprecated, forwardsTo } = warned.get(parameter.name) ?? {};
      if (deprecated !== undefined) parameter.deprecated ||= deprecated;
      if (forwardsTo) parameter.forwardsTo = forwardsTo;
    }
    return body === statement ? withKeywords(signature, keywords) : signature;
  });
  const implementation =
    body && !shown.includes(body) ? readImplementation(context, source, body, keywords, signatures) : undefined;
  if (implementation && signatures[0]) signatures[0].implementation = implementation;
  const forwardsTo =
    body && warning !== undefined ? findShimTarget(body, hasReceiver(context, source, body)) : undefined;
  return { ...describe(context, definition, docstring, decorators, warning), forwardsTo, signatures };
}

/** With `**options: Unpack[…]` spelled out, there are no variable keywords left to describe. */
function withKeywords(
  signature: Signature,
  { keywords, closed }: Pick<Signature, "keywords" | "closed"> = {},
): Signature {
  if (!keywords && !closed) return signature;
  const isDeclared = ({ name }: Member): boolean => signature.parameters.some((parameter) => parameter.name === name);
  const hasRest = signature.parameters.some(({ passing }) => passing === "rest-keywords");
  return withoutUndefined({
    ...signature,
    keywords: nonEmpty(keywords?.filter((one) => !isDeclared(one))),
    closed: flag(closed && hasRest),
  });
}

function readCallee(context: Context, definition: FunctionDefinition): Signature[] | undefined {
  if (!context.callees.has(definition)) {
    context.callees.set(definition, undefined);
    const { signatures } = readCallable(context, definition);
    context.callees.set(definition, signatures[0]?.implementation ? [signatures[0].implementation] : signatures);
  }
  return context.callees.get(definition);
}

/** How the code behind a stub or overloads takes its arguments. Nothing where that adds nothing to what they say. */
function readImplementation(
  context: Context,
  source: FunctionDefinition,
  body: FunctionStatement,
  keywords: Pick<Signature, "keywords" | "closed"> | undefined,
  declared: Signature[],
): Signature | undefined {
  const bare = {
    ...body,
    returns: undefined,
    parameters: body.parameters.map((one) => ({ ...one, annotation: undefined })),
  };
  const parameters = readSignature(context, source, bare, [], undefined).parameters.map(({ value, ...rest }) => rest);
  const real = withKeywords({ parameters }, keywords);
  const shape = (signature: Signature): string =>
    JSON.stringify(signature.parameters.map(({ name, passing, required }) => [name, passing, required]));
  const isSame = !real.keywords && !real.closed && declared.every((signature) => shape(signature) === shape(real));
  // Behind overloads, `*args, **kwargs` only hands on what they declare.
  const isBlank = declared.length > 1 && parameters.some(({ passing }) => passing === "rest") && !real.closed;
  return isSame || isBlank ? undefined : real;
}

function hasReceiver(context: Context, definition: FunctionDefinition, statement: FunctionStatement): boolean {
  if (!definition.owner || statement.parameters[0]?.passing === "rest") return false;
  return (
    statement.name === "__new__" || !readDecorators(context, definition, statement).includes("builtins.staticmethod")
  );
}

/** What a property's getter gives, and says of itself. */
export function readGetter(context: Context, definition: FunctionDefinition): Described & { type?: Type } {
  const [statement] = definition.statements;
  if (!statement) return {};
  const source = findImplementation(context, definition) ?? definition;
  const { docs = statement.docs, body } = source.statements[0] ?? statement;
  const docstring = parseDocs(context, docs);
  const warning = body && warningIn(context.program, source, body);
  const described = describe(context, definition, docstring, statement.decorators, warning);
  const place = placeOf(definition, statement.typeParameters);
  const [receiver, assigned] = statement.parameters;
  // With only a setter, the class extends a property of its base.
  const annotation = assigned ? assigned.annotation : statement.returns;
  const type = annotation
    ? substituted(typeOf(context, place, annotation), selfVariableOf(context, place, receiver))
    : undefined;
  return {
    type,
    docs: described.docs ?? docstring?.returns,
    deprecated: described.deprecated,
    stability: described.stability,
    markedInternal: described.markedInternal,
  };
}

function readSignature(
  context: Context,
  definition: FunctionDefinition,
  statement: FunctionStatement,
  docstrings: Docstring[],
  implementation: FunctionStatement | undefined,
): Signature {
  const place = placeOf(definition, statement.typeParameters);
  const decorators = readDecorators(context, definition, statement);
  const [first] = statement.parameters;
  const isBound = hasReceiver(context, definition, statement);
  const ownTypes = selfVariableOf(context, place, isBound ? first : undefined);
  const isOperator = definition.owner && isDunder(statement.name) && !CALLED_BY_NAME.has(statement.name);
  let isLeading = true;
  const parameters = statement.parameters.slice(isBound ? 1 : 0).flatMap((parameter): Member[] => {
    isLeading &&= parameter.passing === "position" || (parameter.name.startsWith("__") && !isDunder(parameter.name));
    const keys = parameter.passing === "rest-keywords" ? unpackedKeys(context, place, parameter) : undefined;
    if (keys) return keys;
    const docs = docstrings.find((each) => each.parameters.has(parameter.name))?.parameters.get(parameter.name);
    const type = parameter.annotation ? substituted(typeOf(context, place, parameter.annotation), ownTypes) : undefined;
    // A stub, or an overload, may leave the default to the implementation.
    const real =
      parameter.value === "..." ? implementation?.parameters.find(({ name }) => name === parameter.name) : parameter;
    const isHidden = parameter.value === "..." && (real?.value ?? "...") === "...";
    const written = isHidden || (real !== parameter && !definition.module.hasStub) ? "..." : real?.value;
    const isNullable = type && parameter.value === "None" && !listOptions(type).some(admitsNone);
    const valuePlace = real === parameter ? place : (findImplementation(context, definition) ?? place);
    return [
      withoutUndefined<Member>({
        name: parameter.name,
        kind: "parameter",
        type: isNullable ? union([type, NULL]) : type,
        required: flag(parameter.value === undefined && !parameter.passing?.startsWith("rest")),
        value:
          written === "..."
            ? { text: written, computed: true }
            : written
              ? evaluate(context, valuePlace, written)
              : undefined,
        passing: parameter.passing ?? (isLeading || isOperator ? "position" : undefined),
        annotation:
          parameter.annotation && type && !isNullable
            ? spellAlias(context, place, parameter.annotation, type)
            : undefined,
        docs: docs?.docs || readAnnotatedDocs(context, place, parameter.annotation),
        deprecated: docs?.deprecated,
      }),
    ];
  });
  const manager = decorators.map((name) => CONTEXT_MANAGERS.get(name)).find(Boolean);
  let returns = statement.returns ? substituted(typeOf(context, place, statement.returns), ownTypes) : undefined;
  if (manager && returns) returns = reference(manager, [yieldedBy(returns)]);
  const variables = variablesIn([...parameters.map((each) => each.type ?? ANY), returns ?? ANY]);
  const outer =
    definition.owner && variables.length ? [SELF, ...listClassTypeVariables(context, definition.owner)] : [];
  return withoutUndefined<Signature>({
    parameters,
    returns,
    returnsDocs: docstrings.find((each) => each.returns)?.returns,
    typeParameters: nonEmpty(variables.filter((name) => !outer.includes(name))),
    async: flag(statement.async && !statement.generator && !manager),
    wrapped: flag(
      statement.async &&
        decorators.some((name) => !/^(builtins|typing|abc|contextlib|functools|warnings)\./.test(name)),
    ),
    asyncGenerator: flag(statement.async && statement.generator && !manager),
  });
}

export function listClassTypeVariables(
  context: Context,
  { statement, module, owner }: NonNullable<FunctionDefinition["owner"]>,
): string[] {
  if (statement.typeParameters) return statement.typeParameters.map((parameter) => parameter.name);
  const place = { module, owner };
  const generics = statement.bases.flatMap((base) => asKind(base, "subscript") ?? []);
  const declaring = generics.find((base) =>
    /^typing\.(Generic|Protocol)$/.test(resolveFullName(context.program, place, base)),
  );
  const items = (declaring ? [declaring] : generics).flatMap((base) => base.items);
  return variablesIn(items.map((item) => typeOf(context, place, item)));
}

/** `def copy(self: T) -> T` is the old spelling of `Self`. */
function selfVariableOf(context: Context, place: TypePlace, receiver: Parameter | undefined): Map<string, Type> {
  const type = receiver?.annotation ? typeOf(context, place, receiver.annotation) : undefined;
  const instance = type?.kind === "reference" && type.id === "type" ? type.arguments?.[0] : type;
  return new Map(instance?.kind === "variable" ? [[instance.name, { kind: "variable", name: SELF }]] : []);
}

/** The parameters that `**options: Unpack[Options]` stands for. */
function unpackedKeys(context: Context, place: TypePlace, parameter: Parameter): Member[] | undefined {
  const { annotation } = unwrapped(context, place, parameter.annotation);
  if (resolveFullName(context.program, place, annotation) !== "typing.Unpack") return undefined;
  const name = unwrapped(context, place, asKind(annotation, "subscript")?.items[0]).annotation;
  const target = typeof name === "string" ? resolve(context.program, place, name) : undefined;
  if (target?.kind !== "class") return undefined;
  return collectKeys(context, target).map(({ readonly, inheritedFrom, ...key }) => ({
    ...key,
    kind: "parameter",
    passing: "keyword",
  }));
}

function admitsNone(type: Type): boolean {
  return isPrimitive(type, "null") || isPrimitive(type, "any") || isPrimitive(type, "unknown");
}

function yieldedBy(type: Type): Type {
  return (type.kind === "list" ? type.item : type.kind === "reference" ? type.arguments?.[0] : undefined) ?? ANY;
}
