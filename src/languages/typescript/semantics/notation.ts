// Types, members and signatures as TypeScript spells them.

import { lastPart } from "../../../model/id.ts";
import { type Notation, type TypePiece, type TypeStyle, typeText } from "../../../model/notation.ts";
import type { Generic, Member, Signature } from "../../../model/symbol.ts";
import { isPrimitive, type Type } from "../../../model/type.ts";
import { isBuiltIn } from "./built-in-types.ts";

export const TYPESCRIPT_NOTATION: Notation = {
  typePieces: typeScriptPieces,
  memberText: typeScriptMember,
  signatureText: typeScriptSignature,
  restMark: ({ passing }) => (passing === "rest" ? "..." : ""),
  markRequired: (text, { name, signatures, required }) => (signatures && !required ? text.replace(name, "$&?") : text),
  genericsText,
  dependencyText: ({ name, range, condition }) => `${name}${range && `@${range}`}${condition ? ` (${condition})` : ""}`,
};

function typeScriptPieces(type: Type, style: TypeStyle): TypePiece[] {
  const of = (inner: Type): TypePiece[] => typeScriptPieces(inner, style);
  const around = (open: string, pieces: TypePiece[], close: string): TypePiece[] => [
    { text: open },
    ...pieces,
    { text: close },
  ];
  const joined = (lists: TypePiece[][], separator: string): TypePiece[] =>
    lists.flatMap((pieces, index) => (index ? [{ text: separator }, ...pieces] : pieces));
  const within = (inner: Type, tightness: number): TypePiece[] =>
    tightnessOf(inner) < tightness ? around("(", of(inner), ")") : of(inner);
  switch (type.kind) {
    case "primitive":
      return [{ text: type.name === "integer" ? "number" : type.name === "bytes" ? "Uint8Array" : type.name }];
    case "literal":
      return [{ text: JSON.stringify(type.value) }];
    case "reference": {
      const given = type.arguments ?? [];
      if (type.id === "tuple") return around("[", joined(given.map(of), ", "), "]");
      if (type.id === "&")
        return joined(
          given.map((part) => within(part, 2)),
          " & ",
        );
      const written = style.nameOf?.(type.id) ?? lastPart(type.id);
      const name = { text: written.replace(/^~([^~]+).*/, "$1"), id: type.id };
      return given.length ? [name, ...around("<", joined(given.map(of), ", "), ">")] : [name];
    }
    case "list":
      return around(type.container || style.plain ? "" : "readonly ", within(type.item, 4), "[]");
    case "map":
      return around("Record<", joined([of(type.key), of(type.value)], ", "), ">");
    case "union": {
      const lateness = (option: Type): number =>
        isBuiltIn(option, "undefined") ? 2 : Number(isPrimitive(option, "null"));
      const options = type.options.toSorted((a, b) => lateness(a) - lateness(b));
      return joined(
        options.map((option) => within(option, 1)),
        " | ",
      );
    }
    case "object": {
      const members = type.members.map((one) => [
        { text: formatHead(one) },
        ...(one.type ? [{ text: ": " }, ...of(one.type)] : []),
      ]);
      return members.length ? around("{ ", joined(members, "; "), " }") : [{ text: "{}" }];
    }
    case "function": {
      const parameters = (type.parameters ?? []).map((one, at) => [
        { text: `${type.labels?.[at] ?? `arg${at}`}: ` },
        ...of(one),
      ]);
      return [...around("(", joined(parameters, ", "), ") => "), ...of(type.returns)];
    }
    case "variable":
      return [{ text: type.name }];
    case "opaque": {
      // An operand at the start, or after `keyof`, binds more tightly than a union does.
      const tightness = /^%0[[.?]/.test(type.text)
        ? 4
        : /^(keyof|%0 extends)/.test(type.text)
          ? 1 + Number(type.text[0] === "k") * 2
          : 0;
      return type.text.split(/%(\d+)/).flatMap((text, index) => {
        const part = index % 2 ? type.parts?.[Number(text)] : undefined;
        return part ? within(part, text === "0" ? tightness : 0) : [{ text: index % 2 ? `%${text}` : text }];
      });
    }
  }
}

/** How tightly a type holds together, which decides where it needs parentheses. */
function tightnessOf(type: Type): number {
  if (type.kind === "function") return 0;
  if (type.kind === "union") return 1;
  if (type.kind === "list") return type.container ? 4 : 3;
  if (type.kind !== "opaque") return isBuiltIn(type, "&") ? 2 : 4;
  return /^(%0 extends|(abstract )?new) /.test(type.text) ? 0 : /^\w+ /.test(type.text) ? 3 : 4;
}

function formatHead({ name, kind, passing, required, readonly, value }: Member): string {
  if (passing === "rest") return `...${name}`;
  const key = /^([\p{ID_Continue}$]+|[[(].*|static .*)$/u.test(name) ? name : JSON.stringify(name);
  const optional = !required && kind !== "enum-value" && !/^(\[key:|\()/.test(name) && !(kind === "parameter" && value);
  return `${readonly ? "readonly " : ""}${key}${optional ? "?" : ""}`;
}

function typeScriptMember(member: Member, style: TypeStyle): string {
  const type = member.annotation ?? (member.type && typeText(member.type, style));
  return `${formatHead(member)}${type ? `: ${type}` : ""}${member.value ? ` = ${member.value.text}` : ""}`;
}

/** `<T extends object = {}>`, or nothing. */
export function genericsText(generics: Generic[] | undefined, style: TypeStyle): string {
  const each = generics?.map(
    (one) =>
      `${one.name}${one.bound ? ` extends ${typeText(one.bound, style)}` : ""}${one.default ? ` = ${typeText(one.default, style)}` : ""}`,
  );
  return each?.length ? `<${each.join(", ")}>` : "";
}

function typeScriptSignature(name: string, signature: Signature, style: TypeStyle, width: number): string {
  const parts = signature.parameters.map((parameter) => typeScriptMember(parameter, style));
  const returns = signature.returnsAnnotation ?? (signature.returns && typeText(signature.returns, style));
  const head = `${signature.async ? "async " : ""}${name}${genericsText(signature.generics, style)}(`;
  const tail = `)${returns ? `: ${returns}` : ""}`;
  const line = `${head}${parts.join(", ")}${tail}`;
  return line.length <= width || !parts.length
    ? line
    : `${head}\n${parts.map((part) => `  ${part},\n`).join("")}${tail}`;
}
