// What the names of a JavaScript module hold once it has loaded, as far as its text shows.
import type { ArrowFunctionExpression, Class, Function as FunctionNode, Node } from "oxc-parser";
import type { Literal } from "../../../../model/type.ts";
import type { Source } from "../syntax.ts";

export type Callable = FunctionNode | ArrowFunctionExpression;

/** Where something is written, and the doc comment before it. */
export interface Origin {
  source: Source;
  comment?: string;
}

export interface JsValue {
  /** A `foreign` value is a global, or comes from a module that is not read. */
  kind: "unknown" | "undefined" | "literal" | "list" | "object" | "function" | "foreign";
  properties: Map<string, Property>;
  /** It may have properties that were not seen. */
  open?: boolean;
  /** Its prototype; for a class, its base. */
  parent?: JsValue;
  /** The foreign modules whose exports were copied into it. */
  stars?: string[];
  literal?: Literal;
  items?: JsValue[];
  code?: { node: Callable | Class; scope: Environment };
  /** A foreign value's module, or none for a global, and its path there. */
  from?: string;
  path?: string[];
  name?: string;
  origin?: Origin;
  /** The message of the wrapper that warns of it. */
  deprecated?: string;
}

export interface Property {
  /** Gives nothing where reading it throws. */
  read(): JsValue | undefined;
  origin?: Origin;
  isAccessor?: boolean;
}

export interface Environment {
  machine: Machine;
  source: Source;
  variables: Map<string, JsValue>;
  parent?: Environment;
  /** Set in the scope of a function or a module, which holds its `var` names. */
  frame?: { result?: JsValue };
}

/** Statements, expressions and calls all hold each other. These are for the code that they call to come back to. */
export interface Machine {
  evaluate(node: Node | null | undefined, scope: Environment): JsValue;
  call(callee: JsValue, given: JsValue[], self?: JsValue): JsValue;
  require(specifier: string, importer: Source): JsValue;
  /** Counts a step, and tells whether calls and loops may still be followed. */
  step(): boolean;
}

export function createValue(kind: JsValue["kind"], facts?: Partial<JsValue>): JsValue {
  return { kind, properties: new Map(), open: kind === "unknown", ...facts };
}

export function unknownValue(): JsValue {
  return createValue("unknown");
}

export function literalValue(literal: Literal): JsValue {
  return createValue("literal", { literal });
}

export function originAt({ source }: Environment, { start }: Node): Origin {
  return { source, comment: source.comments.get(start) };
}

export function findVariable(start: Environment, name: string): JsValue | undefined {
  return findScope(start, (scope) => scope.variables.has(name))?.variables.get(name);
}

export function findScope(start: Environment, test: (scope: Environment) => unknown): Environment | undefined {
  let scope: Environment | undefined = start;
  while (scope && !test(scope)) scope = scope.parent;
  return scope;
}

export function innerScope(parent: Environment, frame?: Environment["frame"]): Environment {
  return { machine: parent.machine, source: parent.source, variables: new Map(), parent, frame };
}

/** A value and its prototypes, nearest first. */
export function listChain(value: JsValue): JsValue[] {
  const chain = new Set([value]);
  for (const { parent } of chain) if (parent) chain.add(parent);
  return [...chain];
}

export function listProperties(value: JsValue): Map<string, Property> {
  const all = new Map<string, Property>();
  for (const [name, property] of listChain(value).flatMap(({ properties }) => [...properties]))
    if (!all.has(name)) all.set(name, property);
  return all;
}

export function readProperty(owner: JsValue, name: string | undefined): JsValue {
  if (name === undefined) return unknownValue();
  if (name === "prototype" && owner.kind === "function" && !owner.properties.has(name))
    writeProperty(owner, name, createValue("object"));
  const found = listChain(owner).find(({ properties }) => properties.has(name));
  if (found) return found.properties.get(name)?.read() ?? unknownValue();
  if (owner.kind === "foreign")
    return createValue("foreign", { from: owner.from, path: [...(owner.path ?? []), name] });
  return owner.items?.[Number(name)] ?? unknownValue();
}

/** Without a name, the owner gains a property that cannot be known. */
export function writeProperty(owner: JsValue, name: string | undefined, value: JsValue, origin?: Origin): void {
  if (name === undefined) owner.open = true;
  else owner.properties.set(name, { read: () => value, origin });
}

export function copyProperties(target: JsValue, source: JsValue, skips?: (name: string) => boolean): void {
  for (const [name, property] of [...source.properties]) if (!skips?.(name)) target.properties.set(name, property);
  const isModule = source.from !== undefined && !source.path?.length;
  const stars = [...(target.stars ?? []), ...(source.stars ?? []), ...(isModule ? [source.from ?? ""] : [])];
  if (stars.length) target.stars = [...new Set(stars)];
  if (source.open || (source.kind === "foreign" && !isModule)) target.open = true;
}

/** A property that is worked out when it is read. One that needs itself is unknown. */
export function lazyProperty(compute: () => JsValue | undefined, origin?: Origin): Property {
  let isReading = false;
  return {
    origin,
    read() {
      if (isReading) return unknownValue();
      isReading = true;
      const value = compute();
      isReading = false;
      return value;
    },
  };
}

export function accessor(getter: JsValue | undefined, owner: JsValue, machine: Machine, origin?: Origin): Property {
  const body = getter?.code?.node.body;
  // Such a getter stands where something was removed, to say so.
  const throws = body?.type === "BlockStatement" && body.body[0]?.type === "ThrowStatement";
  const read = (): JsValue | undefined =>
    throws ? undefined : getter ? machine.call(getter, [], owner) : unknownValue();
  return { ...lazyProperty(read, origin), isAccessor: true };
}

export function keyOf({ literal }: JsValue): string | undefined {
  return literal === undefined ? undefined : String(literal);
}

/** Nothing where it cannot be told. */
export function isTruthy({ kind, literal }: JsValue): boolean | undefined {
  if (kind === "unknown" || kind === "foreign") return undefined;
  return kind === "literal" ? Boolean(literal) : kind !== "undefined";
}

/** Gives a function or an object the first name and docs that it is bound with. */
export function setNameAndOrigin(value: JsValue, name: string | undefined, origin: Origin | undefined): JsValue {
  value.name ??= name;
  if (origin && (!value.origin || (!value.origin.comment && value.origin.source === origin.source)))
    value.origin = origin;
  return value;
}
