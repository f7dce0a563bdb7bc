// What a call calls, and what it gives.

import { CALL, CONSTRUCT } from "../../model/built-ins.ts";
import { flag } from "../../model/facts.ts";
import type { Signature } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import { type Address, within } from "../address.ts";
import { lastOf } from "../api.ts";
import { type Branch, filler, listBranches, listSignatures, referenceTo } from "../branches.ts";
import type { Argument, Definition, Expression, Of, Routine } from "../form.ts";
import { argumentType, bestMatches } from "./arguments.ts";
import {
  isReceiver,
  resolveAttribute,
  resolveElements,
  resolveInstances,
  resolveResults,
  symbolBranches,
  withReceiver,
} from "./attributes.ts";
import {
  type Context,
  doubting,
  type Meaning,
  mergeMeanings,
  onward,
  UNKNOWN,
  valueOfType,
  writtenAs,
} from "./meaning.ts";
import { isPython, resolveWholeModule, variableMeanings } from "./names.ts";

/** Something of the package that is called. */
export interface Callable {
  at: Address[];
  signatures: Signature[];
  /** The instance that a constructor makes. */
  makes?: Meaning;
  receiver?: Meaning;
  unbound?: true;
  doubted?: true;
}

/** Methods that hand their function a promised value, and those that hand it each item. */
const [ON_VALUE, ON_ITEMS] = [/^(then|apply)$/, /^(map|flatMap|forEach|filter|find|findLast|some|every)$/];

export function listCallables(context: Context, call: Of<"call">): Callable[] {
  const { callee } = call;
  const isInit = callee.kind === "attribute" && callee.name === "__init__";
  if (!isInit) return context.meaningsOf(callee).flatMap((one) => doubting(callables(context, one, call), one.doubted));
  return context.meaningsOf(callee.object).flatMap((one) => {
    const found =
      one.kind === "instance" ? listConstructors(context, one.definition, call, []) : callables(context, one, call);
    return doubting(found, one.doubted).map((callable) => ({ ...callable, unbound: flag(one.kind !== "instance") }));
  });
}

function callables(context: Context, callee: Meaning, call: Of<"call">, seen: Definition[] = []): Callable[] {
  switch (callee.kind) {
    case "method":
      return [{ ...callee, signatures: listSignatures(callee.member) }];
    case "namespace":
    case "module":
      return (resolveWholeModule(context, callee) ?? []).flatMap((one) =>
        one.kind === "module" ? [] : callables(context, one, call, seen),
      );
    case "symbol": {
      const { symbol } = callee;
      const at = [context.before.addressOf(symbol)];
      const makes = symbol.kind === "function" ? undefined : valueOfType(referenceTo(symbol));
      if (symbol.signatures || symbol.kind === "class" || symbol.kind === "enum")
        return [{ at, signatures: symbol.signatures ?? [], makes }];
      const aliased =
        symbol.kind === "alias" && symbol.type?.kind === "reference"
          ? context.before.symbols.get(symbol.type.id)
          : undefined;
      if (aliased && aliased.kind !== "alias") return callables(context, { ...callee, symbol: aliased }, call, seen);
      return symbolBranches(context, callee).flatMap((branch) => valueCallables(context, branch, call, callee));
    }
    case "value":
      return listBranches(context.before, callee.type, callee.at).flatMap((branch) =>
        valueCallables(context, branch, call, callee),
      );
    case "instance":
      if (callee.above) return listConstructors(context, callee.definition, call, seen);
      return resolveAttribute(context, [callee], "__call__").meanings.flatMap((one) =>
        one.kind === "method" ? callables(context, one, call) : [],
      );
    case "written": {
      const definition = writtenAs("class", callee)?.definition;
      return definition && !ownConstructor(definition) ? listConstructors(context, definition, call, seen) : [];
    }
    case "unknown":
    case "foreign":
      return [];
  }
}

