// What a `__getattr__`, of a module or of a class, answers for.
import {
  asKind,
  type Expression,
  expressionsIn,
  type FunctionStatement,
  itemsOf,
  listOperands,
  pairsOf,
  type Statement,
  statementsIn,
  stringOf,
} from "../syntax/outline.ts";
import type { Program } from "./resolve.ts";
import type { Module } from "./scope.ts";
import { warningIn } from "./warnings.ts";

export interface ServedName {
  name: string;
  /** What a table has for it. */
  entry?: Expression;
  /** The statements that run for it. */
  block: Statement[];
  /** It has a branch of its own, whose result is its value. */
  isCompared?: true;
}

/** The entries of a list or dictionary of names, written out or held by a variable. */
export function readTable(
  expression: Expression | undefined,
  module: Module,
  locals: Statement[] = [],
): Map<string, Expression | undefined> {
  const local = locals.find((each) => each.kind === "assign" && each.target === expression);
  const [global] = typeof expression === "string" ? (module.scope.get(expression) ?? []) : [];
  const definition = local ?? (global?.kind === "variable" ? global.statement : undefined);
  const value = definition?.kind === "assign" ? definition.value : expression;
  const call = asKind(value, "call");
  const list = call?.of === "frozenset" || call?.of === "set" ? call.items[0] : value;
  const entries = itemsOf(list)?.map((key) => [key, undefined] as const) ?? pairsOf(value);
  return new Map(entries.flatMap(([key, entry]) => (stringOf(key) ? [[stringOf(key) ?? "", entry] as const] : [])));
}

/** The names that it compares `parameter` with, or looks up in a table. */
export function listServedNames(program: Program, module: Module, body: Statement[], parameter: string): ServedName[] {
  const all = statementsIn(body);
  const served: ServedName[] = [];
  const serveTable = (table: Expression | undefined, block: Statement[]): void => {
    for (const [name, entry] of readTable(table, module, all)) served.push({ name, entry, block });
  };
  for (const statement of all) {
    if (statement.kind !== "if") continue;
    const refuses = onlyRaises(statement.body);
    const rest = refuses ? body.slice(body.indexOf(statement) + 1) : [];
    for (const test of expressionsIn(statement.test)) {
      const sides = listOperands(test, refuses ? "!=" : "==");
      const name = sides?.includes(parameter) ? sides.map(stringOf).find(Boolean) : undefined;
      if (name) served.push({ name, block: refuses ? rest : statement.body, isCompared: true });
      const [item, table] = listOperands(test, refuses ? "not in" : "in") ?? [];
      if (item === parameter) serveTable(table, refuses ? rest : statement.body);
    }
  }
  const isRefused = (table: string): boolean =>
    all.some((each) => each.kind === "if" && onlyRaises(each.body) && listOperands(each.test, "in")?.[1] === table);
  for (const expression of all.flatMap((each) => expressionsIn(expressionOf(each)))) {
    const lookup = asKind(expression, "subscript", "call");
    if (lookup?.items[0] !== parameter || typeof lookup.of !== "string" || isRefused(lookup.of)) continue;
    const found = all.find((each) => each.kind === "if" && warningIn(program, { module }, each.body) !== undefined);
    // A warning that depends on what the lookup gave, not on the name itself, is the table's.
    const block = found?.kind === "if" && !expressionsIn(found.test).includes(parameter) ? found.body : body;
    serveTable(lookup.of.replace(/\.get$/, ""), block);
  }
  return served;
}

/** The lookup by which it answers for whatever name it is asked, where no test or table limits that. */
export function findOpenLookup(
  module: Module,
  { body = [] }: FunctionStatement,
  parameter: string,
): Expression | undefined {
  const unconditional = body.flatMap((each) => (each.kind === "try" ? each.body : each));
  const isGuarded = unconditional.some(
    (each) =>
      each.kind === "if" &&
      onlyRaises(each.body) &&
      /^(not in|!=)$/.test(asKind(each.test, "operator")?.operator ?? ""),
  );
  if (isGuarded || !unconditional.some(({ kind }) => kind === "return")) return undefined;
  const lookups = unconditional
    .flatMap((each) => (each.kind === "if" ? [] : expressionsIn(expressionOf(each))))
    .flatMap((each) => asKind(each, "subscript", "call") ?? [])
    .filter(({ items }) => items.includes(parameter));
  const hasTable = lookups.some(
    ({ of }) => typeof of === "string" && readTable(of.replace(/\.get$/, ""), module, body).size > 0,
  );
  const isOrdinary = ({ of }: { of: Expression }): boolean =>
    /(__getattr(ibute)?__|import_module|__import__|format|Error)$/.test(
      asKind(of, "attribute")?.name ?? (typeof of === "string" ? of : ""),
    );
  return hasTable ? undefined : lookups.find((lookup) => !isOrdinary(lookup));
}

function onlyRaises(block: Statement[]): boolean {
  return block.at(-1)?.kind === "raise" && !statementsIn(block).some(({ kind }) => kind === "return");
}

function expressionOf(statement: Statement): Expression | undefined {
  return "test" in statement ? statement.test : "value" in statement ? statement.value : undefined;
}
