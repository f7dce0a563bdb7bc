// An outline keeps little of a function's body, so the rest is taken out before the function is parsed.
import type { Line } from "./lines.ts";
import { KEPT_CALL, WARNS } from "./statements.ts";

/** The header of a function in which any line may say what names or keywords it takes. */
const ALL_MATTERS = /\*\*\s*\w|\bdef __getattr__\b/;
const CALL_OR_RAISE = /^(?:raise\b|[\w.]+\()/;
/** A second statement, an assignment to what the call gives, or a `yield`. */
const DOES_MORE = /;|\)[\w.]* =|yield/;

/**
 * The text from `start` to the end of a function's body, with a `pass` for each run of lines that say nothing of the
 * API. A docstring that is a line of its own is such a line.
 */
export function withoutIdleLines(text: string, start: number, body: Line[], isNeeded: boolean): string {
  const [first, last] = [body[0], body.at(-1)];
  if (!first || !last) return "";
  if (ALL_MATTERS.test(text.slice(start, first.head))) {
    return first.isString
      ? `${text.slice(start, first.head)}pass${text.slice(first.end, last.end)}`
      : text.slice(start, last.end);
  }
  // A docstring that shares its line, as with a comment, is left for the parser.
  const opensWithString = !first.isString && /^[rRuU]?["']/.test(text.slice(first.head, first.head + 2));
  if (!isNeeded && !opensWithString && !WARNS.test(text.slice(first.isString ? first.end : first.head, last.end))) {
    return `${text.slice(start, first.head)}pass`;
  }
  const idle = idleIn(text, body);
  let [kept, copied] = ["", start];
  let runIndent: number | undefined;
  body.forEach((line, index) => {
    if (!idle[index]) runIndent = undefined;
    else {
      if (runIndent === undefined || line.indent < runIndent) {
        kept += `${text.slice(copied, line.head)}pass`;
        runIndent = line.indent;
      }
      copied = line.end;
    }
  });
  return kept + text.slice(copied, last.end);
}

/** Which lines only call or raise something, or are an `if` around a single such line. */
function idleIn(text: string, body: Line[]): boolean[] {
  const codeAt = (index: number): string => text.slice(body[index]?.head ?? 0, body[index]?.end ?? 0);
  const idle = body.map(({ isString }, index) => {
    const code = codeAt(index);
    return (isString && !index) || (CALL_OR_RAISE.test(code) && !KEPT_CALL.test(code) && !DOES_MORE.test(code));
  });
  return body.map(({ indent }, index) => {
    if (idle[index] || !idle[index + 1] || !/^if\b(?!.*yield).*:$/.test(codeAt(index))) return Boolean(idle[index]);
    return (body[index + 2]?.indent ?? 0) <= indent && !/^el(if|se)\b/.test(codeAt(index + 2));
  });
}
