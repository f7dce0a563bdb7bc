// Schemas are read with js-yaml, which makes plain values. The `yaml` package, which the config and `impact` need for the
// line of each node, builds a syntax tree first, and takes several times the time and memory on a schema of megabytes.

import yaml from "js-yaml";
import { type ParseError, parse as parseJsonc, printParseErrorCode } from "jsonc-parser";
import { parse as parseLosslessly } from "lossless-json";
import { DEEPEST, nestsPast, pastLimit } from "../../../model/limits.ts";
import { Problem } from "../../../model/problem.ts";
import { isLfsPointer, lfsProblem } from "../../../sources/entries.ts";
import { checkBrackets } from "../../../system/json.ts";
import { decodeText } from "../../../system/text.ts";

/** docs/limits.md states it. */
const MOST_ALIASED = 1_000_000;

const INTEGER = (yaml as unknown as { types: { int: yaml.Type } }).types.int;

/** YAML 1.2 with merge keys, so that `no` and `2024-01-01` stay text, as they would be in JSON. */
const YAML_SCHEMA = yaml.CORE_SCHEMA.extend({
  implicit: [
    new yaml.Type("tag:yaml.org,2002:merge", { kind: "scalar", resolve: (text) => text === "<<" }),
    new yaml.Type("tag:yaml.org,2002:int", {
      kind: "scalar",
      resolve: (text) => INTEGER.resolve(text),
      construct: (text) => readLongInteger(text) ?? INTEGER.construct(text),
    }),
  ],
});

/** Past 2^53 a number rounds, and two values of an int64 would read as one. */
function readLongInteger(text: string): bigint | undefined {
  return /^-?[1-9]\d{15,}$/.test(text) && !Number.isSafeInteger(Number(text)) ? BigInt(text) : undefined;
}

const JSON_NUMBERS = { parseNumber: (text: string): bigint | number => readLongInteger(text) ?? Number(text) };

export function isSchemaFile(path: string): boolean {
  return /\.(json|ya?ml)$/i.test(path);
}

/** The documents of a JSON or YAML file. `shown` is how errors name it. */
export function parseDocuments(bytes: Uint8Array, shown: string): unknown[] {
  if (isLfsPointer(bytes)) throw lfsProblem(shown);
  // A Markdown fence around the whole file comes with copying it. Its line stays, so that line numbers hold.
  const text = decodeText(bytes, shown).replace(/^(\s*)```\w*(\n[\s\S]*\n)```\s*$/, "$1$2");
  const documents = /^\s*(\{\s*("|\}|\/[/*]|$)|\[|\/[/*])/.test(text) ? parseJson(text, shown) : parseYaml(text, shown);
  for (const document of documents) checkSize(document, shown);
  return documents.filter((document) => document !== null && document !== undefined);
}

function parseJson(text: string, shown: string): unknown[] {
  try {
    return [/[:,[]\s*-?\d{16,}\s*[,\]}]/.test(text) ? parseLosslessly(text, null, JSON_NUMBERS) : JSON.parse(text)];
  } catch {
    // Editors allow comments and trailing commas in schemas, and this parser says where a fault is.
    const errors: ParseError[] = [];
    checkBrackets(text, shown);
    const value: unknown = parseJsonc(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (!error) return [value];
    if (!/\.json$/i.test(shown)) return parseYaml(text, shown);
    const line = text.slice(0, error.offset).split("\n").length;
    const cause =
      error.offset + error.length >= text.trimEnd().length && /Expected$/.test(printParseErrorCode(error.error))
        ? "the file ends too early, or has text after its end"
        : printParseErrorCode(error.error)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase();
    throw new Problem(`${shown}:${line}: this is not valid JSON: ${cause}.`, "Correct the file, or get it again.");
  }
}

function parseYaml(text: string, shown: string): unknown[] {
  // Text copied from a web page is indented with no-break spaces.
  const spaced = text.replace(/^[ \u00a0-]*\u00a0[ \u00a0]*|:\u00a0/gm, (gap) => gap.replaceAll("\u00a0", " "));
  try {
    return yaml.loadAll(spaced, null, { schema: YAML_SCHEMA, ...{ maxDepth: DEEPEST.data } });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    if (error.reason.includes("maxDepth")) throw pastLimit(shown, nestsPast(DEEPEST.data));
    throw new Problem(
      `${shown}:${(error.mark?.line ?? 0) + 1}: this is not valid ${/\.json$/i.test(shown) ? "JSON or " : ""}YAML: ${error.reason}.`,
      text.includes("{{")
        ? "If it is a template, render it first, as `helm template` does."
        : "Correct the file. Indent with spaces, and quote text that holds `: ` or `#`.",
    );
  }
}

/** An alias shares its anchor's value, so the size of the expansion is known without making it. */
function checkSize(document: unknown, shown: string): void {
  const sizes = new Map<object, number>();
  let repeated = 0;
  const sizeOf = (value: unknown, depth: number): number => {
    if (typeof value !== "object" || value === null) return 1;
    if (depth > DEEPEST.data) {
      throw new Problem(
        `${shown}: ${nestsPast(DEEPEST.data)}, or an anchor holds an alias of itself.`,
        "Write a recursive schema with $ref.",
      );
    }
    const known = sizes.get(value);
    repeated += known ?? 0;
    if (repeated > MOST_ALIASED) {
      throw new Problem(
        `${shown}: its aliases expand to more than the limit of ${MOST_ALIASED.toLocaleString("en")} values.`,
        "Share large parts with $ref in place of anchors.",
      );
    }
    if (known !== undefined) return known;
    const size = Object.values(value).reduce((sum: number, inner) => sum + sizeOf(inner, depth + 1), 1);
    sizes.set(value, size);
    return size;
  };
  sizeOf(document, 0);
}
