import { firstPart, idParts, lastPart } from "../../../../model/id.ts";
import { checkChain } from "../../../../model/limits.ts";
import { type Assignment, type Expression, headOf } from "../syntax/outline.ts";
import type { Binding, BindingPlace, ClassDefinition, Module, Target } from "./scope.ts";

/** A release's modules, and what has been worked out of their names so far. */
export interface Program {
  modules: Map<string, Module>;
  /** `null` while a binding is being resolved, which is how loops are noticed. */
  targets: Map<Binding, Target | null>;
  /** How many bindings are being resolved, each for the one before. */
  depth: number;
  /** What dotted names mean at the top of each module. Missing until every name is bound. */
  meanings?: Map<Module, Map<string, Target>>;
}

/** Other homes of the names in `typing`. */
const TYPING =
  /^(?:typing_extensions|collections\.abc|mypy_extensions)\.|^collections\.(?=[A-Z])(?!Ordered|Counter|Chain|User)/;
const BUILTIN =
  /^(?:bool|bytes|bytearray|complex|dict|float|frozenset|int|list|memoryview|object|range|set|slice|str|tuple|type|property|staticmethod|classmethod|super|None|True|False|(?:Base)?Exception|(?:Deprecation|PendingDeprecation|Future|User|Runtime)?Warning|(?:Value|Type|Key|Runtime|OS|Lookup|Attribute)Error)$/;

/**
 * What a dotted name means where it is written. Where the place is a definition, its own name means what it did
 * before, as in `class Path(Path)` and `LIMIT = LIMIT + 1`.
 */
export function resolve(program: Program, place: BindingPlace, path: string): Target {
  const { module, owner, name: own } = place as Partial<Binding> & BindingPlace;
  const isPlain = !(owner && declaresNames(owner)) && !(own !== undefined && path.startsWith(own));
  return (isPlain && program.meanings?.get(module)?.get(path)) || resolveAnew(program, place, path);
}

function resolveAnew(program: Program, place: BindingPlace, path: string): Target {
  const first = firstPart(path);
  // Methods and attributes would hide the types that they are named after, as in `def list(self) -> list[str]`.
  const inOwner = place.owner?.scope.get(first);
  const local = inOwner && before(place, inOwner)?.filter((binding) => isVisible(binding, path));
  const isGlobal = !local?.length && (place as Partial<Binding>).name !== first;
  const meanings = isGlobal ? program.meanings?.get(place.module) : undefined;
  let target = meanings?.get(path);
  if (target) return target;
  target = firstTarget(program, local) ?? globalTarget(program, place, first);
  for (const name of idParts(path).slice(1)) {
    target = resolveAttribute(program, target, name) ?? external(`${fullName(target)}.${name}`);
  }
  meanings?.set(path, target);
  return target;
}

/** Whether a name may mean something else inside a class than around it. */
export function declaresNames(owner: ClassDefinition): boolean {
  owner.declaresNames ??= [...owner.scope].some(([name, bindings]) => bindings.some((each) => isVisible(each, name)));
  return owner.declaresNames;
}

function isVisible(binding: Binding, path: string): boolean {
  if (binding.kind !== "variable") return binding.kind !== "function";
  const { value, annotation } = binding.statement;
  const isAlias = typeof annotation === "string" && lastPart(annotation) === "TypeAlias";
  return value !== undefined && (isAlias || /^_*[A-Z]/.test(path)) && (isAlias || !annotation || !/[a-z]/.test(path));
}

function before(place: BindingPlace, bindings: Binding[] | undefined): Binding[] | undefined {
  const index = (bindings as BindingPlace[] | undefined)?.indexOf(place) ?? -1;
  return index < 0 ? bindings : bindings?.slice(index + 1);
}

function globalTarget(program: Program, place: BindingPlace, name: string): Target {
  const { module } = place;
  const bound = firstTarget(program, before(place, module.scope.get(name) ?? module.deleted.get(name)));
  if (bound) return bound;
  const submodule = module.isPackage && !BUILTIN.test(name) ? program.modules.get(`${module.name}.${name}`) : undefined;
  const source = BUILTIN.test(name) ? undefined : findForeignStar(program, module, name);
  return submodule ?? external(`${source ?? "builtins"}.${name}`);
}

/** The module of another distribution from which a star import may have brought a name. */
export function findForeignStar(program: Program, module: Module, name: string): string | undefined {
  const sources = module.starSources.filter((source) => !program.modules.has(source));
  return sources.find((source) => source === "typing" && /^[A-Z]/.test(name)) ?? sources.at(-1);
}

