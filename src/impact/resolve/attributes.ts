// What `object.name` and `object[key]` stand for, and which members of the package they reach.

import { isBuiltIn } from "../../model/built-ins.ts";
import { flag } from "../../model/facts.ts";
import { lastPart, parentPath } from "../../model/id.ts";
import type { Member } from "../../model/symbol.ts";
import { isPrimitive, mapType, primitive, type Type } from "../../model/type.ts";
import { type Address, ENTRY, stepTo, within } from "../address.ts";
import { buildEntry, referenceTo } from "../branches.ts";
import { type Definition, WHOLE } from "../form.ts";
import {
  altering,
  type Context,
  doubting,
  type Meaning,
  type Meant,
  mergeMeanings,
  onward,
  UNKNOWN,
  valueOfType,
  withoutRepeats,
  writtenAs,
} from "./meaning.ts";
import { exported, pathMeanings, resolveWholeModule, variableMeanings } from "./names.ts";
import { resolveInstances, resolveResults, valueBranches } from "./values.ts";

/** A member that an attribute is. */
export interface Reach {
  at: Address[];
  /** Missing where the class does not declare it, so that it can only come from a base in another package. */
  member?: Member;
  onClass?: true;
  /** It is reached on an instance of the user's own subclass. */
  inherited?: true;
  doubted?: true;
}

export interface Found {
  meanings: Meaning[];
  reaches: Reach[];
}

const NOTHING: Found = { meanings: [UNKNOWN], reaches: [] };

export function resolveAttribute(
  context: Context,
  objects: Meaning[],
  name: string,
  indexed = false,
  seen: Definition[] = [],
): Found {
  const found = objects.map((object) => ({ object, ...lookUp(context, object, name, indexed, seen) }));
  return {
    meanings: withoutRepeats(found.flatMap(({ object, meanings }) => doubting(meanings, object.doubted))),
    reaches: found.flatMap(({ object, reaches }) => doubting(reaches, object.doubted)),
  };
}

function lookUp(context: Context, object: Meaning, name: string, indexed: boolean, seen: Definition[]): Found {
  const { modules, recordsAreDictionaries } = context.usage;
  const just = (meanings: Meaning[] | undefined): Found | undefined => meanings && { meanings, reaches: [] };
  const inWhole = (): Found | undefined => {
    const whole = resolveWholeModule(context, object);
    if (name === "default" && modules?.wholeExports) return just(whole ?? [object]);
    const values = whole?.filter(({ kind }) => kind !== "module" && kind !== "namespace");
    return values && resolveAttribute(context, values, name);
  };
  switch (object.kind) {
    case "unknown":
    case "method":
      return NOTHING;
    case "foreign":
      return just([name === "default" ? object : { kind: "foreign", path: `${object.path}.${name}` }]) ?? NOTHING;
    case "namespace":
      return just(pathMeanings(context, `${object.path}.${modules?.escape?.(name) ?? name}`)) ?? inWhole() ?? NOTHING;
    case "module": {
      const own = exported(context, object, name);
      const inner = own ? undefined : context.project.submodule?.(object.path, name);
      return just(own ?? (inner && [{ kind: "module", ...inner }])) ?? inWhole() ?? NOTHING;
    }
    case "symbol": {
      // What a module is as a whole has the module's other names too.
      const whole = object.symbol.aliases?.filter((path) => lastPart(path) === WHOLE).map(parentPath) ?? [];
      const paths = indexed ? [] : [object.path, object.symbol.id, ...whole];
      const nested = paths.map((path) => pathMeanings(context, `${path}.${name}`)).find(Boolean);
      const found = resolveMember(context, object, name, indexed);
      // A module and the function in it may share a name.
      return (found.reaches.some(({ member }) => member) ? undefined : just(nested)) ?? found;
    }
    case "value":
      return resolveMember(context, object, name, indexed);
    case "instance":
      return indexed && !object.definition.abstract ? NOTHING : inClass(context, object, object.definition, name, seen);
    case "written": {
      const { expression } = object;
      if (expression.kind === "class") return inClass(context, object, expression.definition, name, seen);
      if (expression.kind === "literal") return { meanings: [], reaches: [] };
      if (expression.kind !== "record" || (recordsAreDictionaries && !indexed)) return NOTHING;
      const value = expression.fields.findLast((field) => field.name === name)?.value ?? expression.rest;
      return just(value && altering(context.meaningsOf(value), object.altered)) ?? NOTHING;
    }
  }
}

