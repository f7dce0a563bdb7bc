import { directionsByUse } from "../../../model/direction.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { CALL } from "../../../model/typescript-types.ts";

/** Gives each shared type its direction. A callback stays the user's to write, though the package may hand it back. */
export function assignDirections(symbols: Map<string, ApiSymbol>): void {
  for (const [id, direction] of directionsByUse(symbols, "typescript")) {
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
  for (const [id, direction] of directionsByUse(symbols, "typescript")) {
    const symbol = symbols.get(id);
    if (symbol) symbols.set(id, { ...symbol, direction });
  }
}
