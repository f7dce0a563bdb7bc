// How rules write types, members and symbols.

import type { Phrase, Target } from "../model/change.ts";
import { constraintTexts } from "../model/constraints.ts";
import { splitPath } from "../model/id.ts";
import { memberText, signatureText, type TypeStyle, typeText } from "../model/notation.ts";
import { groupBy } from "../model/order.ts";
import { isStructural, type Snapshot } from "../model/snapshot.ts";
import { type ApiSymbol, familyName, familyOf, type Member } from "../model/symbol.ts";
import type { Type } from "../model/type.ts";
import type { DeltaPlace } from "./delta.ts";
import type { Edge } from "./edge.ts";
import { nestedTarget } from "./nested.ts";

const roots = new WeakMap<Edge, string>();

/** A path without the namespace that the whole package shares: `core.v1.Pod`. */
export function shortPath(path: string, edge: Edge): string {
  if (isStructural(edge.after.language)) return path;
  const root =
    roots.get(edge) ??
    (edge.after.language === "typescript" ? packageNamespace(edge) : sharedNamespace([edge.before, edge.after]));
  roots.set(edge, root);
  return root && path.startsWith(`${root}.`) ? path.slice(root.length + 1) : path;
}

/** The name that stands for a symbol and its twins. */
export function symbolLabel(symbol: ApiSymbol, edge: Edge): string {
  if (symbol.declaredName) return symbol.declaredName;
  if (symbol.unexported && edge.after.language === "typescript") return symbol.name;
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
  if (signature && edge.after.language !== "pulumi") {
    return signatureText(
      ("id" in member && member.declaredName) || member.name,
      { ...signature, returnsAnnotation: undefined, parameters: signature.parameters.map(bare) },
      style,
    );
  }
  return "id" in member || !(member.type || member.value) ? undefined : memberText(bare(member), style);
}

function plainStyle(edge: Edge): TypeStyle {
  const nameOf = (id: string): string => {
    const symbol = edge.after.symbols.get(id) ?? edge.before.symbols.get(id);
    return symbol ? familyName(symbol) : splitPath(id)[1];
  };
  return { notation: edge.language.notation, nameOf };
}

function sharedNamespace(snapshots: Snapshot[]): string {
  let shared: string | undefined;
  for (const { symbols } of snapshots) {
    for (const { namespace } of symbols.values()) {
      shared ??= namespace;
      while (shared && namespace !== shared && !namespace.startsWith(`${shared}.`)) [shared] = splitPath(shared);
    }
  }
  return shared ?? "";
}

/** A class with its bases: `Cart(Priced)`. */
export function classLine({ name, bases }: ApiSymbol, edge: Edge): string {
  if (bases && edge.after.language === "typescript")
    return `${name} extends ${bases.map((base) => plainType(base, edge)).join(", ")}`;
  return bases ? `${name}(${bases.map((base) => plainType(base, edge)).join(", ")})` : name;
}

/** A declaration that shows whether it is required, which TypeScript's does by itself. */
export function requirementText(member: Member, edge: Edge): string {
  const text = declaration(member, edge) ?? member.name;
  if (edge.after.language === "typescript")
    return member.signatures && !member.required ? text.replace(member.name, "$&?") : text;
  return `${text}  # ${member.required ? "required" : "optional"}`;
}

/** The npm package that most symbols are from. The rest are globals, or additions to other packages. */
function packageNamespace({ before, after }: Edge): string {
  const ids = [...before.symbols.keys(), ...after.symbols.keys()].filter((id) => !id.startsWith("globalThis."));
  const packages = groupBy(ids, (id) => /^(@[^/]+\/)?[^/.]+/.exec(id)?.[0] ?? "");
  return [...packages].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}
