// Edits where a symbol has another name, or another module.

import { listPaths, moduleNotice } from "../../compare/paths.ts";
import { splitPath } from "../../model/id.ts";
import type { Expression, Of } from "../form.ts";
import type { Edit } from "../hit.ts";
import { scopeOfName } from "../resolve/names.ts";
import type { Meeting } from "../search.ts";
import { type Fixer, respell, WORD } from "./fixer.ts";
import type { Move } from "./imports.ts";

interface Fix {
  edits: Edit[];
  /** The uses that work again. */
  covers: Meeting[];
  /** Present where the edits hold only together with a change to the import's module. */
  move?: Move;
}

/** `all` are the uses of the same change in the whole project. */
export function fixSymbol(fixer: Fixer, meeting: Meeting, expression: Expression, all: Meeting[]): Fix | undefined {
  const { use, change } = meeting;
  const symbol = fixer.after.symbols.get(change.successor ?? "");
  if (!change.certain || !symbol || use.kind !== "name" || !use.spelled || expression.kind !== "attribute")
    return undefined;
  const paths = [change.successor ?? "", ...listPaths(symbol)]
    .filter((path) => moduleNotice(fixer.after.snapshot, path) === undefined)
    .map(splitPath);
  const [oldNamespace] = splitPath(use.path);
  const [namespace, name] = paths.find(([parent]) => parent === oldNamespace) ?? paths[0] ?? [];
  if (namespace === undefined || name === undefined || !WORD.test(name)) return undefined;
  if (namespace !== oldNamespace && isCopyOf(fixer, namespace, oldNamespace)) return undefined;
  const { object, file, spelling } = expression;
  if (object.kind === "module" && object.statement) {
    const fix = renameImported(fixer, meeting, expression, name, all);
    if (!fix || namespace === oldNamespace) return fix?.edits.length ? fix : undefined;
    const specifier = fixer.usage.modules?.spellSpecifier(namespace);
    return spelling && specifier ? { ...fix, move: { ...fix, module: object, at: spelling, specifier } } : undefined;
  }
  const edits =
    namespace === oldNamespace
      ? respell(fixer, file, spelling, expression.name, name)
      : shortenPath(fixer, expression, paths);
  const variable = listVariableUses(fixer, expression, all);
  return edits && { edits, covers: [meeting, ...variable] };
}

/** A module with classes of its own under the other's names keeps an older API, whose objects do not mix with the new. */
function isCopyOf({ after: { symbols } }: Fixer, namespace: string, other: string): boolean {
  return [...symbols].some(([path, symbol]) => {
    const [parent, name] = splitPath(path);
    return parent === namespace && symbol.kind === "class" && (symbols.get(`${other}.${name}`) ?? symbol) !== symbol;
  });
}

/** `shop.cart.Item` can become `shop.Item` with no other import. */
function shortenPath(fixer: Fixer, { object, file, spelling }: Of<"attribute">, paths: string[][]): Edit[] | undefined {
  for (let outer = object; spelling && !spelling.shared; outer = outer.object) {
    const [meaning, ...others] = fixer.meaningsOf(outer);
    const [, name] = paths.find(([parent]) => meaning?.kind === "namespace" && meaning.path === parent) ?? [];
    const between = outer.spelling && fixer.codeOf(file).slice(outer.spelling.end, spelling.end);
    if (name && !others.length && outer.spelling && /^[\w$.]+$/.test(between ?? ""))
      return [{ path: file, start: outer.spelling.end, end: spelling.end, text: `.${name}` }];
    if (outer.kind !== "attribute") break;
  }
  return undefined;
}

/** The variable takes the new name too, where nothing else can tell. Otherwise the import keeps the old one as an alias. */
function renameImported(
  fixer: Fixer,
  meeting: Meeting,
  imported: Of<"attribute">,
  name: string,
  all: Meeting[],
): Fix | undefined {
  const { file, spelling, name: old } = imported;
  const covers = [meeting, ...listVariableUses(fixer, imported, all)];
  if (name === old) return { edits: [], covers };
  const names = fixer.project
    .moduleAt(file)
    .expressions.filter((one) => one.kind === "name" && one.name === old && listValues(one).includes(imported));
  const words = fixer.codeOf(file).match(/["']?[\w$]+/g) ?? [];
  const isTakenByOthers = all.some(
    ({ use, site }) => use.kind === "name" && !use.spelled && site.written?.kind === "name" && isTaking(site.written),
  );
  const isFree =
    spelling?.shared === "import" &&
    !isTakenByOthers &&
    !fixer.isEmbedded(file) &&
    !fixer.usage.modules?.reexporting?.test(file) &&
    !words.some((word) => word === name || word === `"${old}` || word === `'${old}`) &&
    // Each time the word is written, it is one of those.
    words.filter((word) => word === old).length === names.length + 1 &&
    names.every((one) => one.spelling && !one.spelling.shared && one.kind === "name" && listValues(one).length === 1);
  const edits = isFree
    ? [{ ...spelling, shared: undefined }, ...names.map((one) => one.spelling)].flatMap(
        (one) => respell(fixer, file, one, old, name) ?? [],
      )
    : respell(fixer, file, spelling, old, name);
  return edits && { edits, covers };
}

/** It takes the name from another of the user's modules. */
function isTaking({ expression }: { expression: Expression }): boolean {
  return expression.kind !== "name" || !scopeOfName(expression);
}

/** The uses that reach a symbol through the variable that `source` is assigned to. */
function listVariableUses(fixer: Fixer, source: Expression, all: Meeting[]): Meeting[] {
  const leadsThere = (expression: Expression, depth: number): boolean => {
    if (expression === source) return true;
    if (depth > 8) return false;
    const values = expression.kind === "name" ? listValues(expression) : listExported(fixer, expression);
    return values.length > 0 && values.every((value) => leadsThere(value, depth + 1));
  };
  return all.filter(({ site: { written } }) => written?.kind === "name" && leadsThere(written.expression, 0));
}

function listValues(name: Of<"name">): Expression[] {
  const bindings = scopeOfName(name)?.variables.get(name.name)?.bindings ?? [];
  return bindings.flatMap(({ value, narrows }) => (narrows ? [] : value));
}

function listExported(fixer: Fixer, expression: Expression): Expression[] {
  if (expression.kind !== "attribute") return [];
  return fixer.meaningsOf(expression.object).flatMap((one) => {
    const exports = one.kind === "module" && one.file ? fixer.project.moduleAt(one.file).exports : undefined;
    return exports?.variables.get(expression.name)?.bindings.map(({ value }) => value) ?? [];
  });
}