function valueCallables(
  context: Context,
  { type, fields, at }: Branch,
  call: Of<"call">,
  receiver: Meaning,
): Callable[] {
  if (type.kind === "function") {
    const signatures = listSignatures({ name: CALL, kind: "field", type });
    return [{ at, signatures: signatures.length ? signatures : [{ parameters: [], returns: type.returns }] }];
  }
  const name = isPython(context) ? "__call__" : call.constructs ? CONSTRUCT : CALL;
  const signatures = fields?.filter((one) => one.name === name).flatMap(listSignatures) ?? [];
  // The calls of a constant are compared as a function's are.
  return signatures.length
    ? [{ at: [...within(at, name), ...(receiver.kind === "symbol" ? at.slice(0, 1) : [])], signatures, receiver }]
    : [];
}

function ownConstructor({ members }: Definition): Expression | undefined {
  return (members.variables.get("__init__") ?? members.variables.get("constructor"))?.bindings.at(-1)?.value;
}

/** The package's constructor that a class inherits. */
function listConstructors(context: Context, definition: Definition, call: Of<"call">, seen: Definition[]): Callable[] {
  if (seen.includes(definition)) return [];
  let doubted = false;
  for (const base of definition.bases) {
    const classes = context.meaningsOf(base);
    const found = classes.flatMap((one) =>
      doubting(callables(context, one, { ...call, constructs: true }, [...seen, definition]), one.doubted || doubted),
    );
    const hasOwn = classes.some(
      (one) => one.kind === "written" && one.expression.kind === "class" && ownConstructor(one.expression.definition),
    );
    if (found.length || hasOwn) return found;
    doubted ||= classes.some(({ kind }) => kind === "unknown" || kind === "foreign");
  }
  return [];
}

/** The user's own functions that a call runs. */
export function listRoutines(context: Context, { callee }: Of<"call">): Routine[] {
  return context.meaningsOf(callee).flatMap((meaning) => {
    const definition = writtenAs("class", meaning)?.definition;
    const own = definition && ownConstructor(definition);
    return (own ? context.meaningsOf(own) : [meaning]).flatMap((one) => writtenAs("function", one)?.routine ?? []);
  });
}

export function listArguments(call: Of<"call">, { unbound }: Callable): Argument[] {
  return unbound ? call.arguments.slice(1) : call.arguments;
}

export function callMeanings(context: Context, call: Of<"call">): Meaning[] {
  const handed = handedOn(context, call);
  if (handed) return handed;
  return onward(context.meaningsOf(call.callee), (callee): Meaning[] => {
    if (writtenAs("class", callee)) return resolveInstances(context, [callee]);
    if (callee.kind === "foreign")
      return call.constructs || (isPython(context) && /^[A-Z]/.test(lastOf(callee.path)))
        ? resolveInstances(context, [callee])
        : [UNKNOWN];
    const routine = writtenAs("function", callee)?.routine;
    if (routine) return resolveResults(context, routine);
    const results = callables(context, callee, call).map((callable) => resolveResult(context, call, callable));
    return results.length ? mergeMeanings(results) : [UNKNOWN];
  });
}

function resolveResult(context: Context, call: Of<"call">, callable: Callable): Meaning[] {
  const { makes, receiver, signatures, at } = callable;
  if (makes) return [makes];
  const matches =
    signatures.length > 1
      ? bestMatches(context, listArguments(call, callable), signatures, context.before).map(
          ({ signature }) => signature,
        )
      : signatures;
  const own = receiver?.kind === "value" ? receiver.type : undefined;
  const fill = (signature: Signature, type: Type): Type => {
    const owner = own?.kind === "reference" && own.arguments ? context.before.symbols.get(own.id) : undefined;
    const filled = filler(signature)(withReceiver(type, own));
    return owner && own?.kind === "reference" ? filler(owner, own.arguments)(filled) : filled;
  };
  return mergeMeanings(
    matches.map((one) => [
      isReceiver(one.returns) ? (receiver ?? UNKNOWN) : valueOfType(one.returns && fill(one, one.returns), at),
    ]),
  );
}

