// Python checks no annotation, so many breaks are seen only by a type checker.

import { listAncestors } from "../../../compare/ancestors.ts";
import { both, type Delta } from "../../../compare/delta.ts";
import { type Edge, relate } from "../../../compare/edge.ts";
import type { Breaks } from "../../../model/change.ts";
import { listOptions, type Type } from "../../../model/type.ts";

/** Classes whose fields' types are checked when an instance is made. */
const VALIDATED = /(BaseModel|BaseSettings|Struct)$/;

export function classifyBreak(delta: Delta, edge: Edge): Breaks {
  if (!delta.place || delta.place.symbol.twin) return "runtime";
  const { symbol, member, old, declaredOnly, direction } = delta.place;
  const isUnbound = (old?.symbol ?? symbol).declaredOnly || (old ? old.member : member)?.declaredOnly;
  if (declaredOnly || (isUnbound && symbol.kind !== "object")) return "types";
  if (delta.facet === "symbol" || delta.facet === "path" || delta.facet === "kind") return "runtime";
  // A protocol and a `TypedDict` only describe what others make. A key that a result loses is really gone.
  if (symbol.kind === "interface" || (symbol.kind === "object" && (direction !== "output" || delta.facet !== "member")))
    return "types";
  // Only the interpreter calls a special method.
  if (delta.place.call && member && /^__(?!call__)\w+__$/.test(member.name) && delta.facet !== "async") return "types";
  switch (delta.facet) {
    case "overload":
      return "types";
    case "readonly":
      return member?.unenforced ? "types" : "runtime";
    case "generics":
      return symbol.file?.endsWith(".pyi") ? "types" : "runtime";
    case "type": {
      const isValidated =
        symbol.record && [...listAncestors(symbol, edge.after).keys()].some((id) => VALIDATED.test(id));
      if (isValidated && (member?.kind ?? "field") === "field") return "runtime";
      const types = both(delta);
      return types && direction === "output" && (member || delta.place.call) && areApart(...types, edge)
        ? "runtime"
        : "types";
    }
    default:
      return "runtime";
  }
}

/** A result that is now a different sort of thing is no mere correction of its annotation. */
function areApart(before: Type, after: Type, edge: Edge): boolean {
  const bare = (type: Type): Type => (type.kind === "reference" ? { kind: "reference", id: type.id } : type);
  const isApart = (a: Type, b: Type): boolean => {
    if (
      (a.kind === b.kind && a.kind !== "primitive" && a.kind !== "reference") ||
      [a, b].some(({ kind }) => kind === "variable")
    )
      return false;
    const { oldFitsNew, newFitsOld } = relate(bare(a), bare(b), edge);
    return oldFitsNew === "no" && newFitsOld === "no";
  };
  return listOptions(before).every((a) => listOptions(after).every((b) => isApart(a, b)));
}
