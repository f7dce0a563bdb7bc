// The values that symbols, types, functions and containers give.
import { VALUE } from "../../model/built-ins.ts";
import { isPrimitive, type Type } from "../../model/type.ts";
import { ENTRY, ITEM, within } from "../address.ts";
import { type Branch, buildEntry, buildItem, listBranches, referenceTo } from "../branches.ts";
import type { Expression } from "../form.ts";
import {
  altering,
  type Context,
  type Meaning,
  type Meant,
  mergeMeanings,
  onward,
  UNKNOWN,
  valueOfType,
  writtenAs,
} from "./meaning.ts";
import { resolveWholeModule, variableMeanings } from "./names.ts";

/** What a value can be. A symbol is a value too. */
export function valueBranches({ before }: Context, meaning: Meant<"symbol" | "value">): Branch[] {
  if (meaning.kind === "value") return listBranches(before, meaning.type, meaning.at);
  const { symbol } = meaning;
  const own = [before.addressOf(symbol)];
  const value = symbol.members?.find(({ name }) => name === VALUE);
  if (value) return listBranches(before, value.type, within(own, VALUE));
  if (symbol.kind !== "constant" || symbol.members) return listBranches(before, referenceTo(symbol), own);
  // A constant without an annotation is often an instance of a class beside it.
  const maker = /^([\w.]+)\([^()]*\)$/.exec(symbol.value?.text ?? "")?.[1];
  const made = before.symbols.get(`${symbol.namespace}.${maker}`) ?? before.symbols.get(maker ?? "");
  return listBranches(before, symbol.type ?? (made?.kind === "class" ? referenceTo(made) : undefined), own);
}

/** What one of the user's functions gives. */
export function resolveResults(
  context: Context,
  { returns, results }: { returns?: Expression; results: Expression[] },
): Meaning[] {
  const bindings = results.map((value) => ({ value, until: Infinity }));
  return variableMeanings(context, { bindings, declared: returns });
}

/** The values of the types that these are. What is a value already, as an alias of a type is, stays. */
export function resolveInstances(context: Context, types: Meaning[], given: Type[] = []): Meaning[] {
  return onward(types, (type): Meaning[] => {
    const reference = (id: string): Meaning[] => [
      valueOfType({ kind: "reference", id, ...(given.length > 0 && { arguments: given }) }),
    ];
    if (type.kind === "symbol") return type.symbol.kind === "constant" ? [UNKNOWN] : reference(type.symbol.id);
    if (type.kind === "foreign")
      return context.usage.builtIns?.annotations?.test(type.path) ? [UNKNOWN] : reference(type.path);
    if (type.kind === "namespace")
      return (resolveWholeModule(context, type) ?? []).flatMap((one) =>
        one.kind === "symbol" ? reference(one.symbol.id) : [],
      );
    const definition = writtenAs("class", type)?.definition;
    return [definition ? { kind: "instance", definition } : type];
  });
}

export function resolveElements(context: Context, objects: Meaning[], looped: boolean): Meaning[] {
  return onward(objects, (object): Meaning[] => {
    if (object.kind === "written") {
      const { expression } = object;
      if (expression.kind === "literal") return [];
      const values =
        expression.kind === "list"
          ? expression.items
          : expression.kind === "record" && !looped
            ? [...expression.fields.map(({ value }) => value), expression.rest ?? []].flat()
            : undefined;
      if (!values) return [UNKNOWN];
      const meanings = values.map(context.meaningsOf);
      // A loop comes to each of them.
      return altering(looped ? meanings.flat() : mergeMeanings(meanings), object.altered);
    }
    if (object.kind !== "value" && object.kind !== "symbol") return [UNKNOWN];
    return valueBranches(context, object).flatMap((branch): Meaning[] => {
      const [item, entry] = [buildItem(branch), looped ? undefined : buildEntry(branch)];
      if (item || entry) return [valueOfType(item ?? entry, within(branch.at, item ? ITEM : ENTRY))];
      const method = context.usage.impliedMethods?.[looped ? "loop" : "get"];
      const result = branch.fields?.find(({ name }) => name === method)?.signatures?.[0]?.returns;
      if (result && looped) return listBranches(context.before, result).map((one) => valueOfType(buildItem(one)));
      return isPrimitive(branch.type, "null") ? [] : [valueOfType(result)];
    });
  });
}
