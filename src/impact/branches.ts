// What a type's values can be, with its names seen through.

import { asMethod, CALL } from "../model/built-ins.ts";
import { shapeOf } from "../model/nested.ts";
import { distinct } from "../model/order.ts";
import type { ApiSymbol, Generic, Member, Signature } from "../model/symbol.ts";
import { constrained, mapType, primitive, type Type, union } from "../model/type.ts";
import { type Address, ENTRY, ITEM, splitAddress, stepTo } from "./address.ts";
import { type Api, findMatch, type Upgrade } from "./api.ts";

/** One option of a type. */
export interface Branch {
  type: Type;
  /** Where changes to what is in it are listed: at what holds it, and at the symbols that it is named by. */
  at: Address[];
  /** The aliases that lead to it. */
  aliases: Address[];
  symbol?: ApiSymbol;
  /** Set for an object, even an empty one. */
  fields?: Member[];
  /** None of its fields need be given. */
  partial?: true;
}

const DEEPEST = 12;

export function listBranches(
  api: Api,
  whole: Type | undefined,
  at: Address[] = [],
  aliases: Address[] = [],
  depth = 0,
): Branch[] {
  const type = (depth < DEEPEST && whole) || primitive("any");
  const inner = (part: Type | undefined): Branch[] => listBranches(api, part, at, aliases, depth + 1);
  if (type.kind === "union") return type.options.flatMap((option) => inner(constrained(option, type.constraints)));
  if (type.kind === "variable") return inner(type.bound);
  if (type.kind === "object") return [{ type, at, aliases, fields: type.members }];
  if (type.kind !== "reference") return [{ type, at, aliases }];
  const given = type.arguments ?? [];
  const symbol = api.symbols.get(type.id);
  if (symbol) {
    const own = api.addressOf(symbol);
    const fill = filler(symbol, given);
    const shape = shapeOf(symbol);
    if (symbol.kind === "alias")
      return listBranches(api, shape && fill(shape), [...at, own], [...aliases, own], depth + 1);
    const fields = collectFields(symbol).map((one) =>
      given.length && one.type ? { ...one, type: fill(one.type) } : one,
    );
    const partial = api.usage.isPartial?.(symbol);
    const seen = shape?.kind === "object" ? shape : type;
    return [{ type: seen, at: distinct([...at, own]), aliases, symbol, fields, partial }];
  }
  const { builtIns } = api.usage;
  if (builtIns?.promises.test(type.id)) return inner(given.at(-1));
  if (builtIns?.utilities?.test(type.id))
    return inner(given[0]).map((one) => {
      const { fields = one.fields, partial = one.partial } = builtIns.applyUtility?.(type.id, one.fields, given) ?? {};
      return { ...one, fields, partial };
    });
  if (type.id !== "&") return [{ type, at, aliases }];
  const parts = given.flatMap(inner);
  const fields = parts.flatMap(
    (part): Member[] =>
      part.fields ?? (part.type.kind === "function" ? [{ name: CALL, kind: "field", type: part.type }] : []),
  );
  return [
    { type, at: distinct(parts.flatMap((part) => part.at)), aliases, fields: fields.length ? fields : undefined },
  ];
}

export function listAliases(api: Api, type: Type | undefined): Address[] {
  return listBranches(api, type).flatMap(({ aliases }) => aliases);
}

/** The parameters of a generated input class are its properties too, and the keys of a dictionary given for it. */
function collectFields({ twin, members = [], signatures }: ApiSymbol): Member[] {
  return twin?.role === "args" ? [...(signatures?.[0]?.parameters ?? []), ...members] : members;
}

/** Puts the given types, or their defaults, in the place of type parameters. */
export function filler(
  owner: { generics?: Generic[]; typeParameters?: string[] },
  given: Type[] = [],
): (type: Type) => Type {
  const generics = owner.generics ?? owner.typeParameters?.map((name): Generic => ({ name })) ?? [];
  const types = new Map<string, Type>();
  const fill = (type: Type): Type =>
    types.size ? mapType(type, (part) => (part.kind === "variable" && types.get(part.name)) || part) : type;
  for (const [index, generic] of generics.entries()) {
    const type = given[index] ?? (generic.default && fill(generic.default));
    if (type) types.set(generic.name, type);
  }
  return fill;
}

export function buildItem({ type }: Branch): Type | undefined {
  if (type.kind === "list") return type.item;
  if (type.kind !== "reference" || !type.arguments) return undefined;
  if (type.id === "tuple") return union(type.arguments);
  return /\b(Async)?(Itera\w+|Generator|Set)$/.test(type.id) ? type.arguments[0] : undefined;
}

/** The type of the values at keys that it does not declare. */
export function buildEntry({ type }: Branch): Type | undefined {
  if (type.kind === "map") return type.value;
  return type.kind === "object" ? (type.patterned?.[0]?.type ?? type.rest) : undefined;
}

export function listSignatures({ signatures, type }: Pick<Member, "signatures" | "type">): Signature[] {
  if (signatures || type?.kind !== "function" || !type.parameters) return signatures ?? [];
  return asMethod({ name: CALL, kind: "field", type }).signatures ?? [];
}

/** What stands at an address in the new release. Overloads and unions may have several there. */
export function newAt({ before, after }: Upgrade, address: Address): (ApiSymbol | Member)[] {
  const [root = "", ...steps] = splitAddress(address);
  const old = before.symbols.get(root);
  const start = after.symbols.get(root) ?? (old && findMatch(old, after));
  return steps.reduce<(ApiSymbol | Member)[]>(
    (owners, step) =>
      owners.flatMap((owner): Member[] => {
        const types = "id" in owner && owner.kind !== "constant" ? [referenceTo(owner)] : [owner.type];
        const signatures = listSignatures(owner);
        const branches = [...types, ...signatures.map(({ returns }) => returns)].flatMap((type) =>
          type ? listBranches(after, type) : [],
        );
        if (step === ITEM || step === ENTRY)
          return branches
            .flatMap((one) => (step === ITEM ? buildItem(one) : buildEntry(one)) ?? [])
            .map((type) => ({ name: step, kind: "field", type }));
        const parts = [
          ...signatures.flatMap(({ parameters }) => parameters),
          ...branches.flatMap(({ fields = [] }) => fields),
        ];
        return distinct(parts.filter((one) => stepTo(one) === step));
      }),
    start ? [start] : [],
  );
}

export function newTypeAt(upgrade: Upgrade, address: Address): Type | undefined {
  const types = newAt(upgrade, address).flatMap((one) => ("id" in one ? shapeOf(one) : one.type) ?? []);
  return types.length > 1 ? union(types) : types[0];
}

export function referenceTo({ id }: ApiSymbol): Type {
  return { kind: "reference", id };
}
