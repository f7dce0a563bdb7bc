// What a call gives, and what it hands to a callback.

import { lastPart } from "../../model/id.ts";
import type { Signature } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import { filler, listBranches } from "../branches.ts";
import type { Expression, Of, Routine } from "../form.ts";
import { argumentType, bestMatches } from "./arguments.ts";
import { isReceiver, resolveAttribute, withReceiver } from "./attributes.ts";
import { asCallables, type Callable, listArguments, listCallables } from "./callables.ts";
import {
  type Context,
  doubting,
  isNull,
  type Meaning,
  mergeMeanings,
  onward,
  UNKNOWN,
  valueOfType,
  writtenAs,
} from "./meaning.ts";
import { resolveElements, resolveInstances, resolveResults } from "./values.ts";

/** Methods that hand their function a promised value, and those that hand it each item. */
const [ON_VALUE, ON_ITEMS] = [/^(then|apply)$/, /^(map|flatMap|forEach|filter|find|findLast|some|every)$/];

export function callMeanings(context: Context, call: Of<"call">): Meaning[] {
  const handed = handedOn(context, call);
  if (handed) return handed;
  return onward(context.meaningsOf(call.callee), (callee): Meaning[] => {
    const isMade =
      callee.kind === "foreign" && (call.constructs || context.usage.classNames?.test(lastPart(callee.path)));
    if (isMade || writtenAs("class", callee)) return resolveInstances(context, [callee]);
    const routine = writtenAs("function", callee)?.routine;
    if (routine) return resolveResults(context, routine);
    const results = asCallables(context, callee, call).map((callable) => resolveResult(context, call, callable));
    return results.length ? mergeMeanings(results) : [UNKNOWN];
  });
}

function resolveResult(context: Context, call: Of<"call">, callable: Callable): Meaning[] {
  const { makes, receiver, signatures, at } = callable;
  if (makes) return [makes];
  const best = signatures.length > 1 && bestMatches(context, listArguments(call, callable), signatures, context.before);
  const matches = best ? best.map(({ signature }) => signature) : signatures;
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
  if (callee.kind !== "attribute") return undefined;
  if (context.meaningsOf(callee).some(({ kind }) => kind !== "unknown" && kind !== "foreign")) return undefined;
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
  if (callee.name === "get" && first?.kind === "literal" && context.usage.recordsAreDictionaries)
    return resolveAttribute(context, context.meaningsOf(callee.object), String(first.value), true).meanings;
  return /^(find|findLast|at|get|pop)$/.test(callee.name) ? context.meaningsOf(element) : undefined;
}

/** The package's values that the user's own calls give. A literal tells little: the function may test for it. */
function listGiven(context: Context, routine: Routine, index: number): Meaning[] {
  const parameter = routine.parameters[index];
  if (!parameter || parameter.type) return [UNKNOWN];
  const sources = context.listCalls(routine).flatMap(({ arguments: given }) => {
    const isCounted = !parameter.passing && given.slice(0, index + 1).every((one) => !one.spread && !one.keyword);
    const argument = given.find(({ keyword }) => keyword === parameter.name) ?? (isCounted ? given[index] : undefined);
    const meanings = argument ? context.meaningsOf(argument.value).filter((one) => !isNull(one)) : [];
    return meanings.length ? [meanings.map((one) => (one.kind === "written" ? UNKNOWN : one))] : [];
  });
  return sources.length ? mergeMeanings(sources) : [UNKNOWN];
}

/** What a parameter without an annotation is given: by the package, where its function is a callback, else by the user. */
export function parameterMeanings(context: Context, { of: routine, index }: Of<"parameter">): Meaning[] {
  const { passedTo } = routine;
  if (!passedTo) return listGiven(context, routine, index);
  const { call, argument } = passedTo;
  const types = listCallables(context, call).flatMap((callable) =>
    bestMatches(context, listArguments(call, callable), callable.signatures, context.before).map(({ parameters }) => {
      const parameter = parameters.get(argument);
      const branches = listBranches(context.before, parameter && argumentType(parameter, context.before));
      const given = branches.flatMap(({ type }) => (type.kind === "function" && type.parameters?.[index]) || []);
      const values = given.map((type) => valueOfType(type));
      return doubting(values, callable.doubted);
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
  const { impliedMethods } = context.usage;
  return onward(managers, (manager) => {
    const [method] = (impliedMethods ? [impliedMethods.enter, impliedMethods.asyncEnter] : []).flatMap((name) =>
      resolveAttribute(context, [manager], name).meanings.filter(({ kind }) => kind !== "unknown"),
    );
    const routine = method && writtenAs("function", method)?.routine;
    if (routine) return resolveResults(context, { results: routine.results });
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
