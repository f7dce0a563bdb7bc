import type { Edge } from "../../../compare/edge.ts";
import { listOptions, type Type } from "../../../model/type.ts";
import { expanded } from "./expand.ts";

/** Whether new options join a union whose options all have one tag, and so are to it what values are to an enum. */
export function areVariants(added: Type, union: Type, edge: Edge): boolean {
  if (union.kind !== "union") return false;
  const [first = [], ...others] = [...union.options, ...listOptions(added)].map((option) => {
    const shape = expanded(option, "after", edge) ?? option;
    const fields = shape.kind === "object" ? shape.members : [];
    return fields.filter(({ type, required }) => required && type?.kind === "literal").map(({ name }) => name);
  });
  return first.some((tag) => others.every((tags) => tags.includes(tag)));
}
