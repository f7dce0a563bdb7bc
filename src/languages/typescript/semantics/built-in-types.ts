// How TypeScript's types stand in the model.
import { asMethod, builtIn, CALL, CONSTRUCT, isBuiltIn, VALUE } from "../../../model/built-ins.ts";
import { flag, withoutUndefined } from "../../../model/facts.ts";
import type { Generic, Member, Signature } from "../../../model/symbol.ts";
import { listOptions, mapType, primitive, type Type, union } from "../../../model/type.ts";

export { asMethod, builtIn, CALL, CONSTRUCT, isBuiltIn, VALUE };

/** A type whose file could not be read. */
export const UNREAD: Type = { kind: "opaque", text: "unread" };

export function isUnread(type: Type): boolean {
  return type.kind === "opaque" && type.text === "unread";
}

export function opaque(text: string, ...parts: Type[]): Type {
  return { kind: "opaque", text, ...(parts.length > 0 && { parts }) };
}

export function intersection(types: Type[]): Type {
  const parts = types.flatMap((type) => (type.kind === "reference" && type.id === "&" ? (type.arguments ?? []) : type));
  const members = parts.flatMap((part) => (part.kind === "object" ? part.members : []));
  const disjoint = new Set(members.map(({ name }) => name)).size === members.length;
  if (disjoint && parts.every(({ kind }) => kind === "object")) return { kind: "object", members };
  return parts.length === 1 && parts[0] ? parts[0] : builtIn("&", parts);
}

/** The type of something optional, which may be `undefined` whether it says so or not. */
export function definedType(type: Type): Type {
  return type.kind === "union" ? union(type.options.filter((option) => !isBuiltIn(option, "undefined"))) : type;
}

export function functionType({ parameters, returns, async }: Signature): Type {
  return {
    kind: "function",
    parameters: parameters.map(({ type }) => type ?? primitive("any")),
    labels: parameters.map(({ name, passing, required }) =>
      passing === "rest" ? `...${name}` : required ? name : `${name}?`,
    ),
    returns: returns ?? (async ? builtIn("Promise", [primitive("any")]) : primitive("any")),
  };
}

/** A type without a name. Its methods are fields that hold functions. */
export function objectType(members: Member[]): Type {
  const fields = members.map(asField);
  const [only] = fields.length === 1 ? fields : [];
  if (only?.type && only.name === CALL) return only.type;
  const key = /^\[key: (string|number)\]$/.exec(only?.name ?? "")?.[1];
  if (only?.type && key) return { kind: "map", key: primitive(key as "string"), value: only.type };
  return { kind: "object", members: fields };
}

export function asField(member: Member): Member {
  const { signatures, ...rest } = member;
  return signatures ? { ...rest, kind: "field", type: intersection(signatures.map(functionType)) } : member;
}

/** Puts arguments in the place of a symbol's type parameters. */
export function substitution(generics: Generic[] | undefined, given: Type[]): (type: Type) => Type {
  const slots = new Map<string | undefined, Type>();
  const substitute = (type: Type): Type =>
    mapType(type, (part) => (part.kind === "variable" && slots.get(part.slot)) || part);
  for (const [index, generic] of (generics ?? []).entries()) {
    slots.set(`0.${index}`, given[index] ?? (generic.default ? substitute(generic.default) : primitive("any")));
  }
  return generics ? substitute : (type) => type;
}

/** The members of `Partial<T>`, `Pick<T, K>` and their like, given those of `T`. */
export function utilityMembers(id: string, members: Member[] | undefined, given: Type[]): Member[] | undefined {
  const options = listOptions(given[id === "Record" ? 0 : 1] ?? primitive("any"));
  const keys = options.flatMap((option) => (option.kind === "literal" ? String(option.value) : []));
  const each = (facts: Partial<Member>): Member[] | undefined =>
    members?.map((one) => withoutUndefined({ ...one, ...facts }));
  if (id === "Partial" || id === "Required")
    return each({ required: flag(id === "Required"), inheritedFrom: undefined });
  if (id === "Readonly") return each({ readonly: true });
  if (keys.length < options.length) return undefined;
  if (id === "Record") return keys.map((name) => ({ name, kind: "field", type: given[1], required: true }));
  return id === "Pick" || id === "Omit"
    ? members?.filter(({ name }) => keys.includes(name) === (id === "Pick"))
    : undefined;
}
