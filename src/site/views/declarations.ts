import { memberText, signatureText } from "../../model/signature-text.ts";
import { isSchema } from "../../model/snapshot.ts";
import type { ApiSymbol, Signature } from "../../model/symbol.ts";
import { type TypeStyle, typeText } from "../../model/type-text.ts";
import type { Scope } from "../catalog/links.ts";

/** Narrow enough for the column that holds it. */
const WIDTH = 80;

function styleOf(scope: Scope): TypeStyle {
  return { language: scope.stored.language };
}

export function signaturesText(scope: Scope, name: string, signatures: Signature[]): string {
  return signatures.map((signature) => signatureText(name, signature, styleOf(scope), WIDTH)).join("\n\n");
}

/** A symbol as it would be declared. Empty where its name says all. */
export function declarationText(scope: Scope, symbol: ApiSymbol): string {
  const { name, kind, signatures, value } = symbol;
  if (signatures) return signaturesText(scope, kind === "function" ? `def ${name}` : name, signatures);
  const type = symbol.annotation ?? (symbol.type && typeText(symbol.type, styleOf(scope)));
  if (kind === "alias") return type ? `${name} = ${type}` : "";
  if (kind === "constant")
    return type || value ? `${name}${type ? `: ${type}` : ""}${value ? ` = ${value.text}` : ""}` : "";
  return "";
}

/** The fields of a twin, with the types that its source gives them. */
export function fieldsText(scope: Scope, symbol: ApiSymbol): string {
  const fields = (symbol.members ?? []).filter((member) => member.kind === "field");
  const lines = fields.map((field) => `    ${memberText(field, styleOf(scope))}`);
  return lines.length ? [`class ${symbol.name}:`, ...lines].join("\n") : "";
}

/** The line that brings a symbol into scope. A nested class comes with its outer one. Empty where there is none. */
export function importText(scope: Scope, { id, name, unexported }: ApiSymbol): string {
  if (unexported || isSchema(scope.stored.language)) return "";
  const module = id.slice(0, -name.length - 1);
  return module ? `from ${module} import ${name.split(".")[0]}` : `import ${id}`;
}
