// The deltas of a structural language. They are found from what users call or write, so a schema counts only where
// and in the direction that it is reached, and its name not at all.

import { type Delta, type DeltaPlace, deltaAt, side } from "../../../compare/delta.ts";
import { describedDeltas } from "../../../compare/described.ts";
import type { Edge } from "../../../compare/edge.ts";
import { shapeOf } from "../../../model/nested.ts";
import { byText } from "../../../model/order.ts";
import { primitive, type Type } from "../../../model/type.ts";
import type { SchemaSymbol } from "../model.ts";
import { isEndpoint, listAddresses } from "./endpoints.ts";
import type { Walk } from "./fields.ts";
import { operationDeltas } from "./operations.ts";
import { traitDeltas } from "./traits.ts";
import { shapeDeltas } from "./walk.ts";

/** Two symbols that are compared in one direction, and the visits that led to them. */
interface Visit {
  old: SchemaSymbol;
  next: SchemaSymbol;
  direction: "input" | "output";
  callers: Set<Visit>;
}

export function structuralDeltas(edge: Edge): Delta[] {
  const visits = new Map<string, Visit>();
  const visit = (old: SchemaSymbol, next: SchemaSymbol, direction: Visit["direction"]): Visit => {
    const key = JSON.stringify([old.id, next.id, direction]);
    const found = visits.get(key) ?? { old, next, direction, callers: new Set<Visit>() };
    visits.set(key, found);
    return found;
  };
  const { pairs, gone, come } = pairEntries(edge);
  const absent = side<SchemaSymbol>(undefined);
  const deltas = [
    ...gone.map((old) => deltaAt(placeOf(old, old), "symbol", side(old), absent)),
    ...come.map((next) => deltaAt(placeOf(next), "symbol", absent, side(next))),
  ];
  for (const [old, next] of pairs) {
    deltas.push(...traitDeltas(placeOf(next, old), old, next));
    if (old.customResource?.unserved || next.customResource?.unserved) continue;
    visit(old, next, "input");
    if (edge.after.language !== "jsonschema") visit(old, next, "output");
  }
  const found = new Map<Visit, Delta[]>();
  // A visit may lead to more of them, which this loop then comes to.
  for (const current of visits.values()) {
    const shares = (oldId: string, newId: string): boolean => {
      const [old, next] = [edge.before.symbols.get(oldId), edge.after.symbols.get(newId)];
      // Where a field now names another schema that exists anyway, the field changed and not the schema.
      if (!old || !next || (oldId !== newId && (edge.after.symbols.has(oldId) || edge.before.symbols.has(newId))))
        return false;
      visit(old, next, current.direction).callers.add(current);
      return true;
    };
    found.set(current, visitDeltas(current, { edge, shares, compare: shapeDeltas, open: [] }));
  }
  for (const [current, own] of found) {
    const reach = own.length > 0 && !current.next.operation ? operationsAbove(current) : [];
    for (const delta of own)
      deltas.push(reach.length > 0 ? ({ ...delta, place: { ...delta.place, reach } } as Delta) : delta);
  }
  return deltas;
}

function visitDeltas({ old, next, direction }: Visit, walk: Walk): Delta[] {
  const place: DeltaPlace = { ...placeOf(next, old), direction };
  const described = describedDeltas(place, old, next);
  if (next.operation) return [...described, ...operationDeltas(place, old, next, walk)];
  const shape = (symbol: SchemaSymbol): Type => {
    const type = shapeOf(symbol) ?? primitive("unknown");
    // Of a custom resource, users read the status and write the rest.
    if (!symbol.customResource || direction === "input") return type;
    return { kind: "object", members: symbol.members?.filter((member) => member.direction === "output") ?? [] };
  };
  return [...described, ...shapeDeltas({ ...place, nested: { path: [] } }, shape(old), shape(next), walk)];
}

function placeOf(symbol: SchemaSymbol, old?: SchemaSymbol): DeltaPlace {
  const direction = symbol.direction ?? "input";
  return { path: symbol.id, symbol, old: old && { symbol: old }, direction, spaced: isEndpoint(symbol) };
}

function operationsAbove(start: Visit): SchemaSymbol[] {
  const above = new Set([start]);
  for (const { callers } of above) for (const caller of callers) above.add(caller);
  return [...above].flatMap(({ next }) => (next.operation ? next : [])).sort((a, b) => byText(a.id, b.id));
}

/** Pairs the symbols that users name: operations, versions of custom resources, and schemas that stand alone. */
function pairEntries({ before, after }: Edge): {
  pairs: [SchemaSymbol, SchemaSymbol][];
  gone: SchemaSymbol[];
  come: SchemaSymbol[];
} {
  const entriesOf = ({ symbols }: Edge["before"]): SchemaSymbol[] =>
    [...symbols.values()].filter(({ shared }) => !shared).sort((a, b) => byText(a.id, b.id));
  const [olds, news] = [entriesOf(before), entriesOf(after)];
  // A lone schema is the same one whatever its file is called.
  if (after.language === "jsonschema" && olds[0] && news[0] && olds.length + news.length === 2)
    return { pairs: [[olds[0], news[0]]], gone: [], come: [] };
  const byKey = new Map(news.map((next) => [next.key ?? next.id, next]));
  const byAddress = new Map(news.flatMap((next) => listAddresses(next).map((address) => [address, next])));
  const matched = olds.map((old): [SchemaSymbol, SchemaSymbol | undefined] => {
    const same = after.symbols.get(old.id);
    const atAddress = listAddresses(old)
      .map((address) => byAddress.get(address))
      .find(Boolean);
    return [old, same && same.key === old.key ? same : (byKey.get(old.key ?? old.id) ?? atAddress)];
  });
  const kept = new Set(matched.map(([, next]) => next));
  return {
    pairs: matched.filter((pair): pair is [SchemaSymbol, SchemaSymbol] => pair[1] !== undefined),
    gone: matched.flatMap(([old, next]) => (next || isUnread(old, after) ? [] : old)),
    come: news.filter((next) => !kept.has(next) && !isUnread(next, before) && !before.symbols.get(next.id)?.shared),
  };
}

function isUnread({ file, id }: SchemaSymbol, { gaps }: Edge["before"]): boolean {
  return gaps.some((gap) => gap.paths.includes(id) || (gap.file === file && gap.paths.includes("*")));
}
