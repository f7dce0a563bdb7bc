// What differs in an operation or in a CRD's version, apart from the data that it carries.

import { type Delta, type DeltaPlace, deltaAt, differing, side } from "../../../compare/delta.ts";
import { docsDeltas } from "../../../compare/described.ts";
import type { Credential } from "../../../model/http.ts";
import { byText } from "../../../model/order.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";

export function traitDeltas(place: DeltaPlace, old: ApiSymbol, next: ApiSymbol): Delta[] {
  const named = (facet: "address" | "label", name: string, before?: string, after?: string): Delta[] =>
    before && after ? differing(place, facet, [name, before], [name, after]) : [];
  const [was, is] = [old.operation, next.operation];
  if (was && is) {
    const [security, newSecurity] = [was.security ?? [[]], is.security ?? [[]]];
    return [
      ...(securityText(security, true) === securityText(newSecurity, true)
        ? []
        : [deltaAt(place, "security", side(security), side(newSecurity))]),
      ...differing(place, "servers", was.servers, is.servers),
      ...named("label", "operation id", was.operationId, is.operationId),
      ...named("label", "tag", was.tags?.toSorted(byText).join(", "), is.tags?.toSorted(byText).join(", ")),
      ...docsDeltas(place, was.summary, is.summary),
    ];
  }
  const [before, after] = [old.customResource, next.customResource];
  if (!before || !after) return [];
  const only = (own: string[] = [], other: string[] = []): string[] => own.filter((one) => !other.includes(one));
  return [
    ...differing(place, "served", !before.unserved, !after.unserved),
    ...(before.storage ? [] : differing(place, "storage", undefined, after.storage)),
    ...named("address", "scope", before.scope, after.scope),
    ...named("address", "plural", before.plural, after.plural),
    ...only(before.features, after.features).flatMap((feature) => differing(place, "feature", feature, undefined)),
    ...only(after.features, before.features).flatMap((feature) => differing(place, "feature", undefined, feature)),
  ];
}

/** One line for each way to be let in. The names of schemes are left out, as clients never send them. */
export function securityText(security: Credential[][], withFlows: boolean): string {
  const written = ({ sent, scopes, flows }: Credential): string =>
    `${sent}${scopes ? ` with ${scopes.join(", ")}` : ""}${flows && withFlows ? ` (${flows.join("; ")})` : ""}`;
  return security
    .map((all) => all.map(written).sort(byText).join(" and ") || "no credentials")
    .sort(byText)
    .join("\nor ");
}
