import { lastPart } from "../../../../model/id.ts";
import { asKind, type Expression, headOf, listOperands, type Statement, stringOf } from "../syntax/outline.ts";

export interface LiveStatement {
  statement: Statement;
  file: string;
  behindStub?: boolean;
  /** Only type checkers see it. */
  typeOnly?: boolean;
  /** It stands in a branch. */
  conditional?: boolean;
}

/**
 * The statements that may run, with branches laid end to end. The branch that a type checker on a current Python
 * would take comes last, so its names win, and the other's are still there.
 */
export function liveStatements(body: Statement[], origin: Omit<LiveStatement, "statement">): LiveStatement[] {
  const { file, behindStub, typeOnly, conditional } = origin;
  const live: LiveStatement[] = [];
  for (const statement of body) {
    if ("otherwise" in statement) for (const inner of liveBranches(statement, origin)) live.push(inner);
    else live.push({ statement, file, behindStub, typeOnly, conditional });
  }
  return live;
}

function liveBranches(
  statement: Extract<Statement, { kind: "if" | "try" }>,
  origin: Omit<LiveStatement, "statement">,
): LiveStatement[] {
  const branch = (statements: Statement[], typeOnly = origin.typeOnly): LiveStatement[] =>
    liveStatements(statements, { ...origin, typeOnly, conditional: true });
  const { body, otherwise } = statement;
  const test = statement.kind === "if" ? statement.test : undefined;
  const negated = listOperands(test, "not")?.[0];
  if (isNever(test)) return branch(otherwise);
  if (test === "True" || isNever(negated)) return branch(body);
  // An `else` beside it is taken to provide the same names at run time, in some way that cannot be read.
  if (isTypeChecking(test)) return [...branch(otherwise), ...branch(body, origin.typeOnly || !otherwise.length)];
  if (isTypeChecking(negated) || isUnlikely(test))
    return [...branch(withoutDuplicates(body, otherwise)), ...branch(otherwise)];
  return [...branch(withoutDuplicates(otherwise, body)), ...branch(body)];
}

/** A function that both branches define goes from the losing one, or their overloads would run together. */
function withoutDuplicates(losing: Statement[], winning: Statement[]): Statement[] {
  const defined = new Set(winning.flatMap((statement) => (statement.kind === "function" ? statement.name : [])));
  return losing.filter((statement) => statement.kind !== "function" || !defined.has(statement.name));
}

function isNever(test: Expression | undefined): boolean {
  const sides = listOperands(test, "==");
  const isMain = sides?.includes("__name__") && sides.some((side) => stringOf(side) === "__main__");
  return test === "False" || asKind(test, "number")?.text === "0" || Boolean(isMain);
}

function isTypeChecking(test: Expression | undefined): boolean {
  return typeof test === "string" && lastPart(test) === "TYPE_CHECKING";
}

/** A test for an old Python, or for Windows. */
function isUnlikely(test: Expression | undefined): boolean {
  if (typeof test === "string") return /^_?(IS_)?(PY2|WIN|WINDOWS)$/i.test(lastPart(test));
  const comparison = asKind(test, "operator");
  const [left, right] = comparison?.items ?? [];
  if (!comparison || !left) return false;
  const subject = headOf(left);
  if (typeof subject === "string" && subject.includes("version_info")) return /^(<|<=|==)$/.test(comparison.operator);
  return comparison.operator === "==" && /^(win32|nt)$/.test(stringOf(right) ?? "");
}
