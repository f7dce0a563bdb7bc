// What names and imports stand for.
import { dirname } from "node:path";
import { referencesIn } from "../../model/type.ts";
import { type Of, type Scope, type Variable, WHOLE } from "../form.ts";
import { declaring, frameOf, reaching } from "../scopes.ts";
import { declaredType } from "./declared.ts";
import { altering, type Context, type Meaning, type Meant, mergeMeanings, onward, UNKNOWN } from "./meaning.ts";

/** The scope of the variable that a name is, if it is one. */
export function scopeOfName({ name, scope: start, offset = Infinity }: Of<"name">): Scope | undefined {
  const scope = declaring(start, name);
  const variable = scope?.variables.get(name);
  // In a class's body, a name that is not yet assigned is still the one outside.
  const isEarly = scope?.kind === "class" && variable && (offset === Infinity || !reaching(variable, offset).length);
  return (isEarly && declaring(scope.parent, name)) || scope;
}

export function nameMeanings(context: Context, expression: Of<"name">): Meaning[] {
  const { name, scope: start, offset = Infinity } = expression;
  const scope = scopeOfName(expression);
  const variable = scope?.variables.get(name);
  const at = scope && frameOf(scope) === frameOf(start) ? offset : Infinity;
  if (variable && (scope?.parent || !scope?.stars.length || reaching(variable, at).length))
    return variableMeanings(context, variable, at, offset);
  for (let outer: Scope | undefined = start; outer; outer = outer.parent) {
    const found = starred(context, outer, name, new Set());
    if (found) return found;
  }
  const globals = context.usage.modules?.globals;
  return (globals && pathMeanings(context, `${globals}.${name}`)) || [UNKNOWN];
}

/** `offset` is where the name stands, and `at` how far its scope has run by then. */
export function variableMeanings(context: Context, variable: Variable, at = Infinity, offset = at): Meaning[] {
  const tested = variable.bindings.findLast(
    ({ narrows, from = 0, until }) => narrows && from <= offset && offset <= until,
  );
  const reached = reaching(variable, at);
  if (tested && (at !== offset || reached.includes(tested))) return context.meaningsOf(tested.value);
  const declared = variable.declared && context.meaningsOf(variable.declared);
  const isOwn = (meaning: Meaning): boolean =>
    meaning.kind === "instance" ||
    referencesIn(declaredType(context, [meaning])).some((id) => context.before.symbols.has(id));
  if (declared?.some(isOwn)) return declared;
  const bindings = reached.length ? reached : variable.bindings.filter(({ narrows }) => !narrows);
  const meanings = mergeMeanings(bindings.map(({ value }) => context.meaningsOf(value)));
  if (declared && !meanings.some(({ kind }) => kind !== "unknown")) return declared;
  return altering(meanings, variable.altered);
}

/** A symbol or a namespace of the package. */
export function pathMeanings({ before }: Context, path: string): Meaning[] | undefined {
  const symbol = before.symbols.get(path);
  if (symbol) return [{ kind: "symbol", symbol, path }];
  return before.namespaces.has(path) ? [{ kind: "namespace", path }] : undefined;
}

export function moduleMeanings({ before, usage, project }: Context, { specifier, file }: Of<"module">): Meaning[] {
  const path = usage.modules?.listNamespaces(specifier, before.snapshot).find((one) => before.namespaces.has(one));
  if (path !== undefined) return [{ kind: "namespace", path }];
  const found = project.resolve?.(dirname(file), specifier);
  if (found) return [{ kind: "module", ...found }];
  return [{ kind: "foreign", path: usage.modules?.escape?.(specifier) ?? specifier }];
}

/** What a CommonJS module is as a whole. */
export function resolveWholeModule(context: Context, meaning: Meaning): Meaning[] | undefined {
  if (meaning.kind === "module") {
    const whole = meaning.file ? context.project.moduleAt(meaning.file).exports.variables.get(WHOLE) : undefined;
    return whole && variableMeanings(context, whole);
  }
  if (meaning.kind !== "namespace" || !context.usage.modules?.wholeExports) return undefined;
  return pathMeanings(context, `${meaning.path}.${WHOLE}`) ?? pathMeanings(context, `${meaning.path}.default`);
}

export function exported(
  context: Context,
  { file }: Meant<"module">,
  name: string,
  seen = new Set<Scope>(),
): Meaning[] | undefined {
  if (!file) return undefined;
  const { exports } = context.project.moduleAt(file);
  const variable = exports.variables.get(name);
  const found = variable ? variableMeanings(context, variable) : starred(context, exports, name, seen);
  return found?.length ? found : undefined;
}

function starred(context: Context, scope: Scope, name: string, seen: Set<Scope>): Meaning[] | undefined {
  if (!scope.stars.length || seen.has(scope) || context.usage.modules?.starSkips.test(name)) return undefined;
  seen.add(scope);
  for (const star of scope.stars.toReversed()) {
    const found = onward(context.meaningsOf(star), (from) => {
      if (from.kind === "namespace") return pathMeanings(context, `${from.path}.${name}`) ?? [];
      return (from.kind === "module" && exported(context, from, name, seen)) || [];
    });
    if (found.length) return found;
  }
  return undefined;
}
