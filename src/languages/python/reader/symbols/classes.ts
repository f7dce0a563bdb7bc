import { flag, nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { type ApiSymbol, type Generic, listTypes, type Member, type Signature } from "../../../../model/symbol.ts";
import { type Type, typeKey } from "../../../../model/type.ts";
import { collectLineage, isEnum, isProtocol } from "../names/lineage.ts";
import { resolve } from "../names/resolve.ts";
import { type ClassDefinition, isDunder } from "../names/scope.ts";
import { argumentOf, asKind, keywordIn } from "../syntax/outline.ts";
import { type Context, idOf, publicIdOf } from "./context.ts";
import { describe, findImplementation } from "./described.ts";
import { listSetupMethods, readClassDocstring } from "./fields.ts";
import { type Callable, listClassTypeVariables, readCallable } from "./functions.ts";
import { collectDeclaredMembers } from "./members.ts";
import { buildRecordConstructor, collectKeys, detectRecordStyle, isTypedDict } from "./records.ts";
import { collectStandardAncestors, resolveRenamed } from "./standard-classes.ts";
import { ANY, reference, standardName, standardType } from "./standard-types.ts";
import { placeOf, SELF, substituted, typeOf, variablesIn } from "./types.ts";

/** What a symbol has besides its place in the package. */
export type Content = Omit<ApiSymbol, "id" | "name" | "namespace">;

/** Bases that only tell Python what sort of class it is. */
const MARKER = /^(builtins\.object|abc\.ABC|typing\.(Generic|Protocol|TypedDict))$/;
/** Abstract bases, which have no constructor of their own. */
const ABSTRACT = /^(typing\.(?!NamedTuple)|contextlib\.Abstract)/;

type Arguments = Map<ClassDefinition, Map<string, Type>>;

export function readClassContent(context: Context, definition: ClassDefinition): Content {
  const { incomplete, outside } = collectLineage(context.program, definition);
  const given = readTypeArguments(context, definition);
  const kind = isTypedDict(context, definition)
    ? "object"
    : isEnum(context.program, definition)
      ? "enum"
      : isProtocol(context.program, definition)
        ? "interface"
        : "class";
  const made = kind === "class" ? readConstructor(context, definition, given) : undefined;
  const decorators = [definition, findImplementation(context, definition)].flatMap(
    (each) => each?.statement.decorators ?? [],
  );
  const described = describe(
    context,
    definition,
    readClassDocstring(context, definition),
    decorators,
    made?.deprecated,
  );
  const typeParameters = listClassTypeVariables(context, definition);
  return {
    kind,
    ...described,
    docs:
      described.docs === made?.docs || !made?.docs
        ? described.docs
        : [described.docs, made.docs].filter(Boolean).join("\n\n"),
    record: flag(kind === "class" && detectRecordStyle(context, definition) !== undefined),
    signatures: made?.signatures,
    members: nonEmpty(
      kind === "object" ? collectKeys(context, definition) : collectMembers(context, definition, given),
    ),
    bases: nonEmpty([...new Map(readBases(context, definition, given).map((type) => [typeKey(type), type])).values()]),
    inherits: kind === "object" ? undefined : collectStandardAncestors(outside.filter((name) => !MARKER.test(name))),
    typeParameters: nonEmpty(typeParameters),
    generics: readTypeParameterDefaults(context, definition, typeParameters),
    unknown: nonEmpty([
      ...(incomplete ? (["members"] as const) : []),
      ...(kind === "class" && !made ? (["signatures"] as const) : []),
    ]),
  };
}

/** Only where one has a default, which users may then leave out. */
function readTypeParameterDefaults(
  context: Context,
  definition: ClassDefinition,
  names: string[],
): Generic[] | undefined {
  const place = placeOf(definition, definition.statement.typeParameters);
  const generics = names.map((name): Generic => {
    const target = resolve(context.program, definition, name);
    const written = target.kind === "variable" ? argumentOf(target.statement.value, "default") : undefined;
    return written ? { name, default: typeOf(context, place, written) } : { name };
  });
  return generics.some((one) => one.default) ? generics : undefined;
}

/** What the type variables of a class's ancestors stand for in it. */
function readTypeArguments(context: Context, definition: ClassDefinition): Arguments {
  const self = reference(idOf(context, definition));
  const given: Arguments = new Map([[definition, new Map([[SELF, self]])]]);
  for (const [owner, values] of given) {
    for (const { expression, target } of collectLineage(context.program, owner).bases) {
      if (target.kind !== "class" || given.has(target)) continue;
      const place = placeOf(owner, owner.statement.typeParameters);
      const items = asKind(expression, "subscript")?.items.map((item) =>
        substituted(typeOf(context, place, item), values),
      );
      const pairs = listClassTypeVariables(context, target).map(
        (name, index) => [name, items?.[index] ?? ANY] as const,
      );
      given.set(target, new Map([[SELF, self], ...pairs]));
    }
  }
  return given;
}

function adapted(member: Member, values: Map<string, Type> = new Map()): Member {
  if (!variablesIn(listTypes(member)).some((name) => values.has(name))) return member;
  return withoutUndefined({
    ...member,
    type: member.type && substituted(member.type, values),
    signatures: member.signatures?.map((signature) => adaptedSignature(signature, values)),
  });
}

function adaptedSignature(signature: Signature, values: Map<string, Type> = new Map()): Signature {
  return withoutUndefined({
    ...signature,
    parameters: signature.parameters.map((parameter) => adapted(parameter, values)),
    returns: signature.returns && substituted(signature.returns, values),
  });
}

function collectMembers(context: Context, definition: ClassDefinition, given: Arguments): Member[] {
  const members = new Map<string, Member>();
  // `__iter__ = None` takes an inherited special method away.
  const withdrawn = new Set<string>();
  for (const owner of collectLineage(context.program, definition).classes) {
    for (const [name, [binding]] of owner.scope) {
      if (binding?.kind === "variable" && binding.statement.value === "None" && isDunder(name)) withdrawn.add(name);
    }
    const inheritedFrom = owner === definition ? undefined : publicIdOf(context, owner);
    for (const declared of collectDeclaredMembers(context, owner)) {
      if (withdrawn.has(declared.name)) continue;
      const member = adapted(declared, given.get(owner));
      const override = members.get(member.name);
      if (!override) members.set(member.name, inheritedFrom ? { ...member, inheritedFrom } : member);
      else if (override.kind === member.kind) {
        const declaredOnly = override.declaredOnly && member.declaredOnly;
        const bound = override.declaredOnly && { static: member.static };
        members.set(
          member.name,
          withoutUndefined({ docs: member.docs, type: member.type, ...override, ...bound, declaredOnly }),
        );
      }
    }
  }
  // What its metaclass declares is reached on the class.
  const metaclass = findMetaclass(context, definition);
  for (const owner of metaclass ? collectLineage(context.program, metaclass).classes : []) {
    for (const member of collectDeclaredMembers(context, owner)) {
      if (!members.has(member.name) && !isDunder(member.name)) members.set(member.name, { ...member, static: true });
    }
  }
  return [...members.values()];
}

function findMetaclass(context: Context, definition: ClassDefinition): ClassDefinition | undefined {
  for (const owner of collectLineage(context.program, definition).classes) {
    const { bases, decorators } = owner.statement;
    const helper = [...bases, ...decorators].find((each) =>
      /(add|with)_metaclass$/.test(`${asKind(each, "call")?.of}`),
    );
    const name = keywordIn(bases, "metaclass") ?? argumentOf(helper, "meta", 0);
    const target = typeof name === "string" ? resolve(context.program, owner, name) : undefined;
    if (target) return target.kind === "class" ? target : undefined;
  }
  return undefined;
}

/** None where it comes from a class that cannot be read. */
function readConstructor(context: Context, definition: ClassDefinition, given: Arguments): Callable | undefined {
  const { order, classes, incomplete } = collectLineage(context.program, definition);
  const classDocs = readClassDocstring(context, definition);
  for (const owner of order) {
    if (typeof owner === "string") {
      if (MARKER.test(owner) || ABSTRACT.test(owner)) continue;
      return undefined;
    }
    const [init, maker] = ["__init__", "__new__"].map((name) =>
      owner.scope.get(name)?.find((each) => each.kind === "function"),
    );
    const style = detectRecordStyle(context, owner);
    // `@dataclass` and its kin leave a written `__init__` alone.
    if (style?.init && !init) {
      const signature = buildRecordConstructor(context, owner, (declarer, parameter) => {
        const docs = [classDocs, readClassDocstring(context, declarer)]
          .map((each) => each?.parameters.get(parameter.name))
          .find(Boolean);
        return withoutUndefined({
          docs: docs?.docs || undefined,
          deprecated: docs?.deprecated,
          ...adapted(parameter, given.get(declarer)),
        });
      });
      return { signatures: [signature] };
    }
    const takesAnything = maker?.statements
      .at(-1)
      ?.parameters.slice(1)
      .every(({ passing }) => passing?.startsWith("rest"));
    const written = init ?? (takesAnything && classes.some(({ scope }) => scope.has("__init__")) ? undefined : maker);
    if (!written) continue;
    const helpers = listSetupMethods(findImplementation(context, owner) ?? owner);
    const callable = readCallable(context, written, {
      classDocs: readClassDocstring(context, owner) ?? classDocs,
      helpers,
    });
    const signatures = callable.signatures.map(({ returns, returnsDocs, ...rest }) =>
      adaptedSignature(rest, given.get(owner)),
    );
    const isOwn = owner === definition || !publicIdOf(context, owner);
    return isOwn ? { ...callable, signatures } : { signatures };
  }
  return incomplete ? undefined : { signatures: [{ parameters: [] }] };
}

function readBases(
  context: Context,
  definition: ClassDefinition,
  given: Arguments,
  seen: ClassDefinition[] = [],
): Type[] {
  const place = placeOf(definition, definition.statement.typeParameters);
  return collectLineage(context.program, definition).bases.flatMap(({ expression, target }): Type[] => {
    const items = asKind(expression, "subscript")?.items ?? [];
    const types = (): Type[] =>
      items.map((item) => substituted(typeOf(context, place, item), given.get(definition) ?? new Map()));
    if (target.kind === "module" || (target.kind === "external" && (!target.name || MARKER.test(target.name))))
      return [];
    if (target.kind === "external") {
      if (/\.(NamedTuple|namedtuple)$/.test(target.name)) return [standardType("tuple", [])];
      return [standardType(standardName(resolveRenamed(target.name)), types())];
    }
    const id = publicIdOf(context, target);
    if (id) return [reference(id, types())];
    return target.kind === "class" && !seen.includes(target)
      ? readBases(context, target, given, [...seen, target])
      : [];
  });
}
