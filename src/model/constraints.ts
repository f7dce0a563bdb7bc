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
  /** The field that tells a union's options apart. */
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
  const { patterns = [], validations = [], other = {}, exclusive, untyped, ...plain } = constraints;
  return [
    ...Object.entries(plain).flatMap(([name, value]) => (value === undefined ? [] : `${name}: ${value}`)),
    ...patterns.map((pattern) => `pattern: ${pattern}`),
    ...validations.map(({ rule }) => `rule: ${rule}`),
    ...Object.entries(other).map(([keyword, json]) => `${keyword}: ${json}`),
    ...(exclusive ? ["exactly one option"] : []),
    ...(untyped ? ["or any other type"] : []),
  ].sort();
}
