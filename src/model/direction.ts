import type { ApiSymbol, Direction, Member, Signature } from "./symbol.ts";
import { listParts, type Type } from "./type.ts";

/** Where a language's values flow otherwise than through every part of every type. */
export interface Flow {
  /** The methods of what users pass in are theirs to write. */
  methodsAreCallbacks?: true;
  /** Whether nothing of users' flows through it. */
  isPrivate?(owner: ApiSymbol | Member): boolean;
  /** The members that flow in place of a type's parts. */
  picked?(type: Type): Member[] | undefined;
  /** The bases that go wherever the symbol does. */
  bases?(symbol: ApiSymbol): Type[];
}

/**
 * The direction of each shared type (an object, interface, alias or enum with none of its own), from what reaches it:
 * a parameter makes it input, a result or an attribute output. One that nothing reaches may be used either way.
 */
export function directionsByUse(symbols: ReadonlyMap<string, ApiSymbol>, flow: Flow = {}): Map<string, Direction> {
  const reached = reachedTypes(symbols, flow);
  const directions = new Map<string, Direction>();
  for (const { id } of [...symbols.values()].filter(isShared)) {
    const [input, output] = [reached.input.has(id), reached.output.has(id)];
    directions.set(id, input === output ? "both" : input ? "input" : "output");
  }
  return directions;
}

function isShared(symbol: ApiSymbol | Member): boolean {
  return !symbol.direction && ["object", "interface", "alias", "enum"].includes(symbol.kind);
}

/** The ids of the shared types that flow each way. */
export function reachedTypes(
  symbols: ReadonlyMap<string, ApiSymbol>,
  flow: Flow = {},
): Record<"input" | "output", Set<string>> {
  const reached = { input: new Set<string>(), output: new Set<string>() };
  const members = new Map<Member, Set<Direction>>();
  const pending: [ApiSymbol, Direction][] = [];

  function useType(type: Type | undefined, direction: Direction): void {
    if (!type) return;
    if (type.kind === "function") {
      for (const parameter of type.parameters ?? []) useType(parameter, opposite(direction));
      useType(type.returns, direction);
      return;
    }
    const picked = flow.picked?.(type);
    for (const member of picked ?? []) {
      const seen = members.get(member) ?? new Set();
      if (seen.has(direction)) continue;
      members.set(member, seen.add(direction));
      use(member, direction);
    }
    if (picked) return;
    for (const part of listParts(type)) useType(part, direction);
    const target = type.kind === "reference" ? symbols.get(type.id) : undefined;
    if (!target || !isShared(target)) return;
    for (const way of direction === "both" ? (["input", "output"] as const) : [direction]) {
      if (!reached[way].has(target.id)) pending.push([target, way]);
      reached[way].add(target.id);
    }
  }

  function useSignature(signature: Signature, result: Direction): void {
    for (const parameter of signature.parameters) useType(parameter.type, opposite(result));
    useType(signature.returns, result);
  }

  function use(owner: ApiSymbol | Member, direction: Direction): void {
    if (flow.isPrivate?.(owner) && !isShared(owner)) return;
    useType(owner.type, direction);
    for (const one of owner.signatures ?? []) useSignature(one, flow.methodsAreCallbacks ? direction : "output");
    if ("id" in owner) for (const base of flow.bases?.(owner) ?? []) useType(base, direction);
    if ("members" in owner) for (const member of owner.members ?? []) use(member, member.direction ?? direction);
  }

  for (const symbol of symbols.values()) if (!isShared(symbol)) use(symbol, symbol.direction ?? "output");
  for (let next = pending.pop(); next; next = pending.pop()) use(...next);
  return reached;
}

export function opposite(direction: Direction): Direction {
  return direction === "both" ? "both" : direction === "input" ? "output" : "input";
}
