// The deltas of the plain facets, which symbols, members and parameters share.
import type { ApiSymbol, Described, Member } from "../model/symbol.ts";
import { type Delta, type DeltaPlace, deltaAt, differing, side } from "./delta.ts";

export function describedDeltas(place: DeltaPlace, before: Described, after: Described): Delta[] {
  return [
    ...docsDeltas(place, before.docs, after.docs),
    ...differing(place, "deprecated", before.deprecated, after.deprecated),
    ...differing(place, "stability", before.stability, after.stability),
  ];
}

/** Text that was only wrapped anew did not change. */
export function docsDeltas(place: DeltaPlace, before: string | undefined, after: string | undefined): Delta[] {
  const words = (docs = ""): string => docs.replace(/\s+/g, " ").trim();
  return before === after || words(before) === words(after) ? [] : [deltaAt(place, "docs", side(before), side(after))];
}

export function valueDeltas(place: DeltaPlace, before: ApiSymbol | Member, after: ApiSymbol | Member): Delta[] {
  return before.value?.text === after.value?.text
    ? []
    : [deltaAt(place, "value", side(before.value), side(after.value))];
}

export function plainMemberDeltas(place: DeltaPlace, before: Member, after: Member): Delta[] {
  return [
    ...valueDeltas(place, before, after),
    ...(["required", "static", "readonly", "abstract", "protected", "secret", "replaces"] as const).flatMap((flag) =>
      differing(place, flag, before[flag], after[flag]),
    ),
    ...differing(place, "wireName", before.wireName, after.wireName),
    ...differing(place, "environment", before.environment, after.environment),
    ...describedDeltas(place, before, after),
  ];
}
