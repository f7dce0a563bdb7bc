import { isWithin, lastPart, parentPath } from "../../../../model/id.ts";
import { asKind } from "../syntax/outline.ts";
import { findForeignStar, type Program, resolveAttribute, resolveFullName, unknownIn } from "./resolve.ts";
import { type Binding, type ImportBinding, isDunder, isPrivate, type Module, type Target } from "./scope.ts";

export interface Export {
  name: string;
  target: Target;
  /**
   * `former` is in a module that is only there to pass names on; `implied` counts only for a symbol with no other public
   * path; `unlisted` can be imported but is not offered.
   */
  standing: "public" | "former" | "implied" | "unlisted";
  binding?: Binding;
}

const IN_EVERY_MODULE = /^__(doc|name|file|path|all|getattr|dir)__$/;

/** The names that can be imported from a module, and how public each is. */
export function listExports(program: Program, module: Module): Export[] {
  const names = new Set([...module.scope.keys(), ...(module.listed?.names ?? [])]);
  const definesNothing = [...module.scope].every(([name, [first]]) => first?.kind === "import" || isPrivate(name));
  return [...names].flatMap((name): Export[] => {
    const bindings = module.scope.get(name) ?? [];
    const [binding] = bindings;
    const isListed = module.listed?.names.has(name);
    if (name === "__version__" && binding && !isListed && isOutermost(program, module)) {
      // However it is worked out, it is one constant, and a build may write the file that it comes from.
      const statement = { kind: "assign", target: name } as const;
      return [{ name, target: { ...binding, kind: "variable", statement }, standing: "public", binding }];
    }
    if (isListed ? IN_EVERY_MODULE.test(name) : isPrivate(name)) return [];
    // What a star import brings is offered only where `__all__` leaves that open. There may be hundreds in each module.
    const isStarred = binding?.kind === "import" && binding.statement.name === "*" && !binding.lazy;
    if (isStarred && !isListed && module.listed?.complete) return [];
    if (!module.dynamic && binding && bindings.every((each) => each.typeOnly && (each.kind === "import" || !isListed)))
      return [];
    const target =
      resolveAttribute(program, module, name) ?? (isListed ? unboundTarget(program, module, name) : undefined);
    if (!target || isScaffolding(program, target, Boolean(isListed))) return [];
    let standing: Export["standing"] | undefined = "public";
    if (!isListed && !binding?.lazy) {
      const isOffered = !module.listed?.complete && !binding?.behindStub;
      if (binding?.kind === "import") standing = importStanding(program, binding, target, isOffered, definesNothing);
      else if (!isOffered) standing = "unlisted";
    }
    return standing ? [{ name, target, standing, binding }] : [];
  });
}

function isOutermost(program: Program, module: Module): boolean {
  return !program.modules.get(parentPath(module.name))?.file;
}

function importStanding(
  program: Program,
  { module, statement, from, imported }: ImportBinding,
  target: Target,
  isOffered: boolean,
  definesNothing: boolean,
): Export["standing"] | undefined {
  const isStar = statement.name === "*";
  if (isOffered && statement.as !== undefined && statement.as === (imported ?? statement.module)) return "public";
  if (isOffered && target.kind !== "external" && imported) {
    const source = program.modules.get(from);
    if (isStar && source && !providesName(program, source, imported)) return undefined;
    if (isStar) return module.isPackage || module.hasStub || definesNothing ? "public" : "implied";
    // A package's own imports from elsewhere in the distribution are there to be used, unless they are not used.
    const isOwn = isWithin(from, module.name) || statement.unused;
    if (module.isPackage && isOwn && !module.hasStub) return "public";
    if (statement.unused && (isPrivate(from) || module.isPackage)) return "implied";
    const onlyImports = [...module.scope].every(([name, [first]]) => first?.kind === "import" || isDunder(name));
    if (onlyImports && target.kind !== "module") return "former";
  }
  const isNoise = isStar || !imported || target.kind === "module" || /^(typing|__future__)\./.test(target.name);
  return isNoise ? undefined : "unlisted";
}

/** Whether a star import takes a name on purpose, and not only because its source happens to import it. */
function providesName(program: Program, source: Module, name: string, seen = new Set<Module>()): boolean {
  const [binding] = source.scope.get(name) ?? [];
  if (source.listed?.names.has(name) || binding?.kind !== "import") return true;
  if (seen.has(source)) return false;
  seen.add(source);
  const { statement } = binding;
  if (statement.name !== "*") return source.isPackage || Boolean(statement.unused) || statement.as === statement.name;
  return (source.scope.get(name) ?? []).some((each) => {
    if (each.kind !== "import") return true;
    const next = program.modules.get(each.from);
    return next && providesName(program, next, name, seen);
  });
}

/** What a name means that `__all__` lists and nothing binds. Where nothing could supply it, it is really gone. */
function unboundTarget(program: Program, module: Module, name: string): Target | undefined {
  const [broken] = listUnreadableStars(program, module);
  if (broken) return resolveAttribute(program, broken, name);
  const foreign = findForeignStar(program, module, name);
  if (foreign) return { kind: "external", name: `${foreign}.${name}` };
  return module.dynamic ? unknownIn(module, name, "it makes some names at run time") : undefined;
}

/** The unreadable modules whose names reach a module by star imports, the module itself included. */
export function listUnreadableStars(program: Program, module: Module): Module[] {
  const reached = new Set([module]);
  for (const each of reached) {
    for (const name of each.starSources) {
      const source = program.modules.get(name);
      if (source) reached.add(source);
    }
  }
  return [...reached].filter((each) => each.unreadable);
}

/** Type variables and loggers serve the package's own code. */
function isScaffolding(program: Program, target: Target, isListed: boolean): boolean {
  if (target.kind !== "variable") return false;
  if (!isListed && /^(TYPE_CHECKING|MYPY)$/.test(target.name)) return true;
  const maker = lastPart(resolveFullName(program, target, asKind(target.statement.value, "call")));
  return /^(TypeVar|ParamSpec|TypeVarTuple)$/.test(maker) || (!isListed && /^(getLogger|get_logger)$/.test(maker));
}
