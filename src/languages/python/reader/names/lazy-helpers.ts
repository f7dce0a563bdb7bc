// A helper may install a module's `__getattr__`. Its code is not followed, but the tables that feed it are.
import { splitPath } from "../../../../model/id.ts";
import { asKind, type Expression, expressionsIn, itemsOf, stringOf } from "../syntax/outline.ts";
import { readTable } from "./getters.ts";
import { type Program, resolve } from "./resolve.ts";
import type { Module } from "./scope.ts";

export interface TableName {
  name: string;
  /** Where it lives. */
  entry?: Expression;
  isDeprecated: boolean;
}

/** Missing where the module calls no such helper. `isInstalled`: it surely has a `__getattr__` from one. */
export function readLazyHelpers(
  program: Program,
  module: Module,
): { names: TableName[]; isInstalled: boolean } | undefined {
  const calls = module.statements.flatMap(({ statement }) => {
    const written =
      statement.kind === "call" ? statement.call : statement.kind === "assign" ? statement.value : undefined;
    // In `__getattr__, __dir__ = attach(…)`, each name gets an item of the result.
    const call = asKind(asKind(written, "subscript")?.of ?? written, "call");
    const target = statement.kind === "assign" ? statement.target : undefined;
    const isInstalled =
      target === "__getattr__" ||
      (asKind(target, "subscript")?.of === "sys.modules" && expressionsIn(target).includes("__name__"));
    const getsGlobals =
      statement.kind === "call" && expressionsIn(call).some((each) => asKind(each, "call")?.of === "globals");
    return call && (isInstalled || getsGlobals) ? [{ call, isInstalled }] : [];
  });
  if (calls.length === 0) return undefined;
  const names = calls.flatMap(({ call }) => [
    ...call.items.flatMap((argument) => readArgument(argument, module)),
    ...readHelperTables(program, module, call.of),
  ]);
  return { names, isInstalled: calls.some(({ isInstalled }) => isInstalled) };
}

/** A table gives either each name's module, or each module's names. */
function readArgument(argument: Expression, module: Module): TableName[] {
  const keyword = asKind(argument, "keyword");
  const table = keyword?.value ?? argument;
  const isDeprecated = /deprecat/i.test(`${keyword?.name} ${typeof table === "string" ? table : ""}`);
  return [...readTable(table, module)].flatMap(([key, entry]): TableName[] => {
    const names = asKind(entry, "list", "set")?.items.flatMap((item) => stringOf(item) ?? []);
    if (names) return names.map((name) => ({ name, entry: { kind: "string", value: key }, isDeprecated }));
    return entry && (stringOf(entry) || itemsOf(entry)) && /^\w+$/.test(key)
      ? [{ name: key, entry, isDeprecated }]
      : [];
  });
}

/** One helper may serve many modules, from tables of its own whose keys say which: `"shop.cart:Cart"`. */
function readHelperTables(program: Program, module: Module, helper: Expression): TableName[] {
  const target = typeof helper === "string" ? resolve(program, { module }, helper) : undefined;
  if (target?.kind !== "function") return [];
  return [...target.module.scope.keys()].flatMap((table) =>
    [...readTable(table, target.module)].flatMap(([key, entry]): TableName[] => {
      const [home, name] = splitPath(key.replace(":", "."));
      return entry && home === module.name ? [{ name, entry, isDeprecated: true }] : [];
    }),
  );
}

/** Whether a helper goes by tables of its own, so that a module which they do not name gets nothing from it. */
export function hasOwnTables(program: Program, module: Module): boolean {
  const [binding] = module.scope.get("__getattr__") ?? [];
  const helper = binding?.kind === "variable" ? asKind(binding.statement.value, "call")?.of : undefined;
  const target = typeof helper === "string" ? resolve(program, { module }, helper) : undefined;
  if (target?.kind !== "function") return false;
  const keys = [...target.module.scope.keys()].flatMap((table) => [...readTable(table, target.module).keys()]);
  return keys.some((key) => program.modules.has(splitPath(key.replace(":", "."))[0]));
}
