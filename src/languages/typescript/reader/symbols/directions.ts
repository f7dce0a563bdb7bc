import { directionsByUse, type Flow, reachedTypes } from "../../../../model/direction.ts";
import type { Member } from "../../../../model/symbol.ts";
import { mapSymbol } from "../../../../model/symbol-types.ts";
import { mapType, type Type } from "../../../../model/type.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import { CALL, CONSTRUCT, isBuiltIn, objectType } from "../../semantics/built-in-types.ts";

/** Gives each shared type its direction. A callback stays the user's to write, though the package may hand it back. */
export function assignDirections(symbols: Map<string, TypeScriptSymbol>): void {
  const flow = flowIn(symbols);
  // An interface that `new` gives is a class in all but name: users get instances, and implement none.
  for (const id of [...symbols.values()].flatMap(constructedBy)) {
    const symbol = symbols.get(id);
    if (symbol?.kind === "interface") symbols.set(id, { ...symbol, direction: "output" });
  }
  for (const [id, direction] of directionsByUse(symbols, flow)) {
    const symbol = symbols.get(id);
    if (!symbol || direction !== "both") continue;
    const { kind, type, members } = symbol;
    if (type?.kind === "function" || members?.every(({ name }) => name === CALL)) {
      symbols.set(id, { ...symbol, direction: "input" });
    } else if (kind === "object" && members) {
      const written = members.map((one): Member => (one.kind === "method" ? { direction: "input", ...one } : one));
      symbols.set(id, { ...symbol, members: written });
    }
  }
  for (const [id, symbol] of symbols) {
    const inherited = (one: Member): Member => {
      const declared = symbols.get(one.inheritedFrom ?? "")?.members?.find(({ name }) => name === one.name);
      return declared?.direction ? { ...one, direction: declared.direction } : one;
    };
    if (symbol.kind === "object" && symbol.members)
      symbols.set(id, { ...symbol, members: symbol.members.map(inherited) });
  }
  const directions = directionsByUse(symbols, flow);
  const unwrapped = [...directions.values()].includes("both") && withoutPartials(symbols);
  const whole = unwrapped ? directionsByUse(unwrapped, flowIn(unwrapped)) : directions;
  const reached = reachedTypes(symbols, flow);
  for (const [id, direction] of directions) {
    const unreached = !reached.input.has(id) && !reached.output.has(id);
    const symbol = symbols.get(id);
    const partial = direction === "both" && whole.get(id) === "output";
    if (symbol) symbols.set(id, { ...symbol, direction, ...(partial && { partial }), ...(unreached && { unreached }) });
  }
}

function flowIn(symbols: ReadonlyMap<string, TypeScriptSymbol>): Flow {
  return {
    methodsAreCallbacks: true,
    // By convention, a name with an underscore is for the package's own use.
    isPrivate: ({ name }) => name.startsWith("_"),
    // Of `T["key"]` only that member flows, and of `keyof T` none.
    picked(type) {
      const member = indexed(type, symbols);
      return member ? [member] : type.kind === "opaque" && type.text === "keyof %0" ? [] : undefined;
    },
    // The inherited members show where an own base puts its type arguments.
    bases: ({ bases = [] }) =>
      bases.map((base) =>
        base.kind === "reference" && symbols.has(base.id) ? { kind: "reference", id: base.id } : base,
      ),
  };
}

/** The member that `T["key"]` names. */
function indexed(type: Type, symbols: ReadonlyMap<string, TypeScriptSymbol>): Member | undefined {
  const [object, key] = (type.kind === "opaque" && type.text === "%0[%1]" && type.parts) || [];
  if (!object || key?.kind !== "literal") return undefined;
  const owner = indexed(object, symbols)?.type ?? object;
  return owner.kind === "reference"
    ? symbols.get(owner.id)?.members?.find(({ name }) => name === key.value)
    : undefined;
}

/** What a partial type holds is still passed whole, so only its name is dropped. */
function withoutPartials(symbols: Map<string, TypeScriptSymbol>): Map<string, TypeScriptSymbol> {
  const fields = (type: Type): Type => {
    const [inner] = (type.kind === "reference" && isBuiltIn(type, "Partial") && type.arguments) || [];
    return inner?.kind === "reference" ? (objectOf(symbols.get(inner.id)) ?? type) : type;
  };
  return new Map([...symbols].map(([id, symbol]) => [id, mapSymbol(symbol, (type) => mapType(type, fields))]));
}

function objectOf(symbol: TypeScriptSymbol | undefined): Type | undefined {
  return symbol?.members && objectType(symbol.members);
}

function constructedBy(symbol: TypeScriptSymbol): string[] {
  const results = [symbol, ...(symbol.members ?? [])].flatMap(({ name, type, signatures = [] }) => {
    const [made] = (type?.kind === "opaque" && type.text === "new %0" && type.parts) || [];
    return name === CONSTRUCT
      ? signatures.map(({ returns }) => returns)
      : made?.kind === "function"
        ? [made.returns]
        : [];
  });
  return results.flatMap((type) => (type?.kind === "reference" ? type.id : []));
}