export function resolveAttribute(program: Program, target: Target, name: string): Target | undefined {
  switch (target.kind) {
    case "module": {
      const found = firstTarget(program, target.scope.get(name)) ?? program.modules.get(`${target.name}.${name}`);
      if (found || !target.unreadable) return found;
      return unknownIn(target, name, target.unreadable);
    }
    case "class":
      return firstTarget(program, target.scope.get(name));
    case "external":
      return external(`${target.name}.${name}`);
    case "variable": {
      const followed = followAliases(program, target);
      return followed.kind === "variable" ? undefined : resolveAttribute(program, followed, name);
    }
    case "function":
    case "unknown":
      return undefined;
  }
}

/** Records that a module holds a name of which nothing more is known. */
export function unknownIn(module: Module, name: string, reason: string): Target {
  const binding: Binding = { kind: "unknown", name, module, file: module.file, position: -1, reason };
  module.scope.set(name, [binding]);
  return binding;
}

/** What the first of a name's bindings means. One that cannot be read gives way to a fallback that can. */
export function firstTarget(program: Program, bindings: Binding[] | undefined): Target | undefined {
  let unknown: Target | undefined;
  for (const binding of bindings ?? []) {
    const target = resolveTarget(program, binding);
    if (target?.kind === "unknown") unknown ??= target;
    else if (target && !(unknown && target.kind === "variable")) return target;
  }
  return unknown;
}

function resolveTarget(program: Program, binding: Binding): Target | undefined {
  if (binding.kind !== "import" && binding.kind !== "variable") return binding;
  const known = program.targets.get(binding);
  if (known !== undefined) return known ?? undefined;
  program.targets.set(binding, null);
  checkChain(++program.depth, "aliases or imports", binding.file);
  let target: Target | undefined;
  if (binding.kind === "import") {
    const source = program.modules.get(binding.from) ?? external(binding.from);
    target = binding.imported
      ? (findOwnSubmodule(program, binding, source, binding.imported) ??
        resolveAttribute(program, source, binding.imported))
      : source;
  } else {
    // `Old = New` is another name for the same class, function or module.
    const { value, annotation, typeParameters } = binding.statement;
    const isPlain =
      !typeParameters && (!annotation || (typeof annotation === "string" && /TypeAlias$/.test(annotation)));
    const named = isPlain && typeof value === "string" ? resolve(program, binding, value) : binding;
    const isMethod = named.kind === "function" && named.owner;
    target = named.kind === "variable" || named.kind === "external" || isMethod ? binding : named;
  }
  program.depth--;
  if (target) program.targets.set(binding, target);
  else program.targets.delete(binding);
  return target;
}

/** In a package's `__init__`, `from . import x` loads the submodule, unless `x` is surely bound already. */
function findOwnSubmodule(
  program: Program,
  { module, position }: Binding,
  source: Target,
  name: string,
): Module | undefined {
  const isBound =
    source !== module || module.scope.get(name)?.some((other) => other.position < position && !other.conditional);
  return isBound ? undefined : program.modules.get(`${module.name}.${name}`);
}

/** What a variable stands for, where it is only another name for something, or for a generic with arguments. */
export function followAliases(program: Program, start: Target): Target {
  if (start.kind !== "variable") return start;
  const seen = new Set<Target>();
  let target: Target = start;
  while (target.kind === "variable" && !seen.has(target)) {
    seen.add(target);
    const { value }: Assignment = target.statement;
    const name = typeof value === "object" && value.kind === "subscript" ? value.of : value;
    if (typeof name !== "string") break;
    target = resolve(program, target, name);
  }
  return target;
}

/** The full name of what an expression names, calls or subscripts: `dataclasses.dataclass`. Empty if there is none. */
export function resolveFullName(program: Program, place: BindingPlace, expression: Expression | undefined): string {
  const head = expression && headOf(expression);
  return typeof head === "string" ? fullName(followAliases(program, resolve(program, place, head))) : "";
}

/** Where something is defined, which need not be a public path. */
export function fullName(target: Target): string {
  if (target.kind === "module" || target.kind === "external") return target.name;
  return `${target.owner ? fullName(target.owner) : target.module.name}.${target.name}`;
}

function external(name: string): Target {
  // `typing.Set` is the built-in one.
  const plain = name.replace(/^collections\.(abc\.)?Set$/, "typing.AbstractSet");
  return { kind: "external", name: plain.replace(TYPING, "typing.").replace(/^_typeshed\.wsgi\./, "wsgiref.types.") };
}
