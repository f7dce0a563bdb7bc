import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isMapping } from "../../../../model/mapping.ts";
import { Problem } from "../../../../model/problem.ts";
import { checkBrackets } from "../../../../system/json.ts";
import { skimText } from "../../../../system/text.ts";

/** A package.json is whatever its author wrote, so every value is checked where it is used. */
export type PackageJson = Record<string, unknown>;

/** `where` is how an error names the file. */
export function parsePackageJson(bytes: Uint8Array, where: string): PackageJson {
  const text = skimText(bytes);
  const hint = "Mend the file: npm cannot read it either.";
  checkBrackets(text, where);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The engine's own message has no line, and changes from one Node to the next.
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    const line = text.slice(0, errors[0]?.offset).split("\n").length;
    const cause = errors[0] && printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&");
    throw new Problem(`${where}:${line} is not valid JSON${cause ? `: ${cause.toLowerCase()}` : ""}.`, hint);
  }
  if (!isMapping(value)) throw new Problem(`${where}:1 does not hold a JSON object.`, hint);
  return value;
}

/** The value of a mapping's field, or nothing if there is no mapping. */
export function fieldOf(value: unknown, key: string): unknown {
  return isMapping(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** A text on one line, if there is one with something in it. */
export function lineOf(value: unknown): string | undefined {
  return typeof value === "string" ? value.replace(/\s+/g, " ").trim() || undefined : undefined;
}
