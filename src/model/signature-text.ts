import { typeScriptMember, typeScriptSignature } from "../languages/typescript/semantics/notation.ts";
import type { Language } from "./snapshot.ts";
import type { Member, Signature } from "./symbol.ts";
import { type TypeStyle, typeText } from "./type-text.ts";

/** A parameter or field as it would be declared: `limit: int = 10`. */
export function memberText(member: Member, style: TypeStyle): string {
  if (style.language === "typescript") return typeScriptMember(member, style);
  const stars = restMark(member, style.language);
  const type = member.annotation ?? (member.type && typeText(member.type, style));
  const value = member.value ? `${type ? " = " : "="}${member.value.text}` : "";
  return `${stars}${member.name}${type ? `: ${type}` : ""}${value}`;
}

/** A signature as it would be declared, on one line where it fits in `width` and else one parameter a line. */
export function signatureText(name: string, signature: Signature, style: TypeStyle, width = 88): string {
  if (style.language === "typescript") return typeScriptSignature(name, signature, style, width);
  const parts = signature.parameters.flatMap((parameter, index, all) => {
    const previous = all[index - 1]?.passing;
    const opensKeywords = parameter.passing === "keyword" && previous !== "keyword" && previous !== "rest";
    const endsPositions = parameter.passing === "position" && all[index + 1]?.passing !== "position";
    return [...(opensKeywords ? ["*"] : []), memberText(parameter, style), ...(endsPositions ? ["/"] : [])];
  });
  const returns = signature.returnsAnnotation ?? (signature.returns && typeText(signature.returns, style));
  const head = `${signature.async || signature.asyncGenerator ? "async " : ""}${name}(`;
  const tail = `)${returns ? ` -> ${returns}` : ""}`;
  const line = `${head}${parts.join(", ")}${tail}`;
  return line.length <= width || !parts.length
    ? line
    : `${head}\n${parts.map((part) => `    ${part},\n`).join("")}${tail}`;
}

/** What stands before the name of a parameter that takes the remaining arguments. */
export function restMark({ passing }: Member, language: Language): string {
  if (passing === "rest") return language === "typescript" ? "..." : "*";
  return passing === "rest-keywords" ? "**" : "";
}
