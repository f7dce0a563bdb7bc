// What the public API takes from other distributions: base classes, and names that it passes on.
import type { Parser } from "web-tree-sitter";
import type { LoadDependency } from "../../../../content/language.ts";
import { withoutUndefined } from "../../../../model/facts.ts";
import { firstPart, idParts, lastPart, parentPath } from "../../../../model/id.ts";
import { distinct, groupBy, sortedByKey } from "../../../../model/order.ts";
import type { Dependency, Gap, Snapshot } from "../../../../model/snapshot.ts";
import type { ApiSymbol } from "../../../../model/symbol.ts";
import type { Draft } from "../dialect.ts";
import { collectLineage } from "../names/lineage.ts";
import { collectStandardAncestors } from "../symbols/standard-classes.ts";
import { type ForeignSymbol, readPart } from "./part.ts";

/** A full name in another distribution, and the symbol, or for a star import the namespace, that needs it. */
interface Need {
  name: string;
  id: string;
  as: "base" | "export" | "star";
}

export async function withDependencies(
  snapshot: Snapshot,
  draft: Draft,
  load: LoadDependency,
  parser: Parser,
): Promise<Snapshot> {
  const declared = (snapshot.packaging.dependencies ?? [])
    .filter(({ extra }) => !extra)
    .map((one) => ({ ...one, name: one.name.replace(/\[.*/, "") }));
  const needs = declared.length > 0 ? groupBy(listNeeds(draft), ({ name }) => findDistribution(name, declared)) : [];
  const symbols = new Map<string, ApiSymbol>();
  const gaps: Gap[] = [];
  const current = (id: string): ApiSymbol | undefined => symbols.get(id) ?? snapshot.symbols.get(id);
  for (const [dependency, own] of needs) {
    if (!dependency) continue;
    // One that only some systems need mostly stands in for the standard library.
    const loaded = await load(dependency.name, dependency.range, { optional: dependency.condition !== undefined });
    if (loaded.gap) {
      if (dependency.condition !== undefined) continue;
      gaps.push({ ...loaded.gap, paths: own.flatMap(({ id, as }) => (as === "star" ? `${id}.*` : [])) });
      continue;
    }
    const found = readPart(loaded, distinct(own.map(({ name }) => name)), parser);
    for (const { name, id, as } of own) {
      const [symbol, foreign] = [current(id), found.get(name)];
      if (symbol && foreign)
        symbols.set(id, as === "base" ? withBase(symbol, name, foreign) : passedOn(symbol, foreign, dependency.name));
      for (const [path, starred] of as === "star" ? found : []) {
        const place = { id: `${id}.${lastPart(path)}`, name: lastPart(path), namespace: id };
        const isBound = draft.context.program.modules.get(id)?.scope.has(place.name) || current(place.id);
        if (parentPath(path) === parentPath(name) && !isBound)
          symbols.set(place.id, passedOn(place, starred, dependency.name));
      }
    }
  }
  if (symbols.size + gaps.length === 0) return snapshot;
  return {
    ...snapshot,
    symbols: sortedByKey(new Map([...snapshot.symbols, ...symbols])),
    gaps: [...snapshot.gaps, ...gaps],
  };
}

function listNeeds({ classes, context: { program, surface }, known }: Draft): Need[] {
  const needs: Need[] = [];
  for (const [id, definition] of classes) {
    for (const name of collectLineage(program, definition).outside) needs.push({ name, id, as: "base" });
  }
  for (const [target, [{ path }]] of surface.paths) {
    if (target.kind === "external") needs.push({ name: target.name, id: path, as: "export" });
  }
  for (const [id, { module }] of surface.namespaces) {
    const passesOn = module.isPackage || module.statements.every(({ statement }) => statement.kind === "import");
    if (passesOn && !module.listed?.complete)
      for (const source of module.starSources) needs.push({ name: `${source}.*`, id, as: "star" });
  }
  return needs.filter(
    ({ name }) =>
      !known.has(firstPart(name)) && !program.modules.has(parentPath(name)) && !collectStandardAncestors([name]),
  );
}

/** Metadata does not say which modules a distribution has, so this goes by the usual ways of naming one. */
function findDistribution(name: string, declared: Dependency[]): Dependency | undefined {
  const [first = "", second = ""] = idParts(name.toLowerCase().replaceAll("_", "-"));
  const guesses = [
    `${first}-${second}`,
    first,
    `python-${first}`,
    `py${first}`,
    `${first}s`,
    `${first}-py`,
    `${first}-python`,
  ];
  return guesses.flatMap((guess) => declared.filter((dependency) => dependency.name === guess))[0];
}

function withBase(symbol: ApiSymbol, name: string, { members = [], ancestors, inherits }: ForeignSymbol): ApiSymbol {
  const above = Object.fromEntries(ancestors.map((ancestor) => [ancestor, []]));
  return {
    ...symbol,
    inherits: { ...above, ...inherits, ...symbol.inherits, [name]: members.map((member) => member.name) },
  };
}

function passedOn(
  { id, name, namespace, aliases, deprecated }: Omit<ApiSymbol, "kind">,
  { ancestors: _, file: __, members, ...foreign }: ForeignSymbol,
  dependency: string,
): ApiSymbol {
  return withoutUndefined({
    ...foreign,
    id,
    name,
    namespace,
    aliases,
    dependency,
    deprecated: deprecated ?? foreign.deprecated,
    members: members?.map(({ inheritedFrom: _, ...member }) => member),
  });
}
