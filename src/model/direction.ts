import type { LanguageId } from "./snapshot.ts";
import type { ApiSymbol, Direction, Member, Signature } from "./symbol.ts";
import { listParts, type Type } from "./type.ts";

/**
 * The direction of each shared type (an object, interface, alias or enum with none of its own), from what reaches it:
 * a parameter makes it input, a result or an attribute output. One that nothing reaches may be used either way.
 */
export function directionsByUse(
  symbols: ReadonlyMap<string, ApiSymbol>,
  language?: LanguageId,
): Map<string, Direction> {
  const reached = reachedTypes(symbols, language);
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
  language?: LanguageId,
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
    // Of `T["key"]` only that member flows, and of `keyof T` none.
    if (type.kind === "opaque" && type.text === "keyof %0") return;
    const member = indexed(type, symbols);
    if (member) {
      const seen = members.get(member) ?? new Set();
      if (seen.has(direction)) return;
      members.set(member, seen.add(direction));
      use(member, direction);
      return;
    }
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
    const isTypeScript = language === "typescript";
    // By convention, a name with an underscore is for the package's own use.
    if (isTypeScript && owner.name.startsWith("_") && !isShared(owner)) return;
    useType(owner.type, direction);
    // In TypeScript, the methods of what users pass in are callbacks, and a base goes where its heirs do.
    for (const signature of owner.signatures ?? []) useSignature(signature, isTypeScript ? direction : "output");
    for (const base of (isTypeScript && "bases" in owner && owner.bases) || []) {
      // The inherited members show where an own base puts its type arguments.
      useType(base.kind === "reference" && symbols.has(base.id) ? { kind: "reference", id: base.id } : base, direction);
    }
    if ("members" in owner) for (const member of owner.members ?? []) use(member, member.direction ?? direction);
  }

  for (const symbol of symbols.values()) if (!isShared(symbol)) use(symbol, symbol.direction ?? "output");
  for (let next = pending.pop(); next; next = pending.pop()) use(...next);
  return reached;
}

/** The member that `T["key"]` names. */
function indexed(type: Type, symbols: ReadonlyMap<string, ApiSymbol>): Member | undefined {
  const [object, key] = (type.kind === "opaque" && type.text === "%0[%1]" && type.parts) || [];
  if (!object || key?.kind !== "literal") return undefined;
  const owner = indexed(object, symbols)?.type ?? object;
  return owner.kind === "reference"
    ? symbols.get(owner.id)?.members?.find(({ name }) => name === key.value)
    : undefined;
}

export function opposite(direction: Direction): Direction {
  return direction === "both" ? "both" : direction === "input" ? "output" : "input";
}
