// Every use that a module makes of the package.

import { flag } from "../../model/facts.ts";
import { parentPath } from "../../model/id.ts";
import { moduleAddress, testAddress } from "../address.ts";
import { listAliases, referenceTo } from "../branches.ts";
import type { Expression, Module, Of } from "../form.ts";
import type { ImpliedMethod } from "../frontend.ts";
import { resolveAttribute } from "../resolve/attributes.ts";
import { doubting, type Meaning } from "../resolve/meaning.ts";
import { resolveWholeModule, scopeOfName } from "../resolve/names.ts";
import { callUses } from "./calls.ts";
import { subclassUses } from "./subclasses.ts";
import { type Search, type Site, siteOf } from "./use.ts";
import { supply, supplyDeclared } from "./values.ts";

export function findUses(search: Search, { file, expressions, documents = [] }: Module): void {
  for (const { id, value, line, spelling } of documents) {
    const symbol = search.before.symbols.get(id);
    if (!symbol) continue;
    const [site, at] = [siteOf({ file, line }), [search.before.addressOf(symbol)]];
    search.found({ ...site, written: { kind: "document", value, spelling } }, at, { kind: "name", path: id });
    supply(search, value, referenceTo(symbol), at, { site });
  }
  for (const expression of expressions) {
    switch (expression.kind) {
      case "name":
        // A name that no variable has is that of a star import, or a global.
        nameUses(search, expression, !scopeOfName(expression));
        break;
      case "module":
        moduleUses(search, expression);
        break;
      case "attribute":
        attributeUses(search, expression);
        break;
      case "call":
        callUses(search, expression);
        wholeUses(search, expression, search.meaningsOf(expression.callee));
        impliedUses(search, expression, expression.callee, "call");
        break;
      case "element": {
        const { of, looped, awaited } = expression;
        impliedUses(search, expression, of, !looped ? "get" : awaited ? "asyncLoop" : "loop");
        break;
      }
      case "entered":
        impliedUses(search, expression, expression.of, expression.awaited ? "asyncEnter" : "enter");
        break;
      case "class":
        subclassUses(search, expression);
        break;
      case "instance":
        for (const meaning of expression.typeArguments ? search.meaningsOf(expression.of) : [])
          if (meaning.kind === "symbol")
            search.found(siteOf(expression, meaning.doubted), [search.before.addressOf(meaning.symbol)], {
              kind: "instantiate",
              typeArguments: expression.typeArguments?.length ?? 0,
            });
        break;
      case "typed":
        supplyDeclared(search, expression.value, expression.type, siteOf(expression));
        break;
      default:
    }
  }
}

function nameUses(
  search: Search,
  expression: Expression,
  isSpelled: boolean,
  meanings: Meaning[] = search.meaningsOf(expression),
): void {
  const { role } = expression;
  for (const meaning of meanings) {
    const site: Site = { ...siteOf(expression, meaning.doubted), written: { kind: "name", expression } };
    if (meaning.kind === "namespace" && isSpelled) {
      search.found(site, [meaning.path], { kind: "name", path: meaning.path, spelled: true, role });
      if (role === "import" && expression.kind !== "module")
        search.found(site, [moduleAddress(meaning.path)], { kind: "load", path: meaning.path });
    }
    if (meaning.kind !== "symbol") continue;
    const at = [search.before.addressOf(meaning.symbol)];
    search.found(site, at, { kind: "name", path: meaning.path, spelled: flag(isSpelled), role });
    if (role === "tested") search.found(site, at.map(testAddress), { kind: "test" });
  }
}

function moduleUses(search: Search, expression: Of<"module">): void {
  nameUses(search, expression, true);
  const { whole, required } = expression;
  for (const meaning of whole ? search.meaningsOf(expression) : [])
    if (meaning.kind === "namespace")
      search.found(siteOf(expression), [moduleAddress(meaning.path)], { kind: "load", path: meaning.path, required });
}

/** A line uses what a CommonJS module is as a whole where it calls that, or takes from it what is no export. */
function wholeUses(search: Search, expression: Expression, modules: Meaning[], name?: string): void {
  for (const module of modules) {
    const isExport =
      name !== undefined &&
      module.kind === "namespace" &&
      [search.before, search.after].some(
        ({ symbols, namespaces }) => symbols.has(`${module.path}.${name}`) || namespaces.has(`${module.path}.${name}`),
      );
    if (module.kind === "namespace" && !isExport)
      nameUses(search, expression, true, doubting(resolveWholeModule(search, module) ?? [], module.doubted));
  }
}

/** Some methods run without their being named. */
function impliedUses(search: Search, expression: Expression, object: Expression, method: ImpliedMethod): void {
  const name = search.usage.impliedMethods?.[method];
  if (!name) return;
  for (const { at, member, doubted } of resolveAttribute(search, search.meaningsOf(object), name).reaches)
    if (member) search.found(siteOf(expression, doubted), at, { kind: "read", member });
}

function attributeUses(search: Search, expression: Of<"attribute">): void {
  const { role, next, assigned } = expression;
  const objects = search.meaningsOf(expression.object);
  const { meanings, reaches } = resolveAttribute(search, objects, expression.name, expression.indexed);
  const isSpelled = meanings.some(
    (one) =>
      "path" in one &&
      objects.some(
        (object) => (object.kind === "namespace" || object.kind === "symbol") && object.path === parentPath(one.path),
      ),
  );
  nameUses(search, expression, isSpelled, meanings);
  wholeUses(search, expression, objects, expression.name);
  if (expression.indexed) impliedUses(search, expression, expression.object, assigned ? "set" : "get");
  for (const { at, member, onClass, inherited, doubted } of reaches) {
    const site = siteOf(expression, doubted);
    const named: Site = { ...site, written: { kind: "name", expression } };
    if (!member) search.found(site, at, { kind: "stray" });
    else if (assigned) {
      search.found(named, at, { kind: "write", inherited });
      supply(search, assigned, member.type, at, { site });
    } else {
      search.found(named, at, { kind: "read", member, role, next, onClass, inherited });
      search.found(site, listAliases(search.before, member.type), { kind: "receive", role });
      if (role === "tested" && member.kind === "enum-value") nameUses(search, { ...expression, role }, false, objects);
    }
  }
}
