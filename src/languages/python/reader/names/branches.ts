import { lastPart } from "../../../../model/id.ts";
import { asKind, type Expression, headOf, itemsOf, listOperands, type Statement, stringOf } from "../syntax/outline.ts";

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
  if (isAlways(test)) return branch(body);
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
  if (test === "False" || asKind(test, "number")?.text === "0" || isMain || onPython3(test) === false) return true;
  return Boolean(listOperands(test, "not")?.some(isAlways) || listOperands(test, "and")?.some(isNever));
}

function isAlways(test: Expression | undefined): boolean {
  if (test === "True" || onPython3(test) === true) return true;
  return Boolean(listOperands(test, "not")?.some(isNever) || listOperands(test, "or")?.some(isAlways));
}

/** What a test gives on every Python 3, if it only tells that from Python 2. */
function onPython3(test: Expression | undefined): boolean | undefined {
  if (typeof test === "string") {
    const major = /^_*(?:IS_?)?PY(?:THON)?_?(2\d?|3K?)$/i.exec(lastPart(test))?.[1];
    return major === undefined ? undefined : major.startsWith("3");
  }
  const { operator = "", items: [left, right] = [] } = asKind(test, "operator") ?? {};
  const subject = left && headOf(left);
  if (typeof subject !== "string" || !/\bversion_info(\.major)?$/.test(subject)) return undefined;
  const index = asKind(asKind(left, "subscript")?.items[0], "number")?.text;
  if (index !== undefined && index !== "0") return undefined;
  const [major = Number.NaN, minor = 0] = (itemsOf(right) ?? [right]).map((part) =>
    Number(asKind(part, "number")?.text),
  );
  const isWhole = index === undefined && !subject.endsWith(".major");
  if (!(major === 2 || (major === 3 && minor === 0))) return undefined;
  // Any Python 3 comes after the tuple `(3,)`.
  const order = major === 2 || isWhole ? 1 : 0;
  return { "==": order === 0, "!=": order !== 0, "<": false, "<=": order === 0, ">": order > 0, ">=": true }[operator];
}

function isTypeChecking(test: Expression | undefined): boolean {
  return typeof test === "string" && lastPart(test) === "TYPE_CHECKING";
}

/** A test for an old Python, or for Windows. */
function isUnlikely(test: Expression | undefined): boolean {
  if (typeof test === "string") return /^_?(IS_)?(WIN|WINDOWS)$/i.test(lastPart(test));
  const comparison = asKind(test, "operator");
  const [left, right] = comparison?.items ?? [];
  if (!comparison || !left) return false;
  const subject = headOf(left);
  if (typeof subject === "string" && subject.includes("version_info")) return /^(<|<=|==)$/.test(comparison.operator);
  return comparison.operator === "==" && /^(win32|nt)$/.test(stringOf(right) ?? "");
}
