import { idParts } from "../../../model/id.ts";
import { memberText, typeText } from "../../../model/notation.ts";
import { union } from "../../../model/type.ts";
import { declareOverloads, type Pages, WIDTH } from "../../../site/language.ts";
import { TOKEN_PAGES } from "../../pulumi/pages.ts";
import type { TypeScriptSymbol } from "../model.ts";
import { FOR_REQUIRE, formatSpecifier, REQUIRED, STAR } from "../semantics/module-path.ts";
import { genericsText, TYPESCRIPT_NOTATION as notation } from "../semantics/notation.ts";
import { builtInUrl, inventoryRole } from "./links.ts";

export const TYPESCRIPT_PAGES: Pages = {
  ...TOKEN_PAGES,
  // An id starts with an import path. Its scope is in the folder's name already, and its slashes read as dots.
  shortenId: (id) => id.replace(/^@[^/]+\//, "").replace(/(?<=\w)[/~](?=\w)/g, "."),
  code: {
    builtInUrl,
    inventoryRole,
    grammar: "typescript",
    runtime: "Node",
    installCommand: (name, version) => ["npm", "install", `${name}@${version}`],
    importLine,
    declareSymbol,
    declareMethod: ({ name, signatures = [] }) => declareOverloads(name, signatures, notation),
    declareFields({ kind, name }, fields) {
      const lines = fields.map((field) => `  ${memberText(field, { notation })};`);
      return [`${kind === "object" ? "interface" : "class"} ${name} {`, ...lines, "}"].join("\n");
    },
    titles: { fields: "Properties", bases: "Extends" },
    // Types leave out the `undefined` of an optional field.
    mayBeMissing: (field) => !field.required && !field.static && field.name[0] !== "[",
    isInternal: ({ name }) => name[0] === "_",
    // A type guard names its parameter, which its type does not.
    spellResult: (signatures) =>
      union(signatures.flatMap(({ returns }) => returns ?? [])).kind === "opaque"
        ? signatures[0]?.returnsAnnotation
        : undefined,
  },
};

function declareSymbol(symbol: TypeScriptSymbol): string {
  const { kind, signatures = [], value, construction } = symbol;
  const style = { notation };
  const name = symbol.declaredName ?? symbol.name;
  const generic = name + genericsText(symbol.generics, style);
  const type = symbol.type && typeText(symbol.type, style);
  if (kind === "function") return declareOverloads(`function ${name}`, signatures, notation);
  if (kind === "alias") return type ? `type ${generic} = ${type}` : "";
  if (kind === "constant") return `const ${name}${type ? `: ${type}` : ""}${value ? ` = ${value.text}` : ""}`;
  if (kind !== "class" && kind !== "resource") return symbol.generics ? `interface ${generic}` : "";
  if (construction) return `${construction === "abstract" ? "abstract " : ""}class ${generic}`;
  if (generic.length <= WIDTH / 2) return declareOverloads(`new ${generic}`, signatures, notation);
  const each = (symbol.generics ?? []).map((one) => `  ${genericsText([one], style).slice(1, -1)},\n`).join("");
  return [`class ${name}${each && `<\n${each}>`}`, declareOverloads(`new ${name}`, signatures, notation)]
    .join("\n\n")
    .trim();
}

/** Something inside a namespace comes with that namespace. A global needs no import. */
function importLine({ id, kind, declaredName, typeOnly, members, file }: TypeScriptSymbol): string {
  const [module, outer = "", ...inner] = idParts(id);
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
