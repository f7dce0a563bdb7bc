import type { Edge } from "../../../compare/edge.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import { listParts, type Type } from "../../../model/type.ts";
import { expandSymbol, resolveSymbol } from "./expand.ts";

const DEEPEST = 6;

/** Whether values of a type parameter only ever flow into the type, as a function's arguments do. It may then widen. */
export function isOnlyTaken(symbol: ApiSymbol, index: number, edge: Edge): boolean {
  const flows = collectFlows(symbol, index, edge, []);
  return flows.has("in") && !flows.has("out");
}

function collectFlows(symbol: ApiSymbol, index: number, edge: Edge, open: string[]): Set<"in" | "out"> {
  const flows = new Set<"in" | "out">();
  const key = `${symbol.id} ${index}`;
  if (open.includes(key)) return flows;
  if (open.length > DEEPEST) return flows.add("out");
  const mentions = (type: Type): boolean =>
    type.kind === "variable" ? type.slot === `0.${index}` : listParts(type).some(mentions);
  const visit = (type: Type, isTaken: boolean): void => {
    if (!mentions(type)) return;
    const inner = resolveSymbol(type, "after", edge);
    if (type.kind === "variable") flows.add(isTaken ? "in" : "out");
    else if (type.kind === "function") {
      for (const parameter of type.parameters ?? []) visit(parameter, !isTaken);
      visit(type.returns, isTaken);
    } else if (inner && type.kind === "reference") {
      for (const [at, argument] of (type.arguments ?? []).entries()) {
        if (mentions(argument))
          for (const flow of collectFlows(inner, at, edge, [...open, key]))
            visit(argument, isTaken !== (flow === "in"));
      }
    } else for (const part of listParts(type)) visit(part, isTaken);
  };
  const shape = expandSymbol(symbol);
  if (shape) visit(shape, false);
  return flows;
}
