import type { Language } from "./snapshot.ts";
import type { ApiSymbol, Direction, Member, Signature } from "./symbol.ts";
import { partsOf, type Type } from "./type.ts";

/**
 * The direction of each shared type (an object, interface, alias or enum with none of its own), from what reaches it:
 * a parameter makes it input, a result or an attribute output. One that nothing reaches may be used either way.
 */
export function directionsByUse(symbols: ReadonlyMap<string, ApiSymbol>, language?: Language): Map<string, Direction> {
  const isShared = (symbol: ApiSymbol): boolean =>
    !symbol.direction && ["object", "interface", "alias", "enum"].includes(symbol.kind);
  const reached = { input: new Set<string>(), output: new Set<string>() };
  const pending: [ApiSymbol, Direction][] = [];

  function useType(type: Type | undefined, direction: Direction): void {
    if (!type) return;
    if (type.kind === "function") {
      for (const parameter of type.parameters ?? []) useType(parameter, opposite(direction));
      useType(type.returns, direction);
      return;
    }
    for (const part of partsOf(type)) useType(part, direction);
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
    useType(owner.type, direction);
    // In TypeScript, the methods of what users pass in are callbacks, and a base goes where its heirs do.
    const isTypeScript = language === "typescript";
    for (const signature of owner.signatures ?? []) useSignature(signature, isTypeScript ? direction : "output");
    if (isTypeScript && "bases" in owner) for (const base of owner.bases ?? []) useType(base, direction);
    if ("members" in owner) for (const member of owner.members ?? []) use(member, member.direction ?? direction);
  }

  for (const symbol of symbols.values()) if (!isShared(symbol)) use(symbol, symbol.direction ?? "output");
  for (let next = pending.pop(); next; next = pending.pop()) use(...next);

  const directions = new Map<string, Direction>();
  for (const { id } of [...symbols.values()].filter(isShared)) {
    const [input, output] = [reached.input.has(id), reached.output.has(id)];
    directions.set(id, input === output ? "both" : input ? "input" : "output");
  }
  return directions;
}

export function opposite(direction: Direction): Direction {
  return direction === "both" ? "both" : direction === "input" ? "output" : "input";
}