/** The result of a method of the language's own promises, lists and dictionaries. */
function handedOn(context: Context, call: Of<"call">): Meaning[] | undefined {
  const { callee } = call;
  if (
    callee.kind !== "attribute" ||
    context.meaningsOf(callee).some(({ kind }) => kind !== "unknown" && kind !== "foreign")
  )
    return undefined;
  const first = call.arguments[0]?.value;
  const listOf = (items: Expression[]): Meaning[] => [
    { kind: "written", expression: { ...call, kind: "list", items, open: true } },
  ];
  const element: Expression = { ...call, kind: "element", of: callee.object };
  if (first?.kind === "function" && ON_VALUE.test(callee.name)) return resolveResults(context, first.routine);
  if (first?.kind === "function" && callee.name === "map")
    return listOf(first.routine.returns ? [first.routine.returns] : first.routine.results);
  if (callee.name === "values" && !first) return listOf([element]);
  if (/^(filter|slice|sort|toSorted|copy|catch|finally)$/.test(callee.name))
    return context.meaningsOf(callee.object).filter(({ kind }) => kind === "value" || kind === "written");
  if (callee.name === "get" && first?.kind === "literal" && isPython(context))
    return resolveAttribute(context, context.meaningsOf(callee.object), String(first.value), true).meanings;
  return /^(find|findLast|at|get|pop)$/.test(callee.name) ? context.meaningsOf(element) : undefined;
}

/** What a parameter without an annotation is given, where its function is a callback. */
export function parameterMeanings(context: Context, { of: { passedTo }, index }: Of<"parameter">): Meaning[] {
  if (!passedTo) return [UNKNOWN];
  const { call, argument } = passedTo;
  const types = listCallables(context, call).flatMap((callable) =>
    bestMatches(context, listArguments(call, callable), callable.signatures, context.before).map(({ parameters }) => {
      const parameter = parameters.get(argument);
      const branches = listBranches(context.before, parameter && argumentType(parameter, context.before));
      const given = branches.flatMap(({ type }) => (type.kind === "function" && type.parameters?.[index]) || []);
      return doubting(
        given.map((type) => valueOfType(type)),
        callable.doubted,
      );
    }),
  );
  if (types.flat().length) return mergeMeanings(types);
  const { callee } = call;
  if (callee.kind !== "attribute" || index > 0 || call.arguments[0] !== argument) return [UNKNOWN];
  const objects = context.meaningsOf(callee.object);
  if (ON_VALUE.test(callee.name)) return objects.map((one) => (one.kind === "value" ? one : UNKNOWN));
  return ON_ITEMS.test(callee.name) ? resolveElements(context, objects, true) : [UNKNOWN];
}

/** What `with` gives: the result of entering, which for most classes is the object itself. */
export function enteredMeanings(context: Context, managers: Meaning[]): Meaning[] {
  return onward(managers, (manager) => {
    const [method] = ["__enter__", "__aenter__"].flatMap((name) =>
      resolveAttribute(context, [manager], name).meanings.filter(({ kind }) => kind !== "unknown"),
    );
    const routine = method && writtenAs("function", method)?.routine;
    if (routine)
      return variableMeanings(context, { bindings: routine.results.map((value) => ({ value, until: Infinity })) });
    const result = method?.kind === "method" ? method.member.signatures?.[0]?.returns : undefined;
    if (result && result.kind !== "variable" && !isReceiver(result)) return [valueOfType(result)];
    const type = manager.kind === "value" ? manager.type : undefined;
    if (type?.kind === "reference" && /ContextManager$/.test(type.id) && type.arguments)
      return [valueOfType(type.arguments[0])];
    // A function made a context manager by a decorator still declares the iterator that it is.
    const isGenerator =
      type?.kind === "list" ||
      writtenAs("list", manager) ||
      (type?.kind === "reference" && /(Iterator|Generator)$/.test(type.id));
    return isGenerator ? resolveElements(context, [manager], true) : [method ? manager : UNKNOWN];
  });
}
