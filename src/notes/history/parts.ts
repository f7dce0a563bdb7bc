import type { Target } from "../../model/change.ts";
import { perObject } from "../../model/memoized.ts";
import { nestedFields, pathText } from "../../model/nested.ts";
import { groupBy } from "../../model/order.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";

/** Where in a symbol a subject is. Empty for the symbol itself. */
export type PartPlace = Omit<Target, "symbol">;

/** A member, parameter or inline field, as all overloads together have it. */
export interface Part {
  place: PartPlace;
  /** What it goes by from release to release: its `placeKey`, unless its member has a key of its own. */
  identity: string;
  deprecated: boolean;
  required: boolean;
}

export function placeKey({ member, parameter, field }: PartPlace): string {
  return `${member ?? ""}\n${parameter ?? ""}\n${field?.join("\n") ?? ""}`;
}

/** As it follows the symbol in a subject: `get.timeout`, `spec.rules[].matches`. */
export function placeText({ member, parameter, field = [] }: PartPlace): string {
  return pathText([member ?? [], parameter ?? [], field].flat());
}

/** The places around one, innermost first, ending with the symbol itself. */
export function placesAround({ member, parameter, field }: PartPlace): PartPlace[] {
  if (field?.length) {
    const outer = { member, parameter, field: field.slice(0, -1) };
    return [outer, ...placesAround(outer)];
  }
  if (member !== undefined && parameter !== undefined) return [{ member }, {}];
  return member === undefined && parameter === undefined ? [] : [{}];
}

/** By `placeKey` and by identity, with the symbol itself. */
export const indexParts = perObject((symbol: ApiSymbol): ReadonlyMap<string, Part> => {
  const parts = new Map<string, Part>();
  const add = (
    place: PartPlace,
    { deprecated, required, type }: Pick<Member, "deprecated" | "required" | "type">,
    key?: string,
  ): void => {
    const put = (at: PartPlace, message: string | undefined, needed: boolean | undefined): void => {
      const identity = placeKey(key === undefined ? at : { ...at, member: `\0${key}` });
      const part = { place: at, identity, deprecated: message !== undefined, required: needed === true };
      parts.set(placeKey(at), part).set(identity, part);
    };
    put(place, deprecated, required);
    for (const { path, member } of nestedFields(type))
      put({ ...place, field: path }, member.deprecated, member.required);
  };
  const addParameters = (place: PartPlace, { signatures = [] }: ApiSymbol | Member): void => {
    const all = signatures.flatMap(({ parameters }) => parameters);
    for (const [name, same] of groupBy(all, (parameter) => parameter.name)) {
      // A generator's further overloads only take the same inputs as one object.
      const isRequired = symbol.twin
        ? same[0].required
        : same.filter((one) => one.required).length === signatures.length;
      const deprecated = same.find((one) => one.deprecated !== undefined)?.deprecated;
      add({ ...place, parameter: name }, { type: same[0].type, deprecated, required: isRequired || undefined });
    }
  };
  add({}, symbol);
  addParameters({}, symbol);
  for (const member of symbol.members ?? []) {
    add({ member: member.name }, member, member.key);
    addParameters({ member: member.name }, member);
  }
  return parts;
});
