// A symbol is stored in parts, so that an edit to one member, or to its docs, stores that part again and no more.
import type { ApiSymbol, Described, Member, Signature } from "../../model/symbol.ts";

/** A part's name → its value. The part named "" is the head, which names the others. */
export type Parts = Map<string, unknown>;

type Head = Omit<ApiSymbol, "id" | "members" | "signatures"> & {
  members?: string[];
  signatures?: (Omit<Signature, "parameters"> & { parameters: string[] })[];
};

export function splitSymbol({ id: _, members, signatures, ...rest }: ApiSymbol): Parts {
  const parts: Parts = new Map();
  const add = (part: string, { docs, ...value }: Described): void => {
    parts.set(part, value);
    if (docs !== undefined) parts.set(docsPart(part), docs);
  };
  const addAll = (prefix: string, list: Member[]): string[] =>
    list.map((member) => {
      let key = member.name;
      while (parts.has(prefix + key)) key += "'";
      add(prefix + key, member);
      return key;
    });
  const head: Head = {
    ...rest,
    members: members && addAll(".", members),
    signatures: signatures?.map((one, index) => ({ ...one, parameters: addAll(`(${index})`, one.parameters) })),
  };
  add("", head);
  return parts;
}

export function joinSymbol(id: string, parts: Parts): ApiSymbol {
  const get = <T extends Described>(part: string): T => {
    const [value, docs] = [parts.get(part), parts.get(docsPart(part))];
    if (typeof value !== "object" || value === null) throw new RangeError(`${id} lacks its part "${part}"`);
    return (docs === undefined ? value : { ...value, docs }) as T;
  };
  const { members, signatures, ...rest } = get<Head>("");
  const symbol: ApiSymbol = { id, ...rest };
  if (members) symbol.members = members.map((key) => get<Member>(`.${key}`));
  if (signatures) {
    symbol.signatures = signatures.map((signature, index) => ({
      ...signature,
      parameters: signature.parameters.map((key) => get<Member>(`(${index})${key}`)),
    }));
  }
  return symbol;
}

/** A member's part starts with "." or "(", so this can be no member's. */
function docsPart(part: string): string {
  return `docs${part}`;
}
