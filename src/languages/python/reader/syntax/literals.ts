import type { Expression } from "./outline.ts";

const ESCAPES: Record<string, string> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** The letters before a string's opening quote, in lower case. */
export function prefixOf(literal: string): string {
  return literal.slice(0, literal.search(/['"`]/)).toLowerCase();
}

export function stringLiteral(literal: string): Expression {
  return { kind: prefixOf(literal).includes("b") ? "bytes" : "string", value: stringValue(literal) };
}

export function stringValue(literal: string): string {
  const prefix = prefixOf(literal);
  const quotes = literal.startsWith('"""', prefix.length) || literal.startsWith("'''", prefix.length) ? 3 : 1;
  return unescaped(literal.slice(prefix.length + quotes, -quotes), prefix);
}

export function unescaped(content: string, prefix: string): string {
  if (prefix.includes("r") || !content.includes("\\")) return content;
  return content.replace(/\\([0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[\s\S])/g, (all, code: string) => {
    if (/^[0-7]/.test(code)) return String.fromCodePoint(Number.parseInt(code, 8));
    if (code.length === 1) return ESCAPES[code] ?? all;
    const point = Number.parseInt(code.slice(1), 16);
    return point > 0x10ffff || (prefix.includes("b") && code[0] !== "x") ? all : String.fromCodePoint(point);
  });
}

export function numberLiteral(literal: string): Expression {
  const text = literal.replaceAll("_", "").toLowerCase();
  if (/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/.test(text)) return { kind: "number", text: BigInt(text).toString() };
  return floatLiteral(Number(text)) ?? { kind: "other", text };
}

export function floatLiteral(value: number): Expression | undefined {
  if (!Number.isFinite(value)) return undefined;
  return { kind: "number", text: /[.e]/.test(String(value)) ? String(value) : `${value}.0` };
}
