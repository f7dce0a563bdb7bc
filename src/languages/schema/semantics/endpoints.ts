// Operations and the versions of custom resources, which users name by where they send requests.
import type { DeltaOf } from "../../../compare/delta.ts";
import type { Edge } from "../../../compare/edge.ts";
import { only, symbolSuccessor } from "../../../compare/successors.ts";
import type { Successor, Verdict } from "../../../compare/verdict.ts";
import { say } from "../../../model/sentence.ts";
import { compareApiVersions } from "../../../model/stability.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { SchemaSymbol } from "../model.ts";

export function isEndpoint({ operation, customResource }: SchemaSymbol): boolean {
  return Boolean(operation ?? customResource);
}

export function endpointNames({ operation, customResource, id }: SchemaSymbol, names: string[]): string[] {
  if (!operation) return customResource ? id.split("/") : names;
  return [operation.path, operation.path.replace(/^(\/api)?\/v\d\w*(?=\/)/, ""), operation.operationId ?? id];
}

export function findSuccessor(old: SchemaSymbol, edge: Edge): Successor<ApiSymbol> | undefined {
  if (!isEndpoint(old)) return symbolSuccessor(old, edge);
  const id = old.operation?.operationId;
  const next = old.customResource
    ? servedVersion(old, edge)
    : only(edge.arrivals.filter(({ operation }: SchemaSymbol) => id && operation?.operationId === id));
  return next && { next, renamed: false };
}

/** The newest version of the same custom resource that is served. */
function servedVersion({ customResource: own }: SchemaSymbol, edge: Edge): ApiSymbol | undefined {
  return [...edge.after.symbols.values()]
    .filter(
      ({ customResource: one }: SchemaSymbol) =>
        one && !one.unserved && one.kind === own?.kind && one.group === own.group,
    )
    .sort((a, b) => compareApiVersions(a.id, b.id))
    .at(-1);
}

export function judgeUnserved({ place }: DeltaOf<"symbol" | "path">): Verdict | undefined {
  const { customResource }: SchemaSymbol = place.symbol;
  return (
    customResource?.unserved && {
      severity: "caution",
      title: (subject) =>
        say`${subject.all}, which ${subject.verb("was", "were")} not served, ${subject.verb("is", "are")} removed`,
      advice: say`The upgrade is refused while the CRD's status lists it as stored. Migrate such objects first.`,
    }
  );
}

/** An operation's method with each whole URL, since a base path may stand in its path or in its servers. */
export function listAddresses({ operation }: SchemaSymbol): string[] {
  if (!operation || operation.webhook) return [];
  const path = operation.path.replace(/\{[^{}]*\}/g, "{}");
  return (operation.servers ?? [""]).map((server) => `${operation.method} ${server}${path}`);
}
