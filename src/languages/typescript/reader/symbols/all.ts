// The public symbols, and the unexported ones that they reach.

import { nonEmpty, withoutUndefined } from "../../../../model/facts.ts";
import { checkChain } from "../../../../model/limits.ts";
import { perObject } from "../../../../model/memoized.ts";
import { byText, distinct, groupBy } from "../../../../model/order.ts";
import { mapSymbol } from "../../../../model/symbol-types.ts";
import { listParts, mapType, type Type } from "../../../../model/type.ts";
import type { TypeScriptSymbol } from "../../model.ts";
import { builtIn } from "../../semantics/built-in-types.ts";
import { moduleId, STAR } from "../../semantics/module-path.ts";
import { findOwner } from "../dependencies.ts";
import type { Program } from "../names/program.ts";
import { hasValue } from "../names/resolve.ts";
import type { Entity } from "../names/scope.ts";
import type { Path, Surface } from "../names/surface.ts";
import type { Context } from "./context.ts";
import { inheritDocs } from "./inherited-docs.ts";
import { readSignature } from "./signatures.ts";
import { collectFacts } from "./symbol.ts";
import { readType } from "./types.ts";

/** What reading needs besides the files. `want` is told of each module that is not loaded and that the API is built on. */
export interface Helpers extends Pick<Context, "parse" | "ask"> {
  want(specifier: string, importer: string): void;
}

export function collectSymbols(
  program: Program,
  surface: Surface,
  root: string,
  { parse, ask, want }: Helpers,
): Map<string, TypeScriptSymbol> {
  const foreign = new Map<string, Parameters<Helpers["want"]>>();
  for (const [, target] of surface.foreign) if (!target.entity && target.from) want(target.from, target.importer ?? "");
  const ids = new Map([...surface.paths].map(([entity, paths]) => [entity, paths[0]?.id ?? ""]));
  const entities = new Map([...ids].map(([entity, id]) => [id, entity]));
  const read = new Map<string, TypeScriptSymbol | undefined>();
  let depth = 0;
  const context: Context = {
    program,
    parse,
    ask,
    noteForeign: (id, ...module) => void foreign.set(id, module),
    want(type) {
      const module = type.kind === "reference" ? foreign.get(type.id) : undefined;
      if (module) want(...module);
    },
    typeOf: readType,
    signatureOf: readSignature,
    idOf(entity) {
      const id = ids.get(entity) ?? `~${ids.size}`;
      ids.set(entity, id);
      entities.set(id, entity);
      return id;
    },
    symbolAt(id) {
      const entity = entities.get(id);
      if (entity && !read.has(id)) {
        read.set(id, undefined);
        checkChain(++depth, "base types", entity.declarations[0]?.scope.source.path ?? "");
        read.set(
          id,
          withoutUndefined({
            ...collectFacts(context, entity),
            ...pathFacts(entity, id, surface.paths.get(entity), root),
          }),
        );
        depth--;
      }
      return read.get(id);
    },
  };
  const symbols = settle(context, [...entities.keys()].sort(byText));
  for (const symbol of collectReexports(surface, root)) if (!symbols.has(symbol.id)) symbols.set(symbol.id, symbol);
  inheritDocs(symbols);
  return symbols;
}

/** A name from another package is one symbol, however many modules pass it on. Each `export *` is its module's own. */
function collectReexports({ foreign }: Surface, root: string): TypeScriptSymbol[] {
  const all = foreign.flatMap(([path, target]) =>
    target.entity ? [] : { path, to: [...(target.from ? [moduleId(target.from)] : []), ...target.path].join(".") },
  );
  const rank = ({ path }: (typeof all)[number]): number => (path.namespace === root ? 0 : path.id.length);
  const sorted = all.sort((a, b) => rank(a) - rank(b) || byText(a.path.id, b.path.id));
  const groups = groupBy(sorted, ({ path, to }) => (path.id.includes(STAR) ? path.id : `${placeOf(path).name} ${to}`));
  return [...groups.values()].map(([{ path, to }, ...others]) =>
    withoutUndefined<TypeScriptSymbol>({
      ...placeOf(path),
      kind: "alias",
      type: builtIn(to),
      aliases: nonEmpty(distinct(others.map((other) => other.path.id).filter((id) => id !== path.id)).sort(byText)),
    }),
  );
}

