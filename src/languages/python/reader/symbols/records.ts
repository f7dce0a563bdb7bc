// Classes whose fields are declared as annotations: typed dictionaries, named tuples, data classes and their kin.

import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { collectLineage } from "../names/lineage.ts";
import { resolve, resolveFullName } from "../names/resolve.ts";
import type { ClassDefinition, VariableDefinition } from "../names/scope.ts";
import { argumentOf, asKind, type Expression, headOf, keywordIn, statementsIn, stringOf } from "../syntax/outline.ts";
import { type Context, publicIdOf } from "./context.ts";
import { readField } from "./fields.ts";
import { placeOf, unwrapped } from "./types.ts";
import { evaluate } from "./values.ts";

export interface RecordStyle {
  kind: "dataclass" | "attrs" | "model" | "tuple";
  keywordOnly: boolean;
  frozen: boolean;
  /** It is given a constructor. */
  init: boolean;
  /** An annotation is enough to make a field. */
  annotated: boolean;
}

export interface RecordField {
  definition: VariableDefinition;
  /** Only passed to the constructor, and not kept. */
  initOnly: boolean;
  /** Missing for a field that the constructor does not take. */
  parameter?: Member;
}

const DATACLASS = /^(pydantic\.)?dataclasses\.dataclass$/;
const ATTRS = /^attrs?\.(?:\w+\.)?(s|attrs|attributes|define|mutable|frozen|dataclass)$/;
const MODEL = /^(pydantic\w*|sqlmodel)\.(?:\w+\.)*(BaseModel|BaseSettings|GenericModel|SQLModel)$/;
const FIELD_MAKER = /^(field|Field|ib|attrib|attr)$/;

export function isTypedDict(context: Context, definition: ClassDefinition): boolean {
  return collectLineage(context.program, definition).outside.includes("typing.TypedDict");
}

/** The keys of a typed dictionary, its ancestors' first. */
export function collectKeys(context: Context, definition: ClassDefinition): Member[] {
  const keys = new Map<string, Member>();
  for (const owner of collectLineage(context.program, definition).classes.toReversed()) {
    const isTotal = keywordIn(owner.statement.bases, "total") !== "False";
    const inheritedFrom = owner === definition ? undefined : publicIdOf(context, owner);
    for (const key of listVariables(owner).filter((each) => each.statement.annotation)) {
      const { marks } = unwrapped(context, placeOf(key), key.statement.annotation);
      const required = flag(marks.includes("Required") || (isTotal && !marks.includes("NotRequired")));
      keys.set(key.name, withoutUndefined({ ...readField(context, key), required, inheritedFrom }));
    }
  }
  return [...keys.values()];
}

export function detectRecordStyle(context: Context, definition: ClassDefinition): RecordStyle | undefined {
  const { program } = context;
  const { bases, classes, outside } = collectLineage(program, definition);
  const style = (
    kind: RecordStyle["kind"],
    options: Expression[],
    defaults: Partial<RecordStyle> = {},
  ): RecordStyle => {
    const option = (name: string, fallback = false): boolean =>
      (keywordIn(options, name) ?? (fallback ? "True" : "")) === "True";
    return {
      kind,
      keywordOnly: option("kw_only", defaults.keywordOnly),
      frozen: option("frozen", defaults.frozen),
      init: option("init", true),
      annotated: option("auto_attribs", defaults.annotated ?? true),
    };
  };
  for (const decorator of definition.statement.decorators) {
    const name = resolveFullName(program, definition, decorator);
    const options = asKind(decorator, "call")?.items ?? [];
    if (DATACLASS.test(name)) return style("dataclass", options);
    const maker = ATTRS.exec(name)?.[1];
    if (maker) return style("attrs", options, { frozen: maker === "frozen", annotated: !/^(s|attr)/.test(maker) });
    const defaults = readTransform(context, definition, headOf(decorator));
    if (defaults) return style("dataclass", options, defaults);
  }
  if (
    bases.some(
      ({ target }) => target.kind === "external" && /^(typing\.NamedTuple|collections\.namedtuple)$/.test(target.name),
    )
  ) {
    return style("tuple", [], { frozen: true });
  }
  const options = definition.statement.bases;
  if (outside.some((name) => MODEL.test(name))) {
    const frozen = classes.some(({ scope, statement }) => {
      const [config] = scope.get("model_config") ?? [];
      return (
        (keywordIn(statement.bases, "frozen") ??
          argumentOf(config?.kind === "variable" ? config.statement.value : undefined, "frozen")) === "True"
      );
    });
    return style("model", options, { keywordOnly: true, frozen });
  }
  if (outside.includes("msgspec.Struct")) return style("dataclass", options);
  const makers = classes.flatMap((ancestor) =>
    ancestor.statement.bases.map((base) =>
      readTransform(context, ancestor, asKind(base, "keyword")?.value ?? headOf(base)),
    ),
  );
  const defaults = makers.find(Boolean);
  return defaults && style("dataclass", options, defaults);
}

