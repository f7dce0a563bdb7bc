import { firstPart, idParts, lastPart, parentPath } from "../../../../model/id.ts";
import {
  asKind,
  type Expression,
  expressionsIn,
  itemsOf,
  listOperands,
  pairsOf,
  type Statement,
  statementsIn,
  stringOf,
} from "../syntax/outline.ts";
import type { Program } from "./resolve.ts";
import { absoluteName, type Binding, bindingOf, isDunder, type Module } from "./scope.ts";
import { warningIn } from "./warnings.ts";

/** Binds the names that a module's `__getattr__` serves, by comparing the name or by looking it up in a table. */
export function bindLazyNames(program: Program, module: Module): void {
  const getter = module.scope.get("__getattr__")?.findLast((binding) => binding.kind === "function");
  const { parameters, body = [] } = getter?.statements.at(-1) ?? {};
  const parameter = parameters?.[0]?.name;
  if (!getter || !parameter) return;
  const all = statementsIn(body);
  const at = { module, file: getter.file, position: -1 };

  function tableOf(expression: Expression | undefined): Map<string, Expression | undefined> {
    const local = all.find((each) => each.kind === "assign" && each.target === expression);
    const [global] = typeof expression === "string" ? (module.scope.get(expression) ?? []) : [];
    const definition = local ?? (global?.kind === "variable" ? global.statement : undefined);
    const value = definition?.kind === "assign" ? definition.value : expression;
    const entries = itemsOf(value)?.map((key) => [key, undefined] as const) ?? pairsOf(value);
    return new Map(entries.flatMap(([key, entry]) => (stringOf(key) ? [[stringOf(key) ?? "", entry] as const] : [])));
  }

  /** The import or assignment that would bind the name to what `value` points at. */
  function equivalentOf(name: string, value: Expression | undefined, block: Statement[]): Statement | undefined {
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
        if (source) return lastPart(full) === name ? { kind: "import", module: full, as: name } : undefined;
        if (program.modules.get(parentPath(full))?.scope.has(lastPart(full))) {
          return { kind: "import", module: parentPath(full), name: lastPart(full), as: name };
        }
      }
    }
    const foreign = texts.join("");
    const isForeign = /^\w+(\.\w+)+$/.test(foreign) && !program.modules.has(firstPart(foreign));
    if (isForeign) return { kind: "import", module: lastPart(foreign) === name ? parentPath(foreign) : foreign, name };
    return equivalentOf(name, parts.find((part) => typeof part === "string") ?? "", block);
  }

  function serve(name: string, entry: Expression | undefined, block: Statement[]): void {
    const [bound] = module.scope.get(name) ?? [];
    const lazy = {
      deprecated: bound?.lazy?.deprecated ?? warningIn(program, { module }, block, { [parameter ?? ""]: name }),
    };
    // One table may say that a name is deprecated, and another where it lives.
    if (bound && !(bound.kind === "unknown" && bound.lazy)) {
      if (bound.kind === "import" && bound.typeOnly) bound.lazy = lazy;
      return;
    }
    if (program.modules.has(`${module.name}.${name}`)) return;
    const returned = block.findLast((each) => each.kind === "return")?.value;
    // A name on its way out is often kept under a private spelling, and fetched from `globals()`.
    const statement =
      equivalentOf(name, entry ?? returned, [...block, ...all]) ??
      equivalentOf(name, `_${name}`, []) ??
      (isDunder(name) || asKind(returned, "string", "number")
        ? { kind: "assign", target: name, value: asKind(returned, "string", "number") }
        : undefined);
    const reason = "its `__getattr__` makes some names at run time";
    const binding: Binding = (statement && bindingOf(statement, at)) ?? { kind: "unknown", ...at, name, reason };
    module.scope.set(name, [{ ...binding, lazy }]);
  }

  for (const statement of all) {
    if (statement.kind !== "if") continue;
    for (const test of expressionsIn(statement.test)) {
      const sides = listOperands(test, "==");
      const name = sides?.includes(parameter) ? sides.map(stringOf).find(Boolean) : undefined;
      if (name) serve(name, undefined, statement.body);
      const [item, table] = listOperands(test, "in") ?? [];
      if (item === parameter) for (const [key, entry] of tableOf(table)) serve(key, entry, statement.body);
    }
  }
  const expressions = all.flatMap((each) =>
    expressionsIn("test" in each ? each.test : "value" in each ? each.value : undefined),
  );
  for (const expression of expressions) {
    const lookup = asKind(expression, "subscript", "call");
    if (lookup?.items[0] !== parameter || typeof lookup.of !== "string") continue;
    const found = all.find((each) => each.kind === "if" && warningIn(program, { module }, each.body) !== undefined);
    // A warning that depends on what the lookup gave, not on the name itself, is the table's.
    const block = found?.kind === "if" && !expressionsIn(found.test).includes(parameter) ? found.body : body;
    for (const [key, entry] of tableOf(lookup.of.replace(/\.get$/, ""))) serve(key, entry, block);
  }
}
