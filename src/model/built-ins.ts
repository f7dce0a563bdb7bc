// What has no kind of its own in the model: `undefined`, `void`, `tuple` and `&` are references to built-ins.
import { flag, withoutUndefined } from "./facts.ts";
import type { Member } from "./symbol.ts";
import type { Type } from "./type.ts";

/** The names of members that have none: call and construct signatures, and the value that shares a type's name. */
export const CALL = "(call)";
export const CONSTRUCT = "(new)";
export const VALUE = "(value)";

export function builtIn(id: string, given: Type[] = []): Type {
  return { kind: "reference", id, ...(given.length > 0 && { arguments: given }) };
}

export function isBuiltIn(type: Type | undefined, id: string): boolean {
  return type?.kind === "reference" && type.id === id;
}

/** A field that holds a function is called as a method is. */
export function asMethod(member: Member): Member {
  const { type, ...rest } = member;
  if (type?.kind !== "function") return member;
  const parameters = (type.parameters ?? []).map((held, index): Member => {
    const label = type.labels?.[index] ?? `arg${index}`;
    const passing = label.startsWith("...") ? "rest" : "position";
    const required = flag(passing === "position" && !label.endsWith("?"));
    return withoutUndefined({
      name: label.replace(/^\.\.\.|\?$/, ""),
      kind: "parameter",
      passing,
      type: held,
      required,
    });
  });
  return { ...rest, kind: "method", signatures: [{ parameters, returns: type.returns }] };
}
