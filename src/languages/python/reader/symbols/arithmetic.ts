import { floatLiteral } from "../syntax/literals.ts";
import { asKind, type Expression } from "../syntax/outline.ts";

/** Folding stops at results of this many digits, characters or items. */
const MAX_SIZE = 10_000;

/** What an operator gives for literal operands, where that is plain. */
export function calculate(operator: string, operands: Expression[]): Expression | undefined {
  const [left, right] = operands;
  const [a, b] = operands.map((operand) => asKind(operand, "number")?.text);
  if (a !== undefined && right === undefined) {
    if (operator === "~") return numberResult("-", "-1", a);
    return operator === "-" || operator === "+" ? numberResult(operator, "0", a) : undefined;
  }
  if (a !== undefined && b !== undefined) return numberResult(operator, a, b);
  const [text, moreText] = [asKind(left, "string", "bytes"), asKind(right, "string", "bytes")];
  if (text && operator === "+" && moreText?.kind === text.kind && text.value.length < MAX_SIZE) {
    return { kind: text.kind, value: text.value + moreText.value };
  }
  if (text && operator === "*" && b && /^\d+$/.test(b) && (text.value.length + 1) * Number(b) < MAX_SIZE) {
    return { kind: text.kind, value: text.value.repeat(Number(b)) };
  }
  const [list, more] = [asKind(left, "list", "tuple", "set"), asKind(right, "list", "tuple", "set")];
  if (list && more?.kind === list.kind && operator === (list.kind === "set" ? "|" : "+")) {
    return { kind: list.kind, items: [...list.items, ...more.items] };
  }
  return undefined;
}

function numberResult(operator: string, a: string, b: string): Expression | undefined {
  if (operator === "/" || /[.e]/.test(a + b) || (operator === "**" && b.startsWith("-"))) {
    const [x, y] = [Number(a), Number(b)];
    return floatLiteral({ "+": x + y, "-": x - y, "*": x * y, "/": x / y, "**": x ** y }[operator] ?? Number.NaN);
  }
  const result = a.length + b.length < MAX_SIZE ? integerResult(operator, BigInt(a), BigInt(b)) : undefined;
  return result === undefined ? undefined : { kind: "number", text: result.toString() };
}

function integerResult(operator: string, x: bigint, y: bigint): bigint | undefined {
  const isSmall = y >= 0n && y <= 256n;
  const remainder = y ? ((x % y) + y) % y : undefined;
  switch (operator) {
    case "+":
      return x + y;
    case "-":
      return x - y;
    case "*":
      return x * y;
    case "%":
      return remainder;
    case "//":
      return remainder === undefined ? undefined : (x - remainder) / y;
    case "**":
      return isSmall ? x ** y : undefined;
    case "<<":
      return isSmall ? x << y : undefined;
    case ">>":
      return isSmall ? x >> y : undefined;
    case "|":
      return x | y;
    case "&":
      return x & y;
    case "^":
      return x ^ y;
    default:
      return undefined;
  }
}
