import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { isDotted } from "../../../../model/id.ts";
import type { Member } from "../../../../model/symbol.ts";
import { primitive, type Type } from "../../../../model/type.ts";
import type { Docstring } from "../docstrings/index.ts";
import { collectLineage } from "../names/lineage.ts";
import { resolveFullName } from "../names/resolve.ts";
import type { ClassDefinition, VariableDefinition } from "../names/scope.ts";
import {
  type Assignment,
  argumentOf,
  asKind,
  type Expression,
  type FunctionStatement,
  itemsOf,
  statementsIn,
  stringOf,
} from "../syntax/outline.ts";
import { readAnnotatedDocs } from "./annotations.ts";
import type { Context } from "./context.ts";
import { describe, findImplementation, parseDocs } from "./described.ts";
import { placeOf, typeOf, unwrapped } from "./types.ts";

export function readClassDocstring(context: Context, definition: ClassDefinition): Docstring | undefined {
  return parseDocs(context, findImplementation(context, definition)?.statement.docs ?? definition.statement.docs);
}

/** A field that is declared in a class's body, without its value. */
export function readField(context: Context, definition: VariableDefinition): Member {
  const { name, statement, owner } = definition;
  const docs = statement.docs ?? findImplementation(context, definition)?.statement.docs;
  const annotation = statement.annotation ?? (asKind(statement.value, "call") && attrsTypeOf(statement));
  return attribute(context, owner, name, { ...statement, annotation, docs });
}

function attrsTypeOf({ value }: Assignment): Assignment["annotation"] {
  const maker = asKind(value, "call")?.of;
  return typeof maker === "string" && /(^|\.)(ib|attrib)$/.test(maker) ? argumentOf(value, "type") : undefined;
}

/** A class's constructors, and the methods that they call. */
export function listSetupMethods(definition: ClassDefinition): FunctionStatement[] {
  return [...definition.scope.values()]
    .flatMap(([binding]) => (binding?.kind === "function" ? binding.statements : []))
    .filter((statement) => statement.setup);
}

/** The attributes that a class's constructor assigns, and those in its `__slots__`. */
export function collectInstanceFields(context: Context, owner: ClassDefinition): Member[] {
  const fields = new Map<string, Member>();
  for (const { parameters, body = [], typeParameters } of listSetupMethods(owner)) {
    const receiver = `${parameters[0]?.name}.`;
    const statements = statementsIn(body).filter((each) => each.kind === "assign");
    for (const statement of statements) {
      const { target, value } = statement;
      if (typeof target !== "string" || !target.startsWith(receiver)) continue;
      const name = target.slice(receiver.length);
      if (isDotted(name) || name.startsWith("_")) continue;
      // A parameter that is given another value on the way, as `None` often is, no longer has its declared type.
      const isKept = (each: Assignment): boolean =>
        each === statement || (each.target !== value && each.target !== target);
      const given = parameters.find((each) => each.name === value && !each.passing?.startsWith("rest"));
      const source = given && statements.every(isKept) ? given : undefined;
      const inferred =
        source?.annotation && source.value === "None"
          ? { kind: "operator" as const, operator: "|", items: [source.annotation, "None"] }
          : source?.annotation;
      const field = attribute(context, owner, name, {
        ...statement,
        typeParameters,
        annotation: statement.annotation ?? inferred,
      });
      const held = holdsFunction(context, owner, value, receiver) ? { type: CALLABLE } : undefined;
      fields.set(name, { ...held, ...field, ...fields.get(name) });
    }
  }
  const [slots] = owner.scope.get("__slots__") ?? [];
  for (const slot of itemsOf(slots?.kind === "variable" ? slots.statement.value : undefined) ?? []) {
    const name = stringOf(slot);
    if (!name || name.startsWith("_") || fields.has(name)) continue;
    fields.set(name, attribute(context, owner, name, { kind: "assign", target: name }));
  }
  return [...fields.values()];
}

const CALLABLE: Type = { kind: "function", returns: primitive("any") };

/** `self.format = self._format_euros` is called as a method is. */
function holdsFunction(
  context: Context,
  owner: ClassDefinition,
  value: Expression | undefined,
  receiver: string,
): boolean {
  if (typeof value !== "string") {
    return (
      /^lambda\b/.test(asKind(value, "other")?.text ?? "") ||
      resolveFullName(context.program, owner, value) === "functools.partial"
    );
  }
  if (!value.startsWith(receiver)) return false;
  const [binding] = collectLineage(context.program, owner).classes.flatMap(
    ({ scope }) => scope.get(value.slice(receiver.length)) ?? [],
  );
  return binding?.kind === "function" && binding.statements.every(({ decorators }) => decorators.length === 0);
}

function attribute(context: Context, owner: ClassDefinition | undefined, name: string, statement: Assignment): Member {
  if (!owner) return { name, kind: "field" };
  const place = placeOf({ module: owner.module, owner }, statement.typeParameters);
  const { annotation, marks } = unwrapped(context, place, statement.annotation);
  const { docs, deprecated, stability, markedInternal } = describe(context, place, parseDocs(context, statement.docs));
  const listed = readClassDocstring(context, owner)?.attributes.get(name);
  return withoutUndefined<Member>({
    name,
    kind: "field",
    type: annotation ? typeOf(context, place, annotation) : undefined,
    required: true,
    static: flag(marks.includes("ClassVar")),
    readonly: flag(marks.includes("Final") || marks.includes("ReadOnly")),
    unenforced: flag(marks.includes("Final") || marks.includes("ReadOnly")),
    docs: docs ?? (listed?.docs || readAnnotatedDocs(context, place, statement.annotation)),
    deprecated: deprecated ?? listed?.deprecated,
    stability,
    markedInternal,
  });
}
