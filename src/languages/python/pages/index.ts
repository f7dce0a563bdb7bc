import { firstPart, idParts } from "../../../model/id.ts";
import { memberText, typeText } from "../../../model/notation.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { declareOverloads, type Pages } from "../../../site/language.ts";
import { TOKEN_PAGES } from "../../pulumi/pages.ts";
import { DECLARED_NOTATION as notation } from "../semantics/notation.ts";
import { builtInUrl, inventoryRole } from "./links.ts";

export const PYTHON_PAGES: Pages = {
  ...TOKEN_PAGES,
  kindOf: ({ kind }) => (kind === "interface" ? { id: kind, one: "protocol", many: "Protocols" } : undefined),
  code: {
    builtInUrl,
    inventoryRole,
    grammar: "python",
    runtime: "Python",
    installCommand: (name, version) => ["pip", "install", `${name}==${version}`],
    importLine,
    declareSymbol,
    declareMethod: ({ name, signatures = [] }) => declareOverloads(`def ${name}`, signatures, notation),
    declareFields: ({ name }, fields) =>
      [`class ${name}:`, ...fields.map((field) => `    ${memberText(field, { notation })}`)].join("\n"),
    passingMarks: { keyword: "keyword only", position: "positional only" },
    moduleOfFile: (file) => file.replace(/(?:\/__init__)?\.\w+$/, "").replaceAll("/", "."),
    emptyDefault: "None",
    impliedPrefix: /^(typing|collections\.abc)\./,
    outline: { constructorName: "__init__", exportsFile: (module) => `${idParts(module).join("/")}/__init__.py` },
  },
};

/** A nested class comes with its outer one. */
function importLine({ id, name }: ApiSymbol): string {
  const module = id.slice(0, -name.length - 1);
  return module ? `from ${module} import ${firstPart(name)}` : `import ${id}`;
}

function declareSymbol(symbol: ApiSymbol): string {
  const { name, kind, value } = symbol;
  // A generator's reader leaves out the `None` that each optional input has.
  const withDefault = (one: Member): Member =>
    one.required || one.value || one.passing?.startsWith("rest") ? one : { ...one, value: { text: "None" } };
  const signatures = symbol.signatures?.map((one) =>
    symbol.twin ? { ...one, parameters: one.parameters.map(withDefault) } : one,
  );
  if (signatures) return declareOverloads(kind === "function" ? `def ${name}` : name, signatures, notation);
  const type = symbol.annotation ?? (symbol.type && typeText(symbol.type, { notation }));
  if (kind === "alias") return type ? `${name} = ${type}` : "";
  if (kind !== "constant" || !(type || value)) return "";
  return `${name}${type ? `: ${type}` : ""}${value ? ` = ${value.text}` : ""}`;
}
