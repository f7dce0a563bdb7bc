// What differs in an operation or in a CRD's version, apart from the data that it carries.

import { type Delta, type DeltaPlace, deltaAt, differing, side } from "../../../compare/delta.ts";
import { docsDeltas } from "../../../compare/described.ts";
import { securityText } from "../../../model/http.ts";
import { byText } from "../../../model/order.ts";
import type { SchemaSymbol } from "../model.ts";
import { listAddresses } from "./endpoints.ts";

export function traitDeltas(place: DeltaPlace, old: SchemaSymbol, next: SchemaSymbol): Delta[] {
  const named = (facet: "address" | "label", name: string, before?: string, after?: string): Delta[] =>
    before && after ? differing(place, facet, [name, before], [name, after]) : [];
  const [was, is] = [old.operation, next.operation];
  if (was && is) {
    const [security, newSecurity] = [was.security ?? [[]], is.security ?? [[]]];
    return [
      ...(securityText(security, true) === securityText(newSecurity, true)
        ? []
        : [deltaAt(place, "security", side(security), side(newSecurity))]),
      ...(old.key !== next.key && listAddresses(old).every((one) => listAddresses(next).includes(one))
        ? []
        : differing(place, "servers", was.servers, is.servers)),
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
