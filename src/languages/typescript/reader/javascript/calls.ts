// Calls that build a module: `require`, the methods of `Object`, and the helpers that compilers write.
import type { CallExpression } from "oxc-parser";
import { dottedName } from "../syntax.ts";
import {
  accessor,
  copyProperties,
  createValue,
  type Environment,
  type JsValue,
  keyOf,
  literalValue,
  type Machine,
  type Origin,
  originAt,
  readProperty,
  unknownValue,
  writeProperty,
} from "./values.ts";

interface Call {
  given: JsValue[];
  /** The first two arguments. */
  target: JsValue;
  second: JsValue;
  machine: Machine;
  origin: Origin;
}

/** By the callee's name, without what a compiler puts around it. */
const HELPERS: [name: RegExp, run: (call: Call) => JsValue][] = [
  [/^(Object\.assign|__assign|_extends)$/, ({ target, given }) => copyAll(target, given.slice(1))],
  [/^Object\.(freeze|seal|preventExtensions)$|^(__toCommonJS|_assertThisInitialized)$/, ({ target }) => target],
  [
    /^Object\.create$/,
    ({ target }) => createValue("object", { parent: target.kind === "undefined" ? undefined : target }),
  ],
  [/^Object\.(keys|getOwnPropertyNames)$/, ({ target }) => listKeys(target)],
  [/^Object\.entries$/, ({ target }) => listEntries(target)],
  [/^Object\.setPrototypeOf$/, ({ target, second }) => Object.assign(target, { parent: second })],
  [/^Object\.defineProperty$/, (call) => defineAll(call.target, [[keyOf(call.second), call.given[2]]], call)],
  [/^Object\.defineProperties$/, (call) => defineAll(call.target, listDescriptors(call.second), call)],
  [/^Symbol(\.for)?$/, () => createValue("foreign", { path: ["Symbol"] })],
  [/^(util\.)?inherits$|^(_inherits(Loose)?|__extends)$/, inherit],
  [/^_createClass$/, createClass],
  [/^__exportStar$/, ({ target, second }) => exportAll(second, target)],
  [/^__reExport$/, ({ target, second, given }) => exportAll(exportAll(given[2] ?? target, second), target)],
  [
    /^(__importDefault|_interopRequireDefault|__toESM|__importStar|_interopRequireWildcard)$/,
    ({ target }) => asModule(target),
  ],
  [/(^|\.)deprecate(\.function)?$/, deprecate],
];

/** What functions of other packages that fill their first argument are called. */
const FILLS = /assign|extend|merge|mixin|copy|define|inherit|export|install|decorate/i;

export function evaluateCall(node: CallExpression, scope: Environment): JsValue {
  const { machine } = scope;
  const written = node.callee.type === "SequenceExpression" ? node.callee.expressions.at(-1) : node.callee;
  const method = written?.type === "MemberExpression" && !written.computed ? written : undefined;
  const self = method && machine.evaluate(method.object, scope);
  const name = method?.property.name ?? dottedName(written).join(".");
  const callee = self ? readProperty(self, name) : machine.evaluate(written, scope);
  const given = node.arguments.map((one) => machine.evaluate(one, scope));
  const [target = unknownValue(), second = unknownValue()] = given;

  if (callee.path?.join() === "require" && typeof target.literal === "string")
    return machine.require(target.literal, scope.source);
  if (self?.kind === "function" && name === "call") return machine.call(self, given.slice(1), target);
  if (self && /^(forEach|map)$/.test(name) && target.kind === "function") {
    const items = (self.items ?? [unknownValue()]).map((item) => machine.call(target, [item]));
    return self.items ? createValue("list", { items }) : unknownValue();
  }
  if (self?.items && name === "push") self.items.push(...given);
  if (self?.items && name === "concat")
    return createValue("list", { items: [self, ...given].flatMap((one) => one.items ?? one) });

  const foreign = [callee.from?.replace(/^node:/, "") ?? [], callee.path ?? []].flat().join(".");
  const names = [foreign, dottedName(written).join("."), name.startsWith("_") ? name.replace(/\$?\d+$/, "") : ""];
  const helper = HELPERS.find(([pattern]) => names.some((one) => pattern.test(one)));
  if (helper) return helper[1]({ given, target, second, machine, origin: originAt(scope, node) });
  if (callee.kind === "function") return machine.call(callee, given, self);
  if (FILLS.test(`${foreign} ${name}`)) target.open = true;
  return unknownValue();
}

export function listKeys({ kind, properties, open, stars }: JsValue): JsValue {
  const known = [...properties.keys()].filter((name) => name !== "prototype").map(literalValue);
  return createValue("list", { items: open || stars || kind === "foreign" ? [...known, unknownValue()] : known });
}

function listEntries(object: JsValue): JsValue {
  const entry = (key: JsValue): JsValue => createValue("list", { items: [key, readProperty(object, keyOf(key))] });
  return createValue("list", { items: listKeys(object).items?.map(entry) });
}

/** What `import` makes of a module. */
export function asModule(exports: JsValue): JsValue {
  if (exports.properties.has("__esModule") || exports.kind === "foreign") return exports;
  const module = createValue("object", { parent: exports });
  writeProperty(module, "default", exports);
  return module;
}

export function exportAll(exports: JsValue, source: JsValue): JsValue {
  copyProperties(exports, source, (name) => name === "default" || exports.properties.has(name));
  return exports;
}

function copyAll(target: JsValue, sources: JsValue[]): JsValue {
  for (const source of sources) copyProperties(target, source, (name) => name === "prototype");
  return target;
}

type Descriptor = [name: string | undefined, descriptor: JsValue | undefined];

function listDescriptors(table: JsValue): Descriptor[] {
  return (listKeys(table).items ?? []).map((key) => [keyOf(key), readProperty(table, keyOf(key))]);
}

function defineAll(owner: JsValue, descriptors: Descriptor[], { machine, origin }: Call): JsValue {
  for (const [name, descriptor] of descriptors) {
    const [value, getter] = ["value", "get"].map((key) => descriptor?.properties.get(key)?.read());
    const place = [descriptor?.origin, getter?.origin].find((one) => one?.comment) ?? origin;
    if (name === undefined || value) writeProperty(owner, name, value ?? unknownValue(), place);
    else if (getter || !owner.properties.has(name)) owner.properties.set(name, accessor(getter, owner, machine, place));
  }
  return owner;
}

function inherit({ target, second }: Call): JsValue {
  readProperty(target, "prototype").parent = readProperty(second, "prototype");
  target.parent = second;
  return target;
}

function createClass(call: Call): JsValue {
  const listed = (list?: JsValue): Descriptor[] =>
    (list?.items ?? []).map((one) => [keyOf(readProperty(one, "key")), one]);
  defineAll(readProperty(call.target, "prototype"), listed(call.second), call);
  return defineAll(call.target, listed(call.given[2]), call);
}

function deprecate({ target, second }: Call): JsValue {
  return target.kind === "function" ? { ...target, deprecated: keyOf(second) ?? "" } : unknownValue();
}
