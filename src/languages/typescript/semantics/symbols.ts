// TypeScript has several ways to declare one thing. Both sides are put in the same way before they are compared.

import type { End } from "../../../compare/assignable.ts";
import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { carriedOver, type Edge } from "../../../compare/edge.ts";
import { listPaths } from "../../../compare/paths.ts";
import { genericsDeltas } from "../../../compare/signatures.ts";
import type { ApiSymbol, Direction, Member } from "../../../model/symbol.ts";
import { type Type, typeKey } from "../../../model/type.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { asField, asMethod, CALL, definedType, intersection, VALUE } from "./built-in-types.ts";
import { expanded, expandSymbol } from "./expand.ts";
import { edgeWithin } from "./modules.ts";

const TYPES = ["object", "interface", "alias"];

export function comparableSymbols(old: ApiSymbol, next: ApiSymbol, whole: Edge): [ApiSymbol, ApiSymbol, Edge] {
  const edge = edgeWithin(whole, old, next);
  return [...inOneForm(old, next, edge), edge];
}

function inOneForm(old: ApiSymbol, next: ApiSymbol, edge: Edge): [ApiSymbol, ApiSymbol] {
  const kinds = [old.kind, next.kind];
  if (kinds.every((kind) => kind === "constant" || kind === "function")) {
    const spelled: [ApiSymbol, ApiSymbol] = [spelledOut(old, "before", edge), spelledOut(next, "after", edge)];
    const nameOf = (type: Type | undefined): string | undefined => (type?.kind === "reference" ? type.id : undefined);
    // Under another name, only its members tell what became of it.
    const isRetyped =
      nameOf(old.type && carriedOver(old.type, edge)) !== nameOf(next.type) && spelled.every(({ members }) => members);
    const differ = old.kind !== next.kind || Boolean(old.members) !== Boolean(next.members) || isRetyped;
    return differ ? spelled : [old, next];
  }
  if (old.kind === next.kind) return [old, next];
  // In plain JavaScript, a function that is given a prototype is called as it was before.
  if (old.kind === "function" && (next as TypeScriptSymbol).callable)
    return [old, { ...next, kind: "function", members: next.members?.map(({ static: _, ...member }) => member) }];
  if (kinds.includes("alias") && kinds.every((kind) => TYPES.includes(kind))) return [asAlias(old), asAlias(next)];
  // Whether it can still be constructed is for `modifierDeltas` to say.
  const haveMembers = kinds.every((kind) => kind === "object" || kind === "interface" || kind === "class");
  // A class was a value already.
  const members = old.kind === "class" ? next.members?.filter(({ name }) => name !== VALUE) : next.members;
  if (haveMembers)
    return [
      { ...old, kind: next.kind },
      { ...next, members },
    ];
  // A type that joins a value of its name takes nothing from the value.
  const joined = (old.kind === "constant" || old.kind === "function") && TYPES.includes(next.kind) && isValue(next);
  return joined ? [{ ...next, id: old.id, aliases: old.aliases }, next] : [old, next];
}

/** The methods of what users pass in are theirs to write, so those are compared as the types of functions are. */
export function comparableMembers(old: Member, next: Member, direction: Direction): [Member, Member] {
  // `note?: string` is read and written as an accessor of `string | undefined` is.
  const [was, now] = [old, next].map((one) =>
    direction === "output" && old.required !== next.required ? asOptional(one) : one,
  );
  if (was && now && (was !== old || now !== next)) return [was, now];
  return direction === "input" || old.kind !== next.kind ? [asField(old), asField(next)] : [old, next];
}

function asOptional(member: Member): Member {
  const type = member.type && definedType(member.type);
  return member.required && type && typeKey(type) !== typeKey(member.type ?? type)
    ? { ...member, required: undefined, type }
    : member;
}

/** What only TypeScript's symbols have. */
export function modifierDeltas(place: DeltaPlace, old: TypeScriptSymbol, next: TypeScriptSymbol): Delta[] {
  if (old.unexported) return [];
  const typeOnly = (symbol: TypeScriptSymbol, path: string): true | undefined =>
    !isValue(symbol) || symbol.typeOnly?.includes(path) || undefined;
  // What is re-exported from another package has no file, and may be either.
  const paths = [old, next].every((one) => one.file ?? one.dependency)
    ? listPaths(old).filter((path) => listPaths(next).includes(path))
    : [];
  const [first] = paths.filter((path) => typeOnly(old, path) !== typeOnly(next, path));
  return [
    ...(first ? differing({ ...place, path: first }, "typeOnly", typeOnly(old, first), typeOnly(next, first)) : []),
    ...(old.kind === "class" && next.kind === "class"
      ? differing(place, "construction", old.construction, next.construction)
      : []),
    ...genericsDeltas(place, old.generics, next.generics),
  ];
}

export function isValue({ kind, members }: ApiSymbol): boolean {
  return !TYPES.includes(kind) || Boolean(members?.some((member) => member.static));
}

function asAlias(symbol: ApiSymbol): ApiSymbol {
  const members = symbol.members?.filter((member) => member.static);
  // An interface that only extends a type from elsewhere is that type.
  const type = !symbol.members && symbol.bases ? intersection(symbol.bases) : expandSymbol(symbol);
  return { ...symbol, kind: "alias", type, members, bases: undefined };
}

/** A constant with the members and calls of its named type. */
function spelledOut(symbol: ApiSymbol, end: End, edge: Edge): ApiSymbol {
  const shape = symbol.type && (expanded(symbol.type, end, edge) ?? symbol.type);
  const fields: Member[] | undefined =
    shape?.kind === "function"
      ? [{ name: CALL, kind: "field", type: shape }]
      : shape?.kind === "object"
        ? shape.members
        : undefined;
  if (!fields) return symbol;
  const call = fields.find(({ name }) => name === CALL);
  const overloads = call?.type?.kind === "reference" ? call.type.arguments : call?.type && [call.type];
  const signatures = overloads?.flatMap((type) => asMethod({ name: CALL, kind: "field", type }).signatures ?? []);
  const members = fields.filter((field) => field !== call).map(asMethod);
  return { ...symbol, kind: signatures ? "function" : "constant", type: undefined, signatures, members };
}
