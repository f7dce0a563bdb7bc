import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import type { Member } from "../../../../model/symbol.ts";
import { findOpenLookup, listServedNames } from "../names/getters.ts";
import { collectLineage, isEnum, isProtocol } from "../names/lineage.ts";
import { resolve, resolveFullName } from "../names/resolve.ts";
import {
  type Binding,
  type ClassDefinition,
  type FunctionDefinition,
  isDunder,
  type VariableDefinition,
} from "../names/scope.ts";
import { warningIn } from "../names/warnings.ts";
import { argumentOf, asKind, type Expression, headOf } from "../syntax/outline.ts";
import type { Context } from "./context.ts";
import { isOnlyInStub } from "./described.ts";
import { collectInstanceFields, readClassDocstring, readField } from "./fields.ts";
import { readCallable, readDecorators, readGetter } from "./functions.ts";
import { collectRecordFields, detectRecordStyle } from "./records.ts";
import { evaluate, variableValue } from "./values.ts";

/** The special methods that let users do something with an object that they cannot do with every object. */
export const PROTOCOL =
  /^__(a?enter|a?exit|a?iter|a?next|await|call|len|contains|reversed|(get|set|del)item|get|set|delete|getattr|lt|le|gt|ge|int|float|complex|index|bytes|fspath|neg|pos|abs|invert|round|buffer|[ri]?(add|sub|mul|matmul|truediv|floordiv|mod|divmod|pow|lshift|rshift|and|or|xor))__$/;
const PROPERTY = /(^|_|abstract|cached|class|lazy|hybrid)property$|^reify$/i;

/** The public members that a class itself declares. Their types still speak of its own type variables. */
export function collectDeclaredMembers(context: Context, owner: ClassDefinition): Member[] {
  const known = context.declaredMembers.get(owner);
  if (known) return known;
  const style = detectRecordStyle(context, owner);
  const fields = new Map(
    style && collectRecordFields(context, owner, style).map((field) => [field.definition.name, field]),
  );
  const members = new Map(
    isEnum(context.program, owner) ? readEnumValues(context, owner).map((each) => [each.name, each]) : [],
  );
  for (const [name, [binding]] of owner.scope) {
    if (!binding || members.has(name) || (name.startsWith("_") && !PROTOCOL.test(name))) continue;
    const field = binding.kind === "variable" ? fields.get(name) : undefined;
    if (field?.initOnly || (style?.kind === "model" && name === "model_config")) continue;
    const member = field
      ? withoutUndefined({
          docs: field.parameter?.docs,
          ...readField(context, field.definition),
          ...(style?.frozen && { readonly: true as const, unenforced: undefined }),
        })
      : readMember(context, owner, binding);
    if (!member) continue;
    const isUnbound = isOnlyInStub(context, binding) || (!field && !owner.module.hasStub && isOnlyAnnotated(binding));
    members.set(
      name,
      isUnbound ? { ...member, name, declaredOnly: true } : member.name === name ? member : { ...member, name },
    );
  }
  for (const member of collectServed(context, owner)) if (!members.has(member.name)) members.set(member.name, member);
  for (const field of collectInstanceFields(context, owner)) {
    const declared = members.get(field.name);
    // Assigning to an inherited property declares nothing.
    const isInherited = collectLineage(context.program, owner).classes.some(
      ({ scope }) => scope.get(field.name)?.[0]?.kind === "function",
    );
    if (!isInherited) members.set(field.name, withoutUndefined({ ...field, ...declared, declaredOnly: undefined }));
  }
  const list = [...members.values()];
  context.declaredMembers.set(owner, list);
  return list;
}

function isOnlyAnnotated(binding: Binding): boolean {
  return binding.kind === "variable" && binding.statement.value === undefined;
}

/** The names that a class's `__getattr__` answers for one by one. */
function collectServed(context: Context, owner: ClassDefinition): Member[] {
  const [getter] = owner.scope.get("__getattr__") ?? [];
  const { parameters, body = [] } = (getter?.kind === "function" && getter.statements.at(-1)) || {};
  const parameter = parameters?.[1]?.name;
  if (!parameter) return [];
  return listServedNames(context.program, owner.module, body, parameter)
    .filter(({ name }) => /^[a-zA-Z]\w*$/.test(name))
    .map(({ name, block }) =>
      withoutUndefined<Member>({
        name,
        kind: "field",
        required: true,
        value: { text: "...", computed: true },
        deprecated: warningIn(context.program, owner, block, { [parameter]: name }),
      }),
    );
}

/** What else it answers for: keys of some data are fields, and another object's attributes may be anything. */
function readServes({ name, module, statements }: FunctionDefinition): Member["serves"] {
  const statement = name === "__getattr__" ? statements.at(-1) : undefined;
  const lookup = statement && findOpenLookup(module, statement, statement.parameters[1]?.name ?? "");
  if (!lookup) return undefined;
  const head = headOf(lookup);
  return asKind(lookup, "subscript") || (typeof head === "string" && head.endsWith(".get")) ? "fields" : "members";
}

