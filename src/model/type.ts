import { type Constraints, constraintTexts } from "./constraints.ts";
import type { Primitive, Type } from "./member.ts";

export type { ListContainer, Literal, MapContainer, Primitive, Type } from "./member.ts";

export function primitive(name: Primitive): Type {
  return { kind: "primitive", name };
}

export function isPrimitive(type: Type | undefined, name: Primitive): boolean {
  return type?.kind === "primitive" && type.name === name;
}

/** A union that is flat and has no repeats. The author's order stays, for display; comparisons ignore it. */
export function union(types: Type[]): Type {
  const [only] = types;
  if (only && types.length === 1 && only.kind !== "union") return only;
  const flat = types.flatMap((type) => (type.constraints ? [type] : listOptions(type)));
  const options = [...new Map(flat.map((type) => [typeKey(type), type])).values()];
  return options.length > 1 ? { kind: "union", options } : (options[0] ?? primitive("never"));
}

/** The type with further constraints, which take the place of its own of the same name. */
export function constrained(type: Type, constraints: Constraints | undefined): Type {
  if (!constraints || Object.keys(constraints).length === 0) return type;
  return { ...type, constraints: { ...type.constraints, ...constraints } };
}

export function listOptions(type: Type): Type[] {
  return type.kind === "union" ? type.options : [type];
}

export function withoutNull(type: Type): Type {
  return type.kind === "union" ? union(type.options.filter((option) => !isPrimitive(option, "null"))) : type;
}

/** Rebuilds a type from its leaves up. */
export function mapType(type: Type, visit: (type: Type) => Type): Type {
  const inner = (child: Type): Type => mapType(child, visit);
  switch (type.kind) {
    case "reference":
      return visit(type.arguments ? { ...type, arguments: type.arguments.map(inner) } : type);
    case "list":
      return visit({ ...type, item: inner(type.item), ...(type.prefix && { prefix: type.prefix.map(inner) }) });
    case "map":
      return visit({ ...type, key: inner(type.key), value: inner(type.value) });
    case "union":
      return visit(constrained(union(type.options.map(inner)), type.constraints));
    case "object":
      return visit({
        ...type,
        members: type.members.map((m) => (m.type ? { ...m, type: inner(m.type) } : m)),
        ...(type.base && { base: inner(type.base) }),
        ...(type.rest && { rest: inner(type.rest) }),
        ...(type.patterned && { patterned: type.patterned.map((one) => ({ ...one, type: inner(one.type) })) }),
      });
    case "function": {
      const returns = inner(type.returns);
      return visit(
        type.parameters ? { ...type, parameters: type.parameters.map(inner), returns } : { ...type, returns },
      );
    }
    case "variable":
      return visit(type.bound ? { ...type, bound: inner(type.bound) } : type);
    case "opaque":
      return visit(type.parts ? { ...type, parts: type.parts.map(inner) } : type);
    case "primitive":
    case "literal":
      return visit(type);
  }
}

/** The types directly inside a type. */
export function listParts(type: Type): Type[] {
  switch (type.kind) {
    case "reference":
      return type.arguments ?? [];
    case "list":
      return [...(type.prefix ?? []), type.item];
    case "map":
      return [type.key, type.value];
    case "union":
      return type.options;
    case "object":
      return [...type.members, ...(type.patterned ?? []), { type: type.rest }, { type: type.base }].flatMap(
        (part) => part.type ?? [],
      );
    case "function":
      return [...(type.parameters ?? []), type.returns];
    case "variable":
      return type.bound ? [type.bound] : [];
    case "opaque":
      return type.parts ?? [];
    case "primitive":
    case "literal":
      return [];
  }
}

/** The ids of all the types that a type names, at any depth. */
export function referencesIn(type: Type | undefined): string[] {
  if (!type) return [];
  const inner = listParts(type).flatMap(referencesIn);
  return type.kind === "reference" ? [type.id, ...inner] : inner;
}

/** As JSON. */
export function literalText({ value, digits }: Extract<Type, { kind: "literal" }>): string {
  return digits ?? JSON.stringify(value);
}

/** A text that is equal for types that mean the same. */
export function typeKey(type: Type): string {
  return type.constraints ? `${shapeKey(type)}<${constraintTexts(type.constraints)}>` : shapeKey(type);
}

function shapeKey(type: Type): string {
  const parts = (): string => listParts(type).map(typeKey).join(",");
  switch (type.kind) {
    case "primitive":
      return type.name;
    case "literal":
      return `=${literalText(type)}`;
    case "reference":
      return `#${type.id}[${parts()}]`;
    case "list":
    case "map":
      return `${type.kind}:${type.container ?? ""}[${parts()}]`;
    case "union":
      return `(${type.options.map(typeKey).sort().join("|")})`;
    case "object":
      return `{${[
        ...type.members.map(
          (m) => `${m.readonly ? "=" : ""}${m.name}${m.required ? "" : "?"}:${m.type ? typeKey(m.type) : ""}`,
        ),
        ...(type.patterned ?? []).map((one) => `/${one.pattern}/:${typeKey(one.type)}`),
        ...(type.base ? [`...${typeKey(type.base)}`] : []),
        ...(type.rest ? [`*:${typeKey(type.rest)}`] : []),
      ].sort()}}`;
    case "function":
      return `${type.parameters ? (type.labels?.map((label) => label.replace(/[^.?]/g, "")) ?? "") : "..."}=>[${parts()}]`;
    case "variable":
      return type.slot ? `$${type.slot}` : `$${type.name}[${parts()}]`;
    case "opaque":
      return `?${type.text}${parts()}`;
  }
}
