// A value that a schema allows, made of its own examples and defaults where it has them.
import { type Constraints, meets } from "../../../model/constraints.ts";
import type { Snapshot } from "../../../model/snapshot.ts";
import type { Direction, Member } from "../../../model/symbol.ts";
import { isPrimitive, type Type } from "../../../model/type.ts";
import { listBranches } from "../semantics/branches.ts";

export interface Sampling {
  snapshot: Snapshot;
  direction: Direction;
  /** Only what is required, down from this depth. */
  requiredFrom: number;
}

const DEEPEST = 8;
/** Of the optional fields of one object. */
const MOST_OPTIONAL = 12;

const FORMATS: Record<string, string> = {
  "date-time": "2025-01-31T12:00:00Z",
  date: "2025-01-31",
  time: "12:00:00Z",
  email: "user@example.com",
  hostname: "example.com",
  ipv4: "192.0.2.1",
  ipv6: "2001:db8::1",
  uri: "https://example.com",
  url: "https://example.com",
  uuid: "00000000-0000-4000-8000-000000000000",
  byte: "c3RyaW5n",
  binary: "@file",
};

export function sampleMember(
  { examples, value, type }: Pick<Member, "examples" | "value" | "type">,
  sampling: Sampling,
  depth = 0,
): unknown {
  const written = examples?.[0]?.text;
  const isText = type && listBranches(type, sampling.snapshot).some((one) => isPrimitive(one.type, "string"));
  if (written !== undefined && isText) return written;
  try {
    return JSON.parse(written ?? value?.text ?? "");
  } catch {
    return written ?? (type ? sampleType(type, sampling, depth) : null);
  }
}

export function sampleType(written: Type, sampling: Sampling, depth = 0): unknown {
  const branches = listBranches(written, sampling.snapshot).map(({ type }) => type);
  const type = branches.find((one) => !isPrimitive(one, "null")) ?? branches[0];
  const { constraints = {} } = type ?? {};
  switch (type?.kind) {
    case "literal":
      return type.value;
    case "list": {
      const length = Math.min(
        Math.max(constraints.minItems ?? 0, type.prefix?.length ?? 1),
        constraints.maxItems ?? 10,
        depth < DEEPEST ? 10 : 0,
      );
      return Array.from({ length }, (_, at) => sampleType(type.prefix?.[at] ?? type.item, sampling, depth + 1));
    }
    case "object": {
      const going = type.members.filter(({ direction = sampling.direction }) => direction === sampling.direction);
      const optional = going.filter(
        ({ required, deprecated }) => !required && deprecated === undefined && depth < sampling.requiredFrom,
      );
      const chosen =
        depth < DEEPEST ? going.filter((one) => one.required || optional.slice(0, MOST_OPTIONAL).includes(one)) : [];
      return Object.fromEntries(chosen.map((one) => [one.name, sampleMember(one, sampling, depth + 1)]));
    }
    case "primitive":
      if (type.name === "integer" || type.name === "number") return sampleNumber(constraints);
      return type.name === "string"
        ? sampleText(constraints)
        : type.name === "boolean"
          ? true
          : type.name === "null"
            ? null
            : {};
    default:
      return {};
  }
}

function sampleNumber(constraints: Constraints): number {
  const { minimum, exclusiveMinimum, maximum, exclusiveMaximum, multipleOf = 1 } = constraints;
  const [least, most] = [minimum ?? exclusiveMinimum ?? 0, maximum ?? exclusiveMaximum ?? 0];
  const step = Math.ceil(least / multipleOf) * multipleOf;
  return (
    [1, step, step + multipleOf, (least + most) / 2, most, most - multipleOf].find(
      (one) => meets(one, constraints) !== false,
    ) ?? least
  );
}

/** A pattern is tried against a few usual shapes. Where none fits, the text is only a placeholder. */
function sampleText(constraints: Constraints): string {
  const { format = "", minLength = 0, maxLength = 100 } = constraints;
  const sized = (text: string): string => text.padEnd(Math.min(minLength, 100), text.at(-1)).slice(0, maxLength);
  const usual = ["string", "String", "STRING", "1", "example.com", "/path", "10s", "v1", "1.0.0"].map(sized);
  return (
    (Object.hasOwn(FORMATS, format) ? FORMATS[format] : usual.find((one) => meets(one, constraints) !== false)) ??
    "string"
  );
}
