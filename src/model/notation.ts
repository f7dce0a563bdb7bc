import type { Dependency, Peer } from "./snapshot.ts";
import type { Generic, Member, Signature } from "./symbol.ts";
import type { Type } from "./type.ts";

/** How a language writes types, members and signatures. */
export interface Notation {
  typePieces(type: Type, style: TypeStyle): TypePiece[];
  memberText(member: Member, style: TypeStyle): string;
  signatureText(name: string, signature: Signature, style: TypeStyle, width: number): string;
  /** What stands before the name of a parameter that takes the remaining arguments. */
  restMark(member: Member): string;
  /** A class with its bases. By default `Cart extends Priced`. */
  classText?(name: string, bases: string[]): string;
  /** A member's declaration, made to show whether it is required. By default, it does so already. */
  markRequired?(text: string, member: Member): string;
  /** By default, their names. */
  genericsText?(generics: Generic[], style: TypeStyle): string;
  /** As a package would declare it. By default, its name and its range. */
  dependencyText?(need: Dependency): string;
}

/** A piece of a written type. `id` is set on a type's name, so that a page can link it. */
export interface TypePiece {
  text: string;
  id?: string;
}

export interface TypeStyle {
  notation: Notation;
  /** How to name a referenced type. By default, the last part of its id. */
  nameOf?: (id: string) => string;
  /** Write every sequence as `list` and every mapping as `dict`, for readers who only ask what goes in. */
  plain?: boolean;
}

export function typeText(type: Type, style: TypeStyle): string {
  return style.notation
    .typePieces(type, style)
    .map((piece) => piece.text)
    .join("");
}

/** A parameter or field as it would be declared: `limit: int = 10`. */
export function memberText(member: Member, style: TypeStyle): string {
  return style.notation.memberText(member, style);
}

/** A signature as it would be declared, on one line where it fits in `width` and else one parameter a line. */
export function signatureText(name: string, signature: Signature, style: TypeStyle, width = 88): string {
  return style.notation.signatureText(name, signature, style, width);
}

/** Requirements, one a line. */
export function dependencyText(needs: Dependency[], notation: Notation): string {
  return needs.map((need) => notation.dependencyText?.(need) ?? `${need.name} ${need.range}`.trim()).join("\n");
}

export function peerText({ name, range, optional }: Peer, notation: Notation): string {
  return dependencyText([{ name, range, condition: optional && "optional" }], notation);
}
