// Types are erased, so a program that compiled once fails when it runs only where a value, or a key that it reads, is gone.
import { type Delta, lost } from "../../../compare/delta.ts";
import type { Verdict } from "../../../compare/verdict.ts";
import type { Breaks } from "../../../model/change.ts";
import { flag } from "../../../model/facts.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { isValue } from "./symbols.ts";

export function weigh({ severity }: Verdict, delta: Delta): Pick<Verdict, "breaks" | "internal"> {
  return {
    breaks: severity === "breaking" ? classifyBreak(delta) : undefined,
    internal: flag(severity !== "compatible" && isInternal(delta)),
  };
}

function classifyBreak(delta: Delta): Breaks {
  if (!delta.place || delta.place.symbol.twin) return "runtime";
  const { path, old, member } = delta.place;
  const symbol: TypeScriptSymbol = old?.symbol ?? delta.place.symbol;
  switch (delta.facet) {
    case "symbol":
    case "path":
    case "kind":
      return member || (isValue(symbol) && !symbol.typeOnly?.includes(path) && !path.includes("* from "))
        ? "runtime"
        : "types";
    case "member":
      // A type that nothing takes or gives describes no value of the package's.
      return symbol.unreached ||
        member?.name.startsWith("[") ||
        (!lost(delta) && symbol.kind !== "object" && !delta.place.nested)
        ? "types"
        : "runtime";
    case "required":
      return delta.place.direction === "input" && !symbol.unreached ? "runtime" : "types";
    case "parameter":
    case "position":
    case "async":
    case "static":
    case "typeOnly":
      return "runtime";
    case "base":
      return symbol.kind === "class" ? "runtime" : "types";
    default:
      return "types";
  }
}

/** A member with no docs that starts with an underscore, or that only became private, was the class's own all along. */
function isInternal(delta: Delta): boolean {
  const { place } = delta;
  const member = place?.nested ? undefined : (place?.old?.member ?? place?.member);
  const symbol: TypeScriptSymbol | undefined = place?.symbol;
  if (!member || member.docs || symbol?.twin) return false;
  // In plain data, such as `{ _id: string }`, an underscore says nothing.
  if (member.name.startsWith("_") && (place?.old?.symbol ?? symbol)?.kind === "class") return true;
  const becamePrivate = symbol?.privates?.some((name) => name.replace(/^_/, "") === member.name.replace(/^_/, ""));
  return delta.facet === "member" && Boolean(lost(delta) && becamePrivate);
}
