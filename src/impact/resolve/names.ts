// What names and imports stand for.
import { moduleId, REQUIRED } from "../../languages/typescript/semantics/module-path.ts";
import { referencesIn } from "../../model/type.ts";
import { type Module, type Of, type Scope, type Variable, WHOLE } from "../form.ts";
import { declaring, frameOf, reaching } from "../scopes.ts";
import { declaredType } from "./declared.ts";
import { type Context, type Meaning, mergeMeanings, onward, UNKNOWN } from "./meaning.ts";

export function isPython({ before }: Context): boolean {
  return before.snapshot.language === "python";
}

/** The scope of the variable that a name is, if it is one. */
export function scopeOfName({ name, scope: start, offset = Infinity }: Of<"name">): Scope | undefined {
  const scope = declaring(start, name);
  const variable = scope?.variables.get(name);
  // In a class's body, a name that is not yet assigned is still the one outside.
  return scope?.kind === "class" &&
    variable &&
    (offset === Infinity || !reaching(variable, offset).length) &&
    declaring(scope.parent, name)
    ? declaring(scope.parent, name)
    : scope;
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
  return isPython(context) ? [UNKNOWN] : (pathMeanings(context, `globalThis.${name}`) ?? [UNKNOWN]);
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
  return variable.altered
    ? meanings.map((one) => (one.kind === "written" ? { ...one, altered: true } : one))
    : meanings;
}

/** A symbol or a namespace of the package. */
export function pathMeanings({ before }: Context, path: string): Meaning[] | undefined {
  const symbol = before.symbols.get(path);
  return symbol
    ? [{ kind: "symbol", symbol, path }]
    : before.namespaces.has(path)
      ? [{ kind: "namespace", path }]
      : undefined;
}

export function moduleMeanings(context: Context, { specifier, file }: Of<"module">): Meaning[] {
  const path = packagePath(context, specifier);
  if (path !== undefined) return [{ kind: "namespace", path }];
  const found = context.project.imported(file, specifier);
  return [
    found
      ? { kind: "module", ...found }
      : { kind: "foreign", path: moduleId(specifier).replaceAll("~", isPython(context) ? "." : "~") },
  ];
}

function packagePath(context: Context, specifier: string): string | undefined {
  const { namespaces } = context.before;
  if (isPython(context)) return namespaces.has(specifier) ? specifier : undefined;
  const plain = moduleId(specifier.replace(/(?<=\/.*)\.[cm]?js$/, "").replace(/\/index$/, ""));
  if (context.before.snapshot.namespaces.has(moduleId(specifier))) return moduleId(specifier);
  // A folder or a file of a package is often the namespace of the same name.
  return [plain.replace(/(?<!^@[^/]*)\//g, "."), plain].find((path) => namespaces.has(path));
}

/** What a CommonJS module is as a whole. */
export function resolveWholeModule(context: Context, meaning: Meaning): Meaning[] | undefined {
  if (meaning.kind === "module") {
    const whole = meaning.module?.exports.variables.get(WHOLE);
    return whole && variableMeanings(context, whole);
  }
  if (meaning.kind !== "namespace" || isPython(context)) return undefined;
  return pathMeanings(context, `${meaning.path}.${REQUIRED}`) ?? pathMeanings(context, `${meaning.path}.default`);
}

export function exported(
  context: Context,
  module: Module,
  name: string,
  seen = new Set<Scope>(),
): Meaning[] | undefined {
  const variable = module.exports.variables.get(name);
  const found = variable ? variableMeanings(context, variable) : starred(context, module.exports, name, seen);
  return found?.length ? found : undefined;
}

function starred(context: Context, scope: Scope, name: string, seen: Set<Scope>): Meaning[] | undefined {
  if (!scope.stars.length || seen.has(scope) || (isPython(context) ? name.startsWith("_") : name === "default"))
    return undefined;
  seen.add(scope);
  for (const star of scope.stars.toReversed()) {
    const found = onward(context.meaningsOf(star), (from) => {
      if (from.kind === "namespace") return pathMeanings(context, `${from.path}.${name}`) ?? [];
      return (from.kind === "module" && from.module && exported(context, from.module, name, seen)) || [];
    });
    if (found.length) return found;
  }
  return undefined;
}
