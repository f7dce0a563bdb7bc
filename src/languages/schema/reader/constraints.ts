// The constraints of schemas that must all hold, for each JSON type.
import type { Constraints } from "../../../model/constraints.ts";
import { byText, distinct } from "../../../model/order.ts";
import { compact, flag, type Json, listAt, objectAt, textAt, textsAt } from "./json.ts";

/** The keywords that speak of one JSON type, and so imply it where none is stated. */
export const KEYWORDS: Record<string, string[]> = {
  string: ["minLength", "maxLength", "pattern"],
  number: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  array: ["items", "prefixItems", "minItems", "maxItems", "uniqueItems"],
  object: [
    "properties",
    "required",
    "additionalProperties",
    "patternProperties",
    "unevaluatedProperties",
    "minProperties",
    "maxProperties",
  ],
};

export function constraintsFor(kind: string, nodes: Json[]): Constraints {
  const first = (key: string): string | undefined => nodes.map((node) => textAt(node[key])).find(Boolean);
  const least = (key: string): number | undefined => tightest(numbers(nodes, key), Math.max) || undefined;
  const most = (key: string): number | undefined => tightest(numbers(nodes, key), Math.min);
  switch (kind) {
    case "string": {
      const patterns = nodes.flatMap(({ pattern }) => (typeof pattern === "string" ? pattern : []));
      return compact({
        minLength: least("minLength"),
        maxLength: most("maxLength"),
        patterns: distinct(patterns.filter((pattern) => !/^(\^?|\.\*\$?|\^\.\*)$/.test(pattern))).sort(byText),
        format: first("format"),
      });
    }
    case "integer":
    case "number": {
      const steps = numbers(nodes, "multipleOf").filter((step) => step > 0 && (kind === "number" || step !== 1));
      return compact({
        ...bound(nodes, kind, "minimum", "exclusiveMinimum", 1),
        ...bound(nodes, kind, "maximum", "exclusiveMaximum", -1),
        digits: readDigits(nodes),
        multipleOf: steps.length > 0 ? steps.reduce((a, b) => (a * b) / divisor(a, b)) : undefined,
        format: first("format"),
      });
    }
    case "array": {
      const keys = nodes.flatMap((node) => textsAt(node["x-kubernetes-list-map-keys"])).sort(byText);
      const listType = first("x-kubernetes-list-type");
      return compact({
        minItems: least("minItems"),
        maxItems: most("maxItems"),
        uniqueItems: flag(nodes.some((node) => node.uniqueItems === true)),
        merge: listType === "map" ? `map by ${keys.join(", ")}` : listType === "set" ? listType : undefined,
      });
    }
    case "object":
      return compact({
        minProperties: least("minProperties"),
        maxProperties: most("maxProperties"),
        merge: first("x-kubernetes-map-type") === "atomic" ? "atomic" : undefined,
      });
    default:
      return {};
  }
}

export function readValidations(nodes: Json[]): Constraints["validations"] {
  return nodes
    .flatMap((node) => listAt(node["x-kubernetes-validations"]).map(objectAt))
    .map(({ rule, message }) => compact({ rule: String(rule).replace(/\s+/g, " ").trim(), message: textAt(message) }));
}

/** Draft 4 marks a bound as exclusive with `true`, and later drafts give the number. */
function bound(nodes: Json[], kind: string, inclusive: string, exclusive: string, sign: 1 | -1): Constraints {
  const marked = nodes.filter((node) => node[exclusive] === true);
  const pick = sign > 0 ? Math.max : Math.min;
  const closed = tightest(numbers(nodes, inclusive), pick);
  const open = tightest([...numbers(nodes, exclusive), ...numbers(marked, inclusive)], pick);
  const isOpen = open !== undefined && (closed === undefined || open * sign >= closed * sign);
  const value = isOpen ? open : closed;
  if (value === undefined) return {};
  if (kind === "number") return { [isOpen ? exclusive : inclusive]: value };
  return { [inclusive]: sign * (isOpen ? Math.floor(value * sign) + 1 : Math.ceil(value * sign)) + 0 };
}

function readDigits(nodes: Json[]): Constraints["digits"] {
  const long = nodes.flatMap((node) =>
    ["minimum", "maximum"].flatMap((key) => (typeof node[key] === "bigint" ? [[key, String(node[key])]] : [])),
  );
  return long.length > 0 ? Object.fromEntries(long) : undefined;
}

function numbers(nodes: Json[], key: string): number[] {
  return nodes.map((node) => Number(textAt(node[key]))).filter(Number.isFinite);
}

function tightest(values: number[], pick: (...values: number[]) => number): number | undefined {
  return values.length > 0 ? pick(...values) : undefined;
}

function divisor(a: number, b: number): number {
  return b < 1e-9 ? a : divisor(b, a % b);
}
