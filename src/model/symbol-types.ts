// Rebuilds symbols and their parts with other types.
import type { ApiSymbol, Generic, Member, Signature } from "./symbol.ts";
import type { Type } from "./type.ts";

type Change = (type: Type) => Type;

export function mapSymbol(symbol: ApiSymbol, change: Change): ApiSymbol {
  const { members, bases } = symbol;
  return {
    ...mapGenerics(mapMember(symbol, change), change),
    ...(members && { members: members.map((member) => mapMember(member, change)) }),
    ...(bases && { bases: bases.map(change) }),
  };
}

export function mapMember<T extends Member | ApiSymbol>(owner: T, change: Change): T {
  const { type, signatures } = owner;
  return {
    ...owner,
    ...(type && { type: change(type) }),
    ...(signatures && { signatures: signatures.map((signature) => mapSignature(signature, change)) }),
  };
}

export function mapSignature(signature: Signature, change: Change): Signature {
  return {
    ...mapGenerics(signature, change),
    parameters: signature.parameters.map((parameter) => mapMember(parameter, change)),
    ...(signature.returns && { returns: change(signature.returns) }),
  };
}

function mapGenerics<T extends { generics?: Generic[] }>(owner: T, change: Change): T {
  const generics = owner.generics?.map((one) => ({
    ...one,
    ...(one.bound && { bound: change(one.bound) }),
    ...(one.default && { default: change(one.default) }),
  }));
  return generics ? { ...owner, generics } : owner;
}
