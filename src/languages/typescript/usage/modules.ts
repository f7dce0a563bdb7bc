// Imports and exports.
import type { ExportAllDeclaration, ExportNamedDeclaration, ImportDeclaration, Node, StringLiteral } from "oxc-parser";
import { add, bind, inRole, unknown, variableIn } from "../../../impact/draft.ts";
import type { Expression, ImportStatement } from "../../../impact/form.ts";
import { flag } from "../../../model/facts.ts";
import { keyOf, type ScriptPlace, spell } from "./place.ts";

function readSource(
  place: ScriptPlace,
  source: StringLiteral,
  whole: boolean,
  statement?: ImportStatement,
): Expression {
  return inRole(
    "import",
    add(place, place.lineOf(source), {
      kind: "module",
      specifier: source.value,
      whole: flag(whole),
      spelling: spell(source),
      statement,
    }),
  );
}

function taken(place: ScriptPlace, object: Expression, node: Node, name = keyOf(node, false) ?? ""): Expression {
  return inRole("import", add(place, place.lineOf(node), { kind: "attribute", object, name }));
}

export function exportAs(place: ScriptPlace, name: string, value: Expression): void {
  variableIn(place.module.exports.variables, name).bindings.push({ value, until: Infinity });
}

export function importing(place: ScriptPlace, { source, specifiers, start, end }: ImportDeclaration): void {
  const items = specifiers.map((one) => ({ start: one.start, end: one.end }));
  const module = readSource(
    place,
    source,
    specifiers.every(({ type }) => type === "ImportNamespaceSpecifier"),
    { start, end, items },
  );
  for (const one of specifiers) {
    const [node, name] = one.type === "ImportSpecifier" ? [one.imported] : [one, "default"];
    const value = one.type === "ImportNamespaceSpecifier" ? module : taken(place, module, node, name);
    if (one.type === "ImportSpecifier")
      value.spelling = spell(one.imported, one.imported.start === one.local.start ? "import" : undefined);
    bind(place, one.local.name, value, undefined);
  }
}

export function exporting(place: ScriptPlace, node: ExportNamedDeclaration | ExportAllDeclaration): void {
  if (node.type === "ExportAllDeclaration") {
    const module = readSource(place, node.source, true);
    if (node.exported) exportAs(place, keyOf(node.exported, false) ?? "", module);
    else place.module.exports.stars.push(module);
    return;
  }
  const { scope } = place;
  const own = (name: string, at: Node): Expression =>
    inRole("import", add(place, place.lineOf(at), { kind: "name", name, scope }));
  const module = node.source && readSource(place, node.source, false);
  for (const { local, exported } of node.specifiers) {
    const value = module ? taken(place, module, local) : own(keyOf(local, false) ?? "", local);
    if (module) value.spelling = spell(local, local.start === exported.start ? "import" : undefined);
    exportAs(place, keyOf(exported, false) ?? "", value);
  }
  const known = scope.variables.size;
  place.read(place, node.declaration);
  // What a namespace exports, the file does not.
  if (scope.parent) return;
  for (const [name, variable] of [...scope.variables].slice(known)) place.module.exports.variables.set(name, variable);
}

export function moduleNamed(place: ScriptPlace, name: Expression, required?: true): Expression {
  if (name.kind !== "literal" || typeof name.value !== "string") return unknown(place, name.line);
  return inRole("import", add(place, name.line, { kind: "module", specifier: name.value, whole: true, required }));
}