function placeOf({ id, namespace }: Path): Pick<TypeScriptSymbol, "id" | "name" | "namespace"> {
  return { id, name: id.slice(namespace.length + 1), namespace };
}

function pathFacts(
  entity: Entity,
  id: string,
  paths: Path[] | undefined,
  root: string,
): Omit<TypeScriptSymbol, "kind"> {
  // Bundlers tell equal names apart by a suffix, which changes from build to build.
  const name = entity.name.replace(/(?<=.)(\$\d+|_\d)$/, "");
  const [main, ...others] = paths ?? [];
  if (!main) return { id, name, namespace: root, unexported: true, aliases: undefined, typeOnly: undefined };
  const typeOnly = [main, ...others].filter((path) => path.typeOnly && hasValue(entity));
  return {
    ...placeOf(main),
    declaredName: id.endsWith(".default") && /^(?!_?default)/.test(name) ? name : undefined,
    aliases: nonEmpty(distinct(others.map((path) => path.id)).sort(byText)),
    typeOnly: nonEmpty(typeOnly.map((path) => path.id).sort(byText)),
  };
}

/** Aliases that each name the next twice double with each step, so past these an alias keeps its name. */
const MOST_WRITTEN = { depth: 50, parts: 10_000 };

const partsIn = perObject((type: Type): number => listParts(type).reduce((sum, part) => sum + partsIn(part), 1));

/** Gives each unexported type that is reached its id, or writes it out where it is a plain alias. */
function settle(context: Context, publicIds: string[]): Map<string, TypeScriptSymbol> {
  const symbols = new Map<string, TypeScriptSymbol>();
  const finalIds = new Map(publicIds.map((id) => [id, id]));
  const taken = new Set<string>();
  const written = new Map<string, Type | undefined>();

  function settled(type: Type, user: TypeScriptSymbol, depth = 0): Type {
    return mapType(type, (part) => {
      const symbol = part.kind === "reference" && part.id[0] === "~" ? context.symbolAt(part.id) : undefined;
      if (!symbol || part.kind !== "reference") return part;
      // A dependency's classes and contracts are its own API. Only the plain data that passes through is compared here.
      const dependency = findOwner(symbol.file);
      if (dependency && symbol.kind !== "object" && symbol.kind !== "alias")
        return { ...part, id: `${moduleId(dependency)}.${symbol.name}` };
      if (symbol.kind === "alias" && symbol.type && !symbol.generics && !symbol.members && !finalIds.has(part.id)) {
        if (!written.has(part.id)) {
          written.set(part.id, undefined);
          const inner = depth < MOST_WRITTEN.depth ? settled(symbol.type, user, depth + 1) : undefined;
          written.set(part.id, inner && partsIn(inner) <= MOST_WRITTEN.parts ? inner : undefined);
        }
        // An alias that names itself has got an id by now.
        const plain = finalIds.has(part.id) ? undefined : written.get(part.id);
        if (plain) return plain;
      }
      let id = finalIds.get(part.id);
      if (!id) {
        id = `${symbol.namespace}.~${symbol.name}`;
        if (taken.has(id)) id += `~${user.name.replaceAll(".", "~")}`;
        while (taken.has(id)) id += "~";
        taken.add(id);
        finalIds.set(part.id, id);
      }
      return { ...part, id };
    });
  }

  for (const [standIn, id] of finalIds) {
    const symbol = context.symbolAt(standIn);
    if (!symbol) continue;
    const dependency = findOwner(symbol.file);
    const own = {
      ...mapSymbol(symbol, (type) => settled(type, symbol)),
      id,
      ...(dependency && { dependency, file: undefined }),
    };
    symbols.set(id, withoutUndefined(own));
  }
  return symbols;
}
