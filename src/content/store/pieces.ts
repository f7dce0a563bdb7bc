// The store keeps a member whole, and one member of a CRD can hold hundreds of fields. So large inline objects are
// stored as symbols of their own, and an edit to one field stores a few kilobytes again.

import { LANGUAGES } from "../../languages/index.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { mapType, type Type } from "../../model/type.ts";

interface StoredSymbol extends ApiSymbol {
  /** No symbol, but part of one. */
  piece?: true;
}

/** In characters of JSON. */
const LARGEST_INLINE = 1500;

/** What a snapshot is stored as. */
export function inPieces(snapshot: Snapshot): Snapshot {
  if (!LANGUAGES[snapshot.language].hasLargeInlineTypes) return snapshot;
  const symbols = new Map<string, StoredSymbol>();
  for (const symbol of snapshot.symbols.values()) {
    const cutMembers = (members: Member[], path: string): Member[] =>
      members.map((one) => (one.type ? { ...one, type: cut(one.type, `${path}/${one.name}`) } : one));
    const cut = (type: Type, path: string): Type => {
      if (type.kind === "list") return { ...type, item: cut(type.item, path) };
      if (type.kind === "map") return { ...type, value: cut(type.value, path) };
      if (type.kind === "union") return { ...type, options: type.options.map((option) => cut(option, path)) };
      if (type.kind !== "object") return type;
      const members = cutMembers(type.members, path);
      if (members.length === 0 || JSON.stringify(members).length <= LARGEST_INLINE) return { ...type, members };
      let id = path;
      while (symbols.has(id) || snapshot.symbols.has(id)) id += "'";
      const { namespace } = symbol;
      symbols.set(id, {
        id,
        name: "",
        namespace,
        kind: "object",
        piece: true,
        members,
        type: { ...type, members: [] },
      });
      return { kind: "reference", id };
    };
    const { id, members, type } = symbol;
    symbols.set(id, {
      ...symbol,
      ...(members && { members: cutMembers(members, `${id} `) }),
      ...(type && { type: cut(type, `${id} `) }),
    });
  }
  return { ...snapshot, symbols };
}

/** A stored snapshot as its reader gave it. */
export function whole(snapshot: Snapshot): Snapshot {
  const all: StoredSymbol[] = [...snapshot.symbols.values()];
  if (!all.some(({ piece }) => piece)) return snapshot;
  const joinMembers = (members: Member[]): Member[] =>
    members.map((one) => (one.type ? { ...one, type: join(one.type) } : one));
  const join = (type: Type): Type =>
    mapType(type, (part) => {
      const piece: StoredSymbol | undefined = part.kind === "reference" ? snapshot.symbols.get(part.id) : undefined;
      if (!piece?.piece || piece.type?.kind !== "object") return part;
      return { ...piece.type, members: joinMembers(piece.members ?? []) };
    });
  const joined = all
    .filter(({ piece }) => !piece)
    .map((symbol): [string, ApiSymbol] => [
      symbol.id,
      {
        ...symbol,
        ...(symbol.members && { members: joinMembers(symbol.members) }),
        ...(symbol.type && { type: join(symbol.type) }),
      },
    ]);
  return { ...snapshot, symbols: new Map(joined) };
}
