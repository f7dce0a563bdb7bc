// A schema's constraints in words.
import type { Constraints } from "../../../model/constraints.ts";
import type { Type } from "../../../model/type.ts";
import { type Fact, factOf } from "../parts.ts";

export function limitFacts({ kind, constraints = {} }: Type): Fact[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, other = {} } = constraints;
  const bounds = [
    rangeText(constraints.digits?.minimum ?? minimum, constraints.digits?.maximum ?? maximum),
    exclusiveMinimum === undefined ? undefined : `> ${exclusiveMinimum}`,
    exclusiveMaximum === undefined ? undefined : `< ${exclusiveMaximum}`,
  ].filter(Boolean);
  return [
    ...factOf("Format", [constraints.format]),
    ...factOf("Range", [bounds.join(", ") || undefined]),
    ...factOf("Multiple of", [multipleOf?.toString()]),
    ...factOf("Length", [rangeText(constraints.minLength, constraints.maxLength)]),
    ...factOf("Items", [itemsText(constraints)]),
    ...factOf("Keys", [rangeText(constraints.minProperties, constraints.maxProperties)]),
    ...(constraints.patterns ?? []).flatMap((pattern) => factOf("Pattern", [pattern])),
    ...factOf(kind === "list" ? "List type" : "Map type", [constraints.merge]),
    ...factOf("Discriminator", [constraints.discriminator]),
    ...Object.entries(other).flatMap(([keyword, json]) => factOf(keyword, [json])),
  ];
}

function itemsText({ minItems, maxItems, uniqueItems }: Constraints): string | undefined {
  return [rangeText(minItems, maxItems), uniqueItems && "unique"].filter(Boolean).join(", ") || undefined;
}

function rangeText(least: number | string | undefined, most: number | string | undefined): string | undefined {
  if (least === undefined) return most === undefined ? undefined : `≤ ${most}`;
  if (most === undefined) return `≥ ${least}`;
  return least === most ? `${least}` : `${least} to ${most}`;
}
