import { firstPart, idParts, lastPart, parentPath } from "../../../../model/id.ts";
import {
  argumentOf,
  asKind,
  type Expression,
  itemsOf,
  type Statement,
  statementsIn,
  stringOf,
} from "../syntax/outline.ts";
import { findOpenLookup, listServedNames, type ServedName } from "./getters.ts";
import { hasOwnTables, readLazyHelpers } from "./lazy-helpers.ts";
import { type Program, resolve } from "./resolve.ts";
import { absoluteName, type Binding, bindingOf, isDunder, isPrivate, type Module } from "./scope.ts";
import { warningIn } from "./warnings.ts";

const RUN_TIME_VALUE: Expression = { kind: "other", text: "..." };
const SOME_UNKNOWN = "its `__getattr__` makes some names at run time";

/** Binds the names that a module's `__getattr__` serves, whether it is written there or installed by a helper. */
export function bindLazyNames(program: Program, module: Module): void {
  const helpers = readLazyHelpers(program, module);
  if (helpers) {
    module.dynamic = true;
    for (const { name, entry, isDeprecated } of helpers.names) {
      serve(program, module, { name, entry, block: [] }, isDeprecated ? "" : undefined, []);
    }
    const isFollowed = helpers.names.length > 0 || module.hasStub || hasOwnTables(program, module);
    if (helpers.isInstalled && !isFollowed) module.open = SOME_UNKNOWN;
  }

  const getter = module.scope
    .get("__getattr__")
    ?.findLast((binding) => binding.kind === "function")
    ?.statements.at(-1);
  const parameter = getter?.parameters[0]?.name;
  if (!getter || !parameter) return;
  const { body = [] } = getter;
  const all = statementsIn(body);
  for (const served of listServedNames(program, module, body, parameter)) {
    const warning = warningIn(program, { module }, served.block, { [parameter]: served.name });
    serve(program, module, served, warning, all);
  }
  const lookup = findOpenLookup(module, getter, parameter);
  if (!lookup) return;
  const holder = asKind(lookup, "call")?.of === "getattr" ? argumentOf(lookup, "", 0) : undefined;
  const source = typeof holder === "string" ? findModule(program, module, holder, all) : undefined;
  if (!source) module.open = SOME_UNKNOWN;
  for (const [name, [binding]] of source?.scope ?? []) {
    if (isPrivate(name) || (binding?.kind === "import" && !source?.isPackage && !source?.listed?.names.has(name)))
      continue;
    const warning = warningIn(program, { module }, body, { [parameter]: name });
    serve(program, module, { name, entry: { kind: "string", value: source?.name ?? "" }, block: body }, warning, all);
  }
}

function findModule(program: Program, module: Module, name: string, locals: Statement[]): Module | undefined {
  const statement = equivalentOf(program, module, name, name, locals);
  if (statement?.kind === "import")
    return program.modules.get([statement.module, statement.name].filter(Boolean).join("."));
  const target = resolve(program, { module }, name);
  return target.kind === "module" ? target : undefined;
}

function serve(
  program: Program,
  module: Module,
  { name, entry, block, isCompared }: ServedName,
  warning: string | undefined,
  locals: Statement[],
): void {
  const [bound] = module.scope.get(name) ?? [];
  const lazy = { deprecated: bound?.lazy?.deprecated ?? warning };
  // One table may say that a name is deprecated, and another where it lives.
  if (bound && !(bound.kind === "unknown" && bound.lazy)) {
    if (bound.kind === "import" && (bound.typeOnly || bound.conditional)) bound.lazy = lazy;
    return;
  }
  if (program.modules.has(`${module.name}.${name}`)) return;
  const returned = asKind(entry, "number") ?? block.findLast((each) => each.kind === "return")?.value;
  const isLiteral =
    asKind(returned, "string", "number", "list", "tuple", "dict") || /^(True|False|None)$/.test(`${returned}`);
  // A name on its way out is often kept under a private spelling, and fetched from `globals()`.
  const statement =
    equivalentOf(program, module, name, entry ?? returned, [...block, ...locals]) ??
    equivalentOf(program, module, name, `_${name}`, []) ??
    (isDunder(name) || isLiteral || (isCompared && returned)
      ? { kind: "assign", target: name, value: isLiteral ? returned : RUN_TIME_VALUE }
      : undefined);
  const at = {
    module,
    file: bound?.file ?? module.scope.get("__getattr__")?.at(-1)?.file ?? module.file,
    position: -1,
  };
  const binding: Binding = (statement && bindingOf(statement, at)) ?? {
    kind: "unknown",
    ...at,
    name,
    reason: SOME_UNKNOWN,
  };
  module.scope.set(name, [{ ...binding, lazy }]);
}

/** The import or assignment that would bind the name to what `value` points at. */
function equivalentOf(
  program: Program,
  module: Module,
  name: string,
  value: Expression | undefined,
  block: Statement[],
): Statement | undefined {
  if (typeof value === "string") {
    const [head, ...rest] = idParts(value);
    const local = block.find((each) => each.kind === "import" && (each.as ?? each.name ?? each.module) === head);
    if (local?.kind !== "import")
      return module.scope.has(head ?? "") ? { kind: "assign", target: name, value } : undefined;
    const path = [absoluteName(local.module, module), ...(local.name ? [local.name] : []), ...rest].join(".");
    return { kind: "import", module: parentPath(path) || path, name: parentPath(path) && lastPart(path), as: name };
  }
  const parts = itemsOf(value) ?? (value ? [value] : []);
  const texts = parts.flatMap((part) => stringOf(part) ?? []);
  for (const text of texts) {
    const [path = "", attribute] = text.split(":");
    for (const full of [absoluteName(path, module), `${module.name}.${path}`]) {
      const source = program.modules.get(full);
      const wanted = attribute ?? texts.find((other) => other !== text && source?.scope.has(other)) ?? name;
      if (source?.scope.has(wanted)) return { kind: "import", module: full, name: wanted, as: name };
      if (program.modules.has(`${full}.${wanted}`)) return { kind: "import", module: `${full}.${wanted}`, as: name };
      if (source) return lastPart(full) === name ? { kind: "import", module: full, as: name } : undefined;
      if (program.modules.get(parentPath(full))?.scope.has(lastPart(full))) {
        return { kind: "import", module: parentPath(full), name: lastPart(full), as: name };
      }
    }
  }
  const foreign = texts.join("");
  const isForeign = /^\w+(\.\w+)+$/.test(foreign) && !program.modules.has(firstPart(foreign));
  if (isForeign) return { kind: "import", module: lastPart(foreign) === name ? parentPath(foreign) : foreign, name };
  const named = parts.find((part) => typeof part === "string") ?? "";
  // A plain word that nothing binds is a built-in, as in `"text": ("str", str)`.
  const isBuiltIn = parts.length > 1 && /^[a-z]+$/.test(named);
  return (
    equivalentOf(program, module, name, named, block) ??
    (isBuiltIn ? { kind: "assign", target: name, value: RUN_TIME_VALUE } : undefined)
  );
}
