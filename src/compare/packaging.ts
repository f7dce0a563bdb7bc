// The deltas outside any symbol.
import { distinct, groupBy } from "../model/order.ts";
import type { Dependency, Packaging, Subpath } from "../model/snapshot.ts";
import { type Delta, type PackageFacets, side } from "./delta.ts";
import type { Edge } from "./edge.ts";

export function packageDeltas({ before, after, language }: Edge): Delta[] {
  const [old, next] = [before.packaging, after.packaging];
  const { runtimeEngine, isSameLicense } = language.semantics;
  const isRespelled = isSameLicense?.(old.license ?? "", next.license ?? "");
  return [
    ...[...after.namespaces.values()].flatMap(({ id, deprecated }) =>
      before.namespaces.has(id)
        ? differing(id, "namespaceDeprecated", before.namespaces.get(id)?.deprecated, deprecated)
        : [],
    ),
    ...(runtimeEngine ? (["license"] as const) : (["runtime", "license"] as const)).flatMap((facet) =>
      old[facet] === undefined || next[facet] === undefined || (facet === "license" && isRespelled)
        ? []
        : differing(facet, facet, old[facet], next[facet]),
    ),
    ...setDeltas("command", old.commands, next.commands),
    ...subpathDeltas(old, next),
    ...dependencyDeltas(old, next),
    ...environmentDeltas(old, next, runtimeEngine),
  ];
}

/** What a package asks of the project that installs it. */
function environmentDeltas(old: Packaging, next: Packaging, runtimeEngine: string | undefined): Delta[] {
  const engine = (subject: string, name: string, before = "", after = ""): Delta[] =>
    differing(subject, "engine", { name, range: before }, { name, range: after });
  const [oldEngines, newEngines] = [old, next].map(({ engines }) => engines && new Map(Object.entries(engines)));
  const [oldPeers, newPeers] = [old, next].map(({ peers }) => peers && new Map(peers.map((peer) => [peer.name, peer])));
  const namesIn = (...sides: (Map<string, unknown> | undefined)[]): string[] =>
    sides.includes(undefined) ? [] : distinct(sides.flatMap((one) => [...(one?.keys() ?? [])]));
  return [
    ...(!runtimeEngine || old.runtime === undefined || next.runtime === undefined
      ? []
      : engine("runtime", runtimeEngine, old.runtime, next.runtime)),
    ...namesIn(oldEngines, newEngines).flatMap((name) =>
      engine(`engine ${name}`, name, oldEngines?.get(name), newEngines?.get(name)),
    ),
    ...namesIn(oldPeers, newPeers).flatMap((name) =>
      differing(`peer ${name}`, "peer", oldPeers?.get(name), newPeers?.get(name)),
    ),
    ...setDeltas("format", old.formats, next.formats),
  ];
}

/** Only a package with a map of its subpaths closes any. */
function subpathDeltas(old: Packaging, { subpaths, formats }: Packaging): Delta[] {
  if (!subpaths) return [];
  const find = (wanted: string): Subpath | undefined =>
    subpaths.find(({ specifier }) => specifier === wanted) ??
    subpaths.find(({ specifier }) => {
      const [start = "", end] = specifier.split("*");
      // A pattern that gives way to a list of its modules is judged by their symbols.
      return wanted.includes("*")
        ? specifier.startsWith(wanted.split("*")[0] ?? "")
        : end !== undefined && wanted.startsWith(start) && wanted.endsWith(end);
    });
  const closed = old.deepImports?.filter(
    (path) => !find(path) && !find(`${path}.js`) && !find(path.replace(/\/index$|\.[cm]js$/, "")),
  );
  return [
    ...(closed?.length ? differing("deep imports", "deepImports", closed, undefined) : []),
    ...(old.subpaths ?? []).flatMap((was) => {
      const now = find(was.specifier);
      // Where the whole package drops CommonJS, that says it all.
      const losesRequire =
        was.commonjs && now?.specifier === was.specifier && !now.commonjs && formats?.includes("commonjs");
      return !now || losesRequire
        ? [{ subject: was.specifier, facet: "subpath", before: side(was), after: side(now), place: undefined } as Delta]
        : [];
    }),
  ];
}

function dependencyDeltas(old: Packaging, next: Packaging): Delta[] {
  if (!old.dependencies || !next.dependencies) return [];
  const extrasOf = (list: Dependency[]): string[] => distinct(list.flatMap(({ extra }) => extra ?? []));
  const [oldExtras, newExtras] = [extrasOf(old.dependencies), extrasOf(next.dependencies)];
  // What an extra that came or went asks for is part of that one change.
  const lasting = ({ extra }: Dependency): boolean =>
    !extra || (oldExtras.includes(extra) && newExtras.includes(extra));
  const bySubject = (list: Dependency[]): Map<string, Dependency[]> =>
    groupBy(list.filter(lasting), ({ name, extra }) => (extra ? `extra ${extra} ${name}` : `dependency ${name}`));
  const [before, after] = [bySubject(old.dependencies), bySubject(next.dependencies)];
  return [
    ...distinct([...before.keys(), ...after.keys()]).flatMap((subject) =>
      differing(subject, "dependency", before.get(subject), after.get(subject)),
    ),
    ...setDeltas("extra", oldExtras, newExtras),
  ];
}

function setDeltas(
  facet: "command" | "extra" | "format",
  before: string[] | undefined,
  after: string[] | undefined,
): Delta[] {
  if (!before || !after) return [];
  const within = (list: string[], name: string): string | undefined => (list.includes(name) ? name : undefined);
  return distinct([...before, ...after]).flatMap((name) =>
    differing(`${facet} ${name}`, facet, within(before, name), within(after, name)),
  );
}

function differing<F extends keyof PackageFacets>(
  subject: string,
  facet: F,
  before?: PackageFacets[F],
  after?: PackageFacets[F],
): Delta[] {
  // Stored facts have sorted keys and fresh ones do not, so the order of keys must not count.
  const text = (value: unknown): string => JSON.stringify(value, ["name", "range", "extra", "condition", "optional"]);
  return text(before) === text(after)
    ? []
    : [{ subject, facet, before: side(before), after: side(after), place: undefined } as Delta];
}
