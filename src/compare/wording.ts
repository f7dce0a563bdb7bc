// How rules write types, members and symbols.

import type { Phrase, Target } from "../model/change.ts";
import { constraintTexts } from "../model/constraints.ts";
import { isWithin, lastPart, parentPath, relativePath } from "../model/id.ts";
import { perObject } from "../model/memoized.ts";
import { memberText, signatureText, type TypeStyle, typeText } from "../model/notation.ts";
import { type ApiSymbol, familyName, familyOf, type Member } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import type { DeltaPlace } from "./delta.ts";
import type { Edge } from "./edge.ts";
import { nestedTarget } from "./place.ts";

const rootOf = perObject((edge: Edge) => (edge.language.semantics.rootNamespace ?? sharedNamespace)(edge));

/** A path without the namespace that the whole package shares: `core.v1.Pod`. */
export function shortPath(path: string, edge: Edge): string {
  return rootOf(edge) ? relativePath(path, rootOf(edge)) : path;
}

/** The name that stands for a symbol and its siblings. */
export function symbolLabel(symbol: ApiSymbol, edge: Edge): string {
  const own = edge.language.semantics.ownName?.(symbol);
  if (own) return own;
  const variant = symbol.twin?.variant ?? "";
  return shortPath(familyOf(symbol), edge) + variant.charAt(0).toUpperCase() + variant.slice(1);
}

export function symbolPhrase(symbol: ApiSymbol, edge: Edge): Phrase {
  return { code: symbolLabel(symbol, edge), target: { symbol: symbol.id } };
}

export function buildTarget(place: DeltaPlace): Target {
  if (place.nested) return nestedTarget(place);
  const { symbol, member, parameter } = place;
  return { symbol: symbol.id, ...(member && { member: member.name }), ...(parameter && { parameter: parameter.name }) };
}

export function parameterName(parameter: Member, edge: Edge): string {
  return edge.language.notation.restMark(parameter) + parameter.name;
}

/** An old and a new type, written with as much of their names as it takes to tell them apart. */
export function typeTexts(before: Type, after: Type, edge: Edge): { before: string; after: string } {
  const { notation } = edge.language;
  const styles: TypeStyle[] = [{ notation }, { notation, nameOf: (id) => shortPath(id, edge) }];
  const style = styles.find((one) => typeText(before, one) !== typeText(after, one)) ?? { notation };
  const text = (type: Type): string => {
    const limits = constraintTexts(type.constraints);
    return `${typeText(type, style)}${limits.length > 0 ? ` (${limits.join(", ")})` : ""}`;
  };
  return { before: text(before), after: text(after) };
}

export function plainType(type: Type, edge: Edge): string {
  return typeText(type, plainStyle(edge));
}

/** A member as a reader would write it down: `limit: int = 10`, or a method's first signature. */
export function declaration(member: Member | ApiSymbol, edge: Edge): string | undefined {
  const style = plainStyle(edge);
  const bare = (one: Member): Member => ({ ...one, annotation: undefined });
  const signature = member.signatures?.[0];
  if ("id" in member && member.kind !== "function") return undefined;
  if (signature && !edge.language.semantics.callsAreGenerated) {
    return signatureText(
      ("id" in member && edge.language.semantics.ownName?.(member)) || member.name,
      { ...signature, returnsAnnotation: undefined, parameters: signature.parameters.map(bare) },
      style,
    );
  }
  return "id" in member || !(member.type || member.value) ? undefined : memberText(bare(member), style);
}

function plainStyle(edge: Edge): TypeStyle {
  const nameOf = (id: string): string => {
    const symbol = edge.after.symbols.get(id) ?? edge.before.symbols.get(id);
    return symbol ? familyName(symbol) : lastPart(id);
  };
  return { notation: edge.language.notation, nameOf };
}

function sharedNamespace({ before, after }: Edge): string {
  let shared: string | undefined;
  for (const { symbols } of [before, after]) {
    for (const { namespace } of symbols.values()) {
      shared ??= namespace;
      while (shared && !isWithin(namespace, shared)) shared = parentPath(shared);
    }
  }
  return shared ?? "";
}

/** A class with its bases: `Cart(Priced)`. */
export function classLine({ name, bases }: ApiSymbol, edge: Edge): string {
  const texts = bases?.map((base) => plainType(base, edge));
  return texts ? (edge.language.notation.classText?.(name, texts) ?? `${name} extends ${texts.join(", ")}`) : name;
}

/** A declaration that shows whether it is required. */
export function requirementText(member: Member, edge: Edge): string {
  const text = declaration(member, edge) ?? member.name;
  return edge.language.notation.markRequired?.(text, member) ?? text;
}