function resolveMember(context: Context, object: Meant<"symbol" | "value">, name: string, indexed: boolean): Found {
  const { recordsAreDictionaries, unboundMethods } = context.usage;
  const onClass = flag(
    object.kind === "symbol" && object.symbol.kind !== "constant" && object.symbol.kind !== "function",
  );
  const found = valueBranches(context, object).map((branch): Found => {
    const { symbol, at, type } = branch;
    // Where keys are no attributes, only a dictionary has its fields as keys.
    const hasKeys = !recordsAreDictionaries || symbol?.kind === "object" || symbol?.kind === "enum";
    const fields = indexed && !hasKeys ? [] : (branch.fields ?? []);
    const names = [...(onClass ? [`static ${name}`] : []), name];
    const member = names
      .map((one) => fields.find((field) => field.name === one || (indexed && field.wireName === one)))
      .find(Boolean);
    if (!member) {
      const entry = (indexed || !recordsAreDictionaries) && buildEntry(branch);
      if (entry) return { meanings: [valueOfType(entry, within(at, ENTRY))], reaches: [] };
      const isNull = isPrimitive(type, "null") || isBuiltIn(type, "undefined");
      return { meanings: isNull ? [] : [UNKNOWN], reaches: symbol && !indexed ? [{ at }] : [] };
    }
    const own = within(at, stepTo(member));
    const instance = symbol && referenceTo(symbol);
    const receiver = onClass && instance ? valueOfType(instance) : object;
    const unbound = flag(onClass && !member.static && unboundMethods);
    const held = (member.kind === "enum-value" && instance) || (member.type && withReceiver(member.type, instance));
    const meaning: Meaning = member.signatures
      ? { kind: "method", member, at: own, receiver, unbound }
      : valueOfType(held, own);
    return { meanings: [meaning], reaches: [{ at: own, member, onClass }] };
  });
  return { meanings: found.flatMap(({ meanings }) => meanings), reaches: found.flatMap(({ reaches }) => reaches) };
}

export function isReceiver(type: Type | undefined): boolean {
  return (type?.kind === "variable" && type.name === "Self") || (type?.kind === "reference" && type.id === "this");
}

export function withReceiver(type: Type, receiver: Type | undefined): Type {
  return mapType(type, (part) => (isReceiver(part) ? (receiver ?? primitive("any")) : part));
}

function inClass(context: Context, object: Meaning, definition: Definition, name: string, seen: Definition[]): Found {
  if (seen.includes(definition)) return NOTHING;
  const isInstance = object.kind === "instance";
  const above = isInstance && object.above;
  const defined = above ? undefined : definition.members.variables.get(name);
  const assigned = isInstance && !above ? definition.attributes.get(name) : undefined;
  const own = [defined, assigned].flatMap((one) => one ?? []);
  const meanings = (): Meaning[] => {
    const declared = own.filter((one) => one.declared);
    const all = mergeMeanings((declared.length ? declared : own).map((one) => variableMeanings(context, one)));
    return onward(all, (one) => {
      const routine = writtenAs("function", one)?.routine;
      return routine?.getter ? resolveResults(context, routine) : [one];
    });
  };
  if (defined) return { meanings: meanings(), reaches: [] };
  let doubted = false;
  for (const base of definition.bases) {
    const classes = context.meaningsOf(base);
    const objects = isInstance ? resolveInstances(context, classes) : classes;
    const found = resolveAttribute(context, objects, name, false, [...seen, definition]);
    const isThere = found.reaches.some(({ member }) => member);
    if (isThere || found.meanings.some(({ kind }) => kind !== "unknown" && kind !== "foreign")) {
      const reaches = doubting(found.reaches, doubted).map((reach): Reach => ({ ...reach, inherited: true }));
      const results = found.meanings.map((one) =>
        one.kind === "method" && isInstance ? { ...one, receiver: { ...object, above: undefined } } : one,
      );
      return { meanings: assigned && !isThere ? meanings() : doubting(results, doubted), reaches };
    }
    // A base that cannot be seen into comes first, and may have the name too.
    const { emptyBases } = context.usage;
    doubted ||=
      emptyBases !== undefined &&
      classes.some((one) => one.kind === "unknown" || (one.kind === "foreign" && !emptyBases.test(one.path)));
  }
  return assigned ? { meanings: meanings(), reaches: [] } : NOTHING;
}
