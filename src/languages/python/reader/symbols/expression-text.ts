import { asKind, type Expression } from "../syntax/outline.ts";

/** From the loosest to the tightest; comparisons take the place of the empty row. */
const PRECEDENCE = [
  ["if"],
  ["or"],
  ["and"],
  ["not"],
  [],
  ["|"],
  ["^"],
  ["&"],
  ["<<", ">>"],
  ["+", "-"],
  ["*", "/", "//", "%", "@"],
  ["~"],
  ["**"],
];

/** An expression as source code, in one spelling. */
export function expressionText(expression: Expression): string {
  if (typeof expression === "string") return expression;
  const list = (items: Expression[]): string => items.map(expressionText).join(", ");
  switch (expression.kind) {
    case "string":
      return JSON.stringify(expression.value);
    case "bytes":
      return `b${JSON.stringify(expression.value).replace(/\\\\|\\u00(..)|[\x7f-\xff]/g, (all, hex?: string) =>
        all === "\\\\" ? all : `\\x${hex ?? all.charCodeAt(0).toString(16)}`,
      )}`;
    case "number":
    case "other":
      return expression.text;
    case "list":
      return `[${list(expression.items)}]`;
    case "tuple":
      return `(${list(expression.items)}${expression.items.length === 1 ? "," : ""})`;
    case "set":
    case "dict":
      return `{${list(expression.items)}}`;
    case "template":
      return `f"${expression.items.map(pieceText).join("")}"`;
    case "call":
      return `${operandText(expression.of, PRECEDENCE.length)}(${list(expression.items)})`;
    case "subscript":
      return `${operandText(expression.of, PRECEDENCE.length)}[${list(expression.items)}]`;
    case "attribute":
      return `${operandText(expression.of, PRECEDENCE.length)}.${expression.name}`;
    case "keyword":
      return `${expression.name}=${expressionText(expression.value)}`;
    case "pair":
      return `${expressionText(expression.key)}: ${expressionText(expression.value)}`;
    case "operator": {
      const { operator, items } = expression;
      const level = precedenceOf(expression);
      const tighter = (index: number): number => Number(index > 0 !== (operator === "**" || operator === "if"));
      const [first, second, third] = items.map((item, index) => operandText(item, level + tighter(index)));
      if (second === undefined) return `${operator}${operator === "not" ? " " : ""}${first}`;
      return `${first} ${operator} ${second}${third ? ` else ${third}` : ""}`;
    }
  }
}

function pieceText(piece: Expression): string {
  const text = asKind(piece, "string")?.value;
  return text === undefined ? `{${expressionText(piece)}}` : JSON.stringify(text).slice(1, -1).replace(/[{}]/g, "$&$&");
}

function operandText(operand: Expression, level: number): string {
  return precedenceOf(operand) < level ? `(${expressionText(operand)})` : expressionText(operand);
}

function precedenceOf(expression: Expression): number {
  const found = asKind(expression, "operator");
  if (!found) return PRECEDENCE.length;
  const operator = found.items.length === 1 && found.operator !== "not" ? "~" : found.operator;
  const level = PRECEDENCE.findIndex((row) => row.includes(operator));
  return level < 0 ? PRECEDENCE.findIndex((row) => !row.length) : level;
}