/** What `@dataclass_transform` says of the package's own decorator, base or metaclass. */
function readTransform(context: Context, place: ClassDefinition, name: Expression): Partial<RecordStyle> | undefined {
  const maker = typeof name === "string" ? resolve(context.program, place, name) : undefined;
  if (maker?.kind !== "class" && maker?.kind !== "function") return undefined;
  const mark = (maker.kind === "class" ? [maker.statement] : maker.statements)
    .flatMap((statement) => statement.decorators)
    .find((decorator) => resolveFullName(context.program, maker, decorator) === "typing.dataclass_transform");
  if (!mark) return undefined;
  return {
    keywordOnly: argumentOf(mark, "kw_only_default") === "True",
    frozen: argumentOf(mark, "frozen_default") === "True",
  };
}

/** The fields that a class itself declares. */
export function collectRecordFields(context: Context, owner: ClassDefinition, style: RecordStyle): RecordField[] {
  let { keywordOnly } = style;
  return listVariables(owner).flatMap((definition): RecordField[] => {
    const { name, statement } = definition;
    const place = placeOf(definition);
    const { annotation, marks } = unwrapped(context, place, statement.annotation);
    if (resolveFullName(context.program, place, annotation) === "dataclasses.KW_ONLY") {
      keywordOnly = true;
      return [];
    }
    const inAnnotation = marks.includes("Annotated") ? (asKind(statement.annotation, "subscript")?.items ?? []) : [];
    const maker = [statement.value, ...inAnnotation].find(
      (each) => asKind(each, "call") && FIELD_MAKER.test(lastPart(resolveFullName(context.program, place, each))),
    );
    const isField = (statement.annotation && style.annotated) || (maker && style.kind === "attrs");
    const isReserved = style.kind === "model" && (name.startsWith("_") || name === "model_config");
    if (!isField || isReserved || marks.includes("ClassVar")) return [];
    const initOnly = marks.includes("InitVar");
    if (argumentOf(maker, "init") === "False") return [{ definition, initOnly }];
    const value = defaultOf(context, definition, maker, style);
    const { type, docs, deprecated } = readField(context, definition);
    const parameter = withoutUndefined<Member>({
      name: stringOf(argumentOf(maker, "alias")) ?? (style.kind === "attrs" ? name.replace(/^_+/, "") : name),
      kind: "parameter",
      type,
      required: flag(!value),
      value: value ? evaluate(context, definition, value) : undefined,
      passing: (argumentOf(maker, "kw_only") ?? (keywordOnly ? "True" : "")) === "True" ? "keyword" : undefined,
      docs: docs ?? stringOf(argumentOf(maker, "description")),
      deprecated,
    });
    return [{ definition, initOnly, parameter }];
  });
}

function defaultOf(
  context: Context,
  field: VariableDefinition,
  maker: Expression | undefined,
  style: RecordStyle,
): Expression | undefined {
  const { value } = field.statement;
  const given = value === maker || value === undefined ? argumentOf(maker, "default", 0) : value;
  const isFactory = asKind(given, "call") && lastPart(resolveFullName(context.program, field, given)) === "Factory";
  const factory = isFactory
    ? argumentOf(given, "factory", 0)
    : (argumentOf(maker, "default_factory") ?? argumentOf(maker, "factory"));
  const method = statementsIn(field.owner?.statement.body ?? []).find(
    (each) => each.kind === "function" && each.decorators.includes(`${field.name}.default`),
  );
  const lambda = asKind(factory, "other")?.text.replace(/^lambda ?: ?/, "");
  if (lambda) return context.parseAnnotation(lambda) ?? factory;
  if (factory) return { kind: "call", of: factory, items: [] };
  if (method?.kind === "function") return { kind: "call", of: method.name, items: [] };
  return style.kind === "model" && given === "..." ? undefined : given;
}

/** The constructor that is made for a class. A field keeps its first position when a subclass declares it again. */
export function buildRecordConstructor(
  context: Context,
  definition: ClassDefinition,
  adapt: (owner: ClassDefinition, member: Member) => Member,
): Signature {
  const parameters = new Map<string, Member | undefined>();
  for (const owner of collectLineage(context.program, definition).classes.toReversed()) {
    const style = detectRecordStyle(context, owner);
    for (const { definition: field, parameter } of style ? collectRecordFields(context, owner, style) : []) {
      // In attrs it moves to the end.
      if (style?.kind === "attrs") parameters.delete(field.name);
      parameters.set(field.name, parameter && adapt(owner, parameter));
    }
  }
  const all = [...parameters.values()].flatMap((parameter) => parameter ?? []);
  return { parameters: [...all.filter((each) => !each.passing), ...all.filter((each) => each.passing)] };
}

function listVariables(owner: ClassDefinition): VariableDefinition[] {
  return [...owner.scope.values()].flatMap((bindings) => bindings.find((binding) => binding.kind === "variable") ?? []);
}
