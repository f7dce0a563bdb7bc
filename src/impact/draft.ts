// What the frontends share as they build a module.
import type { Argument, Binding, Expression, Module, Of, Role, Routine, Scope, Shape, Variable } from "./form.ts";
import { declaring } from "./scopes.ts";

/** Where in a file a frontend is. */
export interface DraftPlace {
  module: Module;
  scope: Scope;
  /** As in `Binding`. */
  until: number;
  loop?: number;
  guarded?: true;
  routine?: Routine;
  /** The class around it. */
  owner?: Of<"class">;
  /** Work that must wait until every variable of the file is declared. */
  later: (() => void)[];
}

const USES = new Set<Shape["kind"]>([
  "name",
  "module",
  "attribute",
  "element",
  "entered",
  "call",
  "instance",
  "typed",
  "class",
]);

/** A condition on what is installed. */
export const FEATURE_TEST = /\bhasattr\(|version(?![a-z])|\btypeof [\w$.]+\.[\w$]+ *[!=]==? *["'](function|undefined)/i;

export function scopeIn(parent: Scope | undefined, kind: Scope["kind"]): Scope {
  return { kind, parent, variables: new Map(), stars: [] };
}

export function startDraft(file: string): DraftPlace {
  const scope = scopeIn(undefined, "function");
  return { module: { file, exports: scope, expressions: [] }, scope, until: Infinity, later: [] };
}

export function finished({ module, later }: DraftPlace): Module {
  for (const work of later) work();
  return module;
}

export function add<S extends Shape>({ module, guarded }: DraftPlace, line: number, shape: S): S & Expression {
  const expression = Object.assign(shape, { file: module.file, line, guarded }) as S & Expression;
  if (shape.kind === "attribute" && !shape.indexed) shape.object.next = shape.name;
  if (USES.has(shape.kind)) module.expressions.push(expression);
  return expression;
}

export function unknown(place: DraftPlace, line: number): Expression {
  return add(place, line, { kind: "unknown" });
}

export function inRole<E extends Expression>(role: Role, expression: E): E {
  expression.role ??= role;
  return expression;
}

export function awaited(expression: Expression): Expression {
  expression.awaited = true;
  return expression;
}

export function variableIn(variables: Map<string, Variable>, name: string): Variable {
  const variable = variables.get(name) ?? { bindings: [] };
  variables.set(name, variable);
  return variable;
}

export function bindingAt({ until, loop }: DraftPlace, value: Expression, from: number | undefined): Binding {
  return { value, from, until, loop };
}

export function bind(place: DraftPlace, name: string, value: Expression, from: number | undefined): Variable {
  const variable = variableIn(place.scope.variables, name);
  variable.bindings.push(bindingAt(place, value, from));
  return variable;
}

/** Notes that from here to the end of the branch, a variable is of a class. */
export function narrowed(place: DraftPlace, tested: Expression, type: Expression, from: number): void {
  if (tested.kind !== "name") return;
  const value = add(place, type.line, { kind: "instance", of: type });
  const binding: Binding = { ...bindingAt(place, value, from), narrows: true };
  place.later.push(() => declaring(place.scope, tested.name)?.variables.get(tested.name)?.bindings.push(binding));
}

/** Notes that something is written into a value. */
export function alter(place: DraftPlace, target: Expression): void {
  if (target.kind === "attribute") alter(place, target.object);
  else if (target.kind === "element") alter(place, target.of);
  else if (target.kind === "name") {
    place.later.push(() => {
      const variable = declaring(target.scope, target.name)?.variables.get(target.name);
      if (variable) variable.altered = true;
    });
  }
}

const ALTERS = /^(update|setdefault|pop|append|extend|insert|push|unshift|splice)$/;

export function buildCall(place: DraftPlace, line: number, callee: Expression, given: Argument[]): Of<"call"> {
  const call: Of<"call"> = add(place, line, { kind: "call", callee, arguments: given });
  for (const argument of given)
    if (argument.value.kind === "function") argument.value.routine.passedTo ??= { call, argument };
  const rest = place.routine?.parameters.find(({ passing }) => passing === "rest-keywords");
  const handed = given.find(
    ({ spread, value }) => spread === "keywords" && value.kind === "name" && value.name === rest?.name,
  );
  if (handed && place.routine)
    place.routine.forwards = [...(place.routine.forwards ?? []), { call, keywords: handed.value }];
  if (callee.kind === "attribute" && ALTERS.test(callee.name)) alter(place, callee.object);
  if (callee.kind === "attribute" && callee.name === "assign" && given[0]) alter(place, given[0].value);
  return call;
}

/** The record that a call's keywords spell, into which its other arguments are spread. */
export function recordOfKeywords(given: Argument[]): Extract<Shape, { kind: "record" }> {
  const fields = given.flatMap(({ keyword, ...rest }) => (keyword ? { name: keyword, ...rest } : []));
  return { kind: "record", fields, spreads: given.flatMap(({ keyword, value }) => (keyword ? [] : value)) };
}

export function typed(place: DraftPlace, value: Expression, type: Expression | undefined): void {
  if (type) add(place, value.line, { kind: "typed", value, type });
}

export function returned(place: DraftPlace, value: Expression): void {
  place.routine?.results.push(value);
  typed(place, value, place.routine?.returns);
}

/** A list's item that stands for all those of another list. */
export function spreadItem(place: DraftPlace, of: Expression): Expression {
  return add(place, of.line, { kind: "element", of, looped: true });
}
