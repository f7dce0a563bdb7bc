/** A check that a schema writes as an expression: a CRD's CEL rule. */
export interface Validation {
  rule: string;
  message?: string;
}

/** What a schema asks of a value beyond its type. Each is left out where it asks nothing, as `minItems: 0` does. */
export interface Constraints {
  /** An integer's bounds are always inclusive: `> 0` is stored as `minimum: 1`. */
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  /** A bound's name → its digits, where the number can only round them. */
  digits?: Record<string, string>;
  multipleOf?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  uniqueItems?: true;
  /** All must match. Sorted. */
  patterns?: string[];
  format?: string;
  validations?: Validation[];
  /** How Kubernetes merges a list or an object, where not by default: `set`, `map by name, port`, `atomic`. */
  merge?: string;
  /** The field that tells a union's options apart, with its values if they are mapped: `kind (card, cash)`. */
  discriminator?: string;
  /** On a union: a value must match exactly one option, and some value might match two. */
  exclusive?: true;
  /** The schema states no `type`, so a value of any JSON type that this one does not speak of passes too. */
  untyped?: true;
  /** Keyword → its value as JSON, for what we show and do not reason about: `not`, `if`, `contains`. */
  other?: Record<string, string>;
}

/** The constraints as a schema would write them, one text each: `maxItems: 8`. Equal for equal constraints. */
export function constraintTexts(constraints: Constraints = {}): string[] {
  const { patterns = [], validations = [], other = {}, exclusive, untyped, digits, ...plain } = constraints;
  return [
    ...Object.entries(plain).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}: ${digits?.[name] ?? value}`,
    ),
    ...patterns.map((pattern) => `pattern: ${pattern}`),
    ...validations.map(({ rule }) => `rule: ${rule}`),
    ...Object.entries(other).map(([keyword, json]) => `${keyword}: ${json}`),
    ...(exclusive ? ["exactly one option"] : []),
    ...(untyped ? ["or any other type"] : []),
  ].sort();
}

/** Whether a value meets the constraints; undefined where that rests on one that we do not evaluate. */
export function meets(value: string | number | boolean, constraints: Constraints = {}): boolean | undefined {
  const { minLength = 0, maxLength = Infinity, minimum = -Infinity, maximum = Infinity, multipleOf } = constraints;
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity, patterns = [] } = constraints;
  const checks: (boolean | undefined)[] = constraints.validations || constraints.other ? [undefined] : [];
  if (typeof value === "string") {
    const { length } = [...value];
    checks.push(length >= minLength && length <= maxLength, ...patterns.map((pattern) => matches(pattern, value)));
    if (constraints.format) checks.push(undefined);
  } else if (typeof value === "number") {
    checks.push(value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum);
    if (multipleOf) checks.push(isMultiple(value, multipleOf));
  }
  return checks.includes(false) ? false : checks.includes(undefined) ? undefined : true;
}

export function isMultiple(value: number, step: number): boolean {
  return Math.abs(value / step - Math.round(value / step)) < 1e-9;
}

/** Undefined for a pattern of another dialect, or one whose repeated groups could take very long on this text. */
export function matches(pattern: string, text: string): boolean | undefined {
  if (text.length > (/\)[*+{]/.test(pattern) ? 22 : 200)) return undefined;
  try {
    return new RegExp(pattern, pattern.includes("\\p{") ? "u" : "").test(text);
  } catch {
    return undefined;
  }
}

/** What became of the values that are allowed. */
export type Effect = "narrowed" | "widened" | "unknown";

export interface ConstraintEdit {
  keyword: string;
  before?: string;
  after?: string;
  effect: Effect;
  /** A validation's own words. */
  message?: string;
  /** It binds few or no existing values, or not every validator enforces it. */
  mild?: true;
}
