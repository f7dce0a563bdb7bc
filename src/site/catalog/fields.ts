// The fields that a schema writes inline. Each has a row and an anchor on its symbol's page, however deep it lies.

import type { Language } from "../../languages/language.ts";
import type { Target } from "../../model/change.ts";
import { nestedFields, pathText } from "../../model/nested.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { listParts, type Type } from "../../model/type.ts";
import { fieldAnchor, listSlots, type Slot } from "./slots.ts";

/** The rows of a page with these symbols. An inline field's is named by its whole path. */
export function listRowSlots(symbols: readonly ApiSymbol[], language: Language): Slot[] {
  return [...listSlots(symbols), ...(language.semantics.structural ? symbols.flatMap(listInlineSlots) : [])];
}

/** `steps` start with the name of one of the symbol's members, or else within the symbol's own type. */
export function fieldTarget({ id, members }: ApiSymbol, steps: string[]): Target {
  const [member, ...field] = steps;
  if (!members || member === "{}") return { symbol: id, field: steps };
  return { symbol: id, member, ...(field.length > 0 && { field }) };
}

/** A member as the start of a path: `200 body` stands for `200 application/json`. */
export function stepName({ name, http }: Member): string {
  return http?.in === "body" ? [http.status, "body"].filter(Boolean).join(" ") : name;
}

/** What a row is called. A part of an operation goes by where it travels. */
export function slotNoun({ side, member: { kind, http } }: Slot): string {
  if (!http) return side === "member" ? kind.replace("-", " ") : side;
  if (http.in === "status") return "response";
  return http.in === "path" || http.in === "query" ? `${http.in} parameter` : http.in;
}

/** The ids that a type names outside its inline fields, which answer for themselves. */
export function directReferences(type: Type | undefined): string[] {
  if (!type) return [];
  if (type.kind === "reference") return [type.id];
  return listParts(type.kind === "object" ? { ...type, members: [] } : type).flatMap(directReferences);
}

export function listInlineSlots(owner: ApiSymbol): Slot[] {
  return [undefined, ...(owner.members ?? [])].flatMap((holder) =>
    nestedFields((holder ?? owner).type).map(({ path, member }): Slot => {
      const steps = holder ? [holder.name, ...path] : path;
      const name = pathText(holder ? [stepName(holder), ...path] : path);
      const use = { side: "member", owner, member: { ...member, name }, inline: fieldTarget(owner, steps) } as const;
      return { ...use, anchor: fieldAnchor(steps), uses: [use] };
    }),
  );
}
