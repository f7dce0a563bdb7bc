import { LANGUAGES } from "../../languages/index.ts";
import { FOR_REQUIRE, formatSpecifier, REQUIRED, STAR } from "../../languages/typescript/semantics/module-path.ts";
import { genericsText } from "../../languages/typescript/semantics/notation.ts";
import { memberText, signatureText, type TypeStyle, typeText } from "../../model/notation.ts";
import { isSchema } from "../../model/snapshot.ts";
import type { ApiSymbol, Signature } from "../../model/symbol.ts";
import type { Scope } from "../catalog/links.ts";

/** Narrow enough for the column that holds it. */
const WIDTH = 80;

function styleOf(scope: Scope): TypeStyle {
  return { notation: LANGUAGES[scope.stored.language].notation };
}

export function signaturesText(scope: Scope, name: string, signatures: Signature[]): string {
  return signatures.map((signature) => signatureText(name, signature, styleOf(scope), WIDTH)).join("\n\n");
}

/** A symbol as it would be declared. Empty where its name says all. */
export function declarationText(scope: Scope, symbol: ApiSymbol): string {
  const { name, kind, signatures, value } = symbol;
  if (scope.stored.language === "typescript") return typeScriptDeclaration(scope, symbol);
  if (signatures) return signaturesText(scope, kind === "function" ? `def ${name}` : name, signatures);
  const type = symbol.annotation ?? (symbol.type && typeText(symbol.type, styleOf(scope)));
  if (kind === "alias") return type ? `${name} = ${type}` : "";
  if (kind === "constant")
    return type || value ? `${name}${type ? `: ${type}` : ""}${value ? ` = ${value.text}` : ""}` : "";
  return "";
}

function typeScriptDeclaration(scope: Scope, symbol: ApiSymbol): string {
  const { kind, signatures = [], value, construction } = symbol;
  const style = styleOf(scope);
  const name = symbol.declaredName ?? symbol.name;
  const generic = name + genericsText(symbol.generics, style);
  const type = symbol.type && typeText(symbol.type, style);
  if (kind === "function") return signaturesText(scope, `function ${name}`, signatures);
  if (kind === "alias") return type ? `type ${generic} = ${type}` : "";
  if (kind === "constant") return `const ${name}${type ? `: ${type}` : ""}${value ? ` = ${value.text}` : ""}`;
  if (kind !== "class" && kind !== "resource") return symbol.generics ? `interface ${generic}` : "";
  if (construction) return `${construction === "abstract" ? "abstract " : ""}class ${generic}`;
  if (generic.length <= WIDTH / 2) return signaturesText(scope, `new ${generic}`, signatures);
  const each = (symbol.generics ?? []).map((one) => `  ${genericsText([one], style).slice(1, -1)},\n`).join("");
  return [`class ${name}${each && `<\n${each}>`}`, signaturesText(scope, `new ${name}`, signatures)]
    .join("\n\n")
    .trim();
}

/** The fields of a twin, with the types that its source gives them. */
export function fieldsText(scope: Scope, symbol: ApiSymbol): string {
  const fields = (symbol.members ?? []).filter((member) => member.kind === "field");
  if (fields.length && scope.stored.language === "typescript") {
    const head = `${symbol.kind === "object" ? "interface" : "class"} ${symbol.name} {`;
    return [head, ...fields.map((field) => `  ${memberText(field, styleOf(scope))};`), "}"].join("\n");
  }
  const lines = fields.map((field) => `    ${memberText(field, styleOf(scope))}`);
  return lines.length ? [`class ${symbol.name}:`, ...lines].join("\n") : "";
}

/** The line that brings a symbol into scope. A nested class comes with its outer one. Empty where there is none. */
export function importText(scope: Scope, symbol: ApiSymbol): string {
  const { id, name, unexported } = symbol;
  if (unexported || isSchema(scope.stored.language)) return "";
  if (scope.stored.language === "typescript") return moduleImport(symbol);
  const module = id.slice(0, -name.length - 1);
  return module ? `from ${module} import ${name.split(".")[0]}` : `import ${id}`;
}

/** Something inside a namespace comes with that namespace. A global needs no import. */
function moduleImport({ id, kind, declaredName, typeOnly, members, file }: ApiSymbol): string {
  const [module, outer = "", ...inner] = id.split(".");
  const isType =
    file && !inner.length && /^(object|interface|alias)$/.test(kind) && !members?.some((one) => one.static);
  if (module === "globalThis" || outer.startsWith(STAR)) return "";
  const [keyword, from] = [
    isType || typeOnly?.includes(id) ? "import type" : "import",
    JSON.stringify(formatSpecifier(id)),
  ];
  const local = (inner.length === 0 && declaredName) || "imported";
  if (module?.endsWith(FOR_REQUIRE)) return `import ${local} = require(${from});`;
  if (outer === REQUIRED) return `${keyword} ${local} = require(${from});`;
  if (outer === "default") return `${keyword} ${local} from ${from};`;
  const isPlain = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(outer);
  return `${keyword} { ${isPlain ? outer : `${JSON.stringify(formatSpecifier(outer))} as ${local}`} } from ${from};`;
}