function readMember(context: Context, owner: ClassDefinition, binding: Binding): Member | undefined {
  if (binding.kind === "function") return readMethod(context, owner, binding);
  if (binding.kind !== "variable") return undefined;
  const { value } = binding.statement;
  const maker = asKind(value, "call") ? resolveFullName(context.program, binding, value) : "";
  const functionAt = (name: Expression | undefined): FunctionDefinition | undefined => {
    if (typeof name !== "string") return undefined;
    const target =
      owner.scope.get(name)?.find((each) => each.kind === "function") ?? resolve(context.program, binding, name);
    return target.kind === "function" ? target : undefined;
  };
  const isWrapped = /^builtins\.(property|staticmethod|classmethod)$/.test(maker);
  const wrapped = functionAt(
    isWrapped ? argumentOf(value, "fget", 0) : binding.statement.annotation ? undefined : value,
  );
  const canSet = (argumentOf(value, "fset", 1) ?? "None") !== "None";
  if (wrapped) {
    const decorators = isWrapped ? [lastPart(maker)] : [];
    const statements = wrapped.statements.map((each) => ({ ...each, decorators: [...decorators, ...each.decorators] }));
    const method = readMethod(context, owner, { ...wrapped, owner: wrapped.owner ?? owner, statements });
    return isWrapped && canSet ? withoutUndefined({ ...method, readonly: undefined }) : method;
  }
  if (isDunder(binding.name)) return value && value !== "None" ? { name: binding.name, kind: "method" } : undefined;
  const field = readField(context, binding);
  if (maker === "builtins.property") return withoutUndefined({ ...field, readonly: flag(!canSet) });
  return withoutUndefined({ ...field, static: field.static ?? flag(value), value: variableValue(context, binding) });
}

export function readMethod(context: Context, owner: ClassDefinition, definition: FunctionDefinition): Member {
  const { name, statements } = definition;
  const decorators = statements.flatMap((statement) => readDecorators(context, definition, statement).map(lastPart));
  const has = (pattern: RegExp): boolean => decorators.some((decorator) => pattern.test(decorator));
  const modifiers = {
    static: flag(has(/^(abstract)?(staticmethod|classmethod)$|^class_?property$/)),
    abstract: flag(has(/^abstract/) && !isProtocol(context.program, owner)),
  };
  if (!has(PROPERTY) && !has(/^(getter|setter)$/)) {
    return withoutUndefined<Member>({
      name,
      kind: "method",
      ...modifiers,
      serves: readServes(definition),
      ...readCallable(context, definition),
    });
  }
  const { type, docs, deprecated, stability, markedInternal } = readGetter(context, definition);
  return withoutUndefined<Member>({
    name,
    kind: "field",
    type,
    required: true,
    readonly: flag(!has(/^setter$|cached|lazy|memoized|^reify$/i)),
    static: modifiers.static,
    abstract: modifiers.abstract,
    docs: docs ?? (readClassDocstring(context, owner)?.attributes.get(name)?.docs || undefined),
    deprecated,
    stability,
    markedInternal,
  });
}

function readEnumValues(context: Context, owner: ClassDefinition): Member[] {
  const bases = collectLineage(context.program, owner).outside.map(lastPart);
  const isValue = (binding: Binding | undefined): binding is VariableDefinition =>
    binding?.kind === "variable" &&
    !binding.name.startsWith("_") &&
    binding.statement.value !== undefined &&
    !/^(enum\.nonmember|builtins\.property)$/.test(
      resolveFullName(context.program, binding, asKind(binding.statement.value, "call")),
    );
  let highest = 0;
  return [...owner.scope.values()]
    .map(([binding]) => binding)
    .filter(isValue)
    .map((definition) => {
      const { name, statement } = definition;
      const maker = asKind(statement.value, "call")?.of;
      let value = variableValue(context, definition);
      const hasOwnRule = collectLineage(context.program, owner).classes.some(({ scope }) =>
        scope.has("_generate_next_value_"),
      );
      if (typeof maker === "string" && lastPart(maker) === "auto" && !hasOwnRule) {
        const next = bases.some((base) => base.endsWith("Flag")) ? 2 ** (32 - Math.clz32(highest)) : highest + 1;
        const text = bases.includes("StrEnum");
        value = evaluate(
          context,
          definition,
          text ? { kind: "string", value: name.toLowerCase() } : { kind: "number", text: `${next}` },
        );
      }
      highest = Math.max(highest, Number(value?.text) || 0);
      const { docs, deprecated, stability } = readField(context, definition);
      return withoutUndefined<Member>({ name, kind: "enum-value", value, docs, deprecated, stability });
    });
}
