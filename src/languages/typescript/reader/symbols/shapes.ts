// The members that a type has, so that `extends`, `&` and `Omit` all read as one list.
import { withoutUndefined } from "../../../../model/facts.ts";
import type { Member } from "../../../../model/symbol.ts";
import { mapMember } from "../../../../model/symbol-types.ts";
import { listOptions, type Type, typeKey } from "../../../../model/type.ts";
import {
  asMethod,
  intersection,
  isUnread,
  substitution,
  UNREAD,
  utilityMembers,
} from "../../semantics/built-in-types.ts";
import type { Context } from "./context.ts";

const DEEPEST_ALIAS = 8;

export interface Shape {
  members: Member[];
  /** The public types among its parts, and those whose members cannot be seen. */
  bases: Type[];
  internal: string[];
}

/** Nothing where the type is no object, or one that cannot be seen into. */
export function resolveShape(context: Context, type: Type, depth = 0): Shape | undefined {
  const only = (members: Member[]): Shape => ({ members: members.map(asMethod), bases: [], internal: [] });
  if (type.kind === "object") return only(type.members);
  if (type.kind !== "reference") return undefined;
  const given = type.arguments ?? [];
  if (type.id === "&") {
    const shapes = given.map(
      (part) => resolveShape(context, part, depth) ?? (isForeign(context, part) ? asBase(part) : undefined),
    );
    const seen = shapes.filter((shape) => shape !== undefined);
    return seen.length === shapes.length && seen.some(({ members }) => members.length) ? joined(seen, both) : undefined;
  }
  const symbol = context.symbolAt(type.id);
  if (!symbol) {
    context.want(type);
    const inner = given[0] && resolveShape(context, given[0], depth);
    const members = utilityMembers(
      type.id,
      inner?.members,
      given.map((one) => unaliased(context, one)),
    );
    if (!members) return undefined;
    // What is taken from a type outside the package is still unknown.
    const foreign = inner?.bases.some((base) => isForeign(context, base)) && type.id !== "Pick";
    return { ...only(members), bases: foreign ? [type] : [] };
  }
  const substitute = substitution(symbol.generics, given);
  if (symbol.kind === "alias" && symbol.type && given.length && depth < DEEPEST_ALIAS)
    return resolveShape(context, substitute(symbol.type), depth + 1);
  if (!["class", "interface", "object"].includes(symbol.kind)) return undefined;
  const members = (symbol.members ?? []).map((member) => {
    const own = symbol.generics ? mapMember(member, substitute) : member;
    return own.inheritedFrom || symbol.unexported ? own : { ...own, inheritedFrom: symbol.id };
  });
  const bases = symbol.unexported ? (symbol.bases ?? []).map(substitute) : [type];
  const unseen = symbol.unknown?.includes("members") ? [UNREAD] : [];
  return { members, bases: [...bases, ...unseen], internal: symbol.internal ?? [] };
}

/** A base that gives no shape. If it is the package's own, it has members all the same, and they are unknown. */
export function asUnseenBase(context: Context, type: Type): Shape {
  const isOwn = type.kind === "reference" && (type.id === "&" || context.symbolAt(type.id)?.kind === "alias");
  return { ...asBase(type), bases: isOwn ? [type, UNREAD] : [type] };
}

function asBase(type: Type): Shape {
  return { members: [], bases: [type], internal: [] };
}

/** Where two have a member of one name, `pick` decides; by default the earlier wins. */
export function joined(shapes: Shape[], pick = (first: Member, _second: Member): Member => first): Shape {
  const members = new Map<string, Member>();
  for (const member of shapes.flatMap((shape) => shape.members)) {
    const first = members.get(member.name);
    members.set(member.name, first ? pick(first, member) : member);
  }
  return {
    members: [...members.values()],
    bases: shapes.flatMap(({ bases }) => bases),
    internal: shapes.flatMap(({ internal }) => internal),
  };
}

function both(first: Member, second: Member): Member {
  const { type } = first;
  // `{ key: {} }` is the usual way to say that a key is required.
  const narrows = type && second.type && typeKey(type) !== typeKey(second.type) && !isEmptyObject(second.type);
  return withoutUndefined({
    ...first,
    required: first.required ?? second.required,
    type: narrows && second.type ? intersection([type, second.type]) : type,
  });
}

function isForeign(context: Context, type: Type): boolean {
  return isUnread(type) || (type.kind === "reference" && /[A-Z]/.test(type.id) && !context.symbolAt(type.id));
}

function unaliased(context: Context, type: Type): Type {
  const symbol = type.kind === "reference" ? context.symbolAt(type.id) : undefined;
  const target = symbol?.kind === "alias" ? symbol.type : undefined;
  return target && listOptions(target).every(({ kind }) => kind === "literal") ? target : type;
}

function isEmptyObject(type: Type): boolean {
  return type.kind === "object" && type.members.length === 0;
}
