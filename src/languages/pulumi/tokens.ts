import { type Delta, type DeltaPlace, differing, type Facets } from "../../compare/delta.ts";
import type { PulumiSymbol } from "./model.ts";

/** What differs in the type tokens by which Pulumi knows a resource's instances. */
export function tokenDeltas(place: DeltaPlace, old: PulumiSymbol, next: PulumiSymbol): Delta[] {
  const token = ({ token: name, tokenAliases: aliases }: PulumiSymbol): Facets["token"] | undefined =>
    name === undefined ? undefined : { name, aliases };
  const [had, has] = [old.tokenAliases ?? [], next.tokenAliases ?? []];
  return [
    ...(old.token === next.token ? [] : differing(place, "token", token(old), token(next))),
    ...had.filter((one) => !has.includes(one)).flatMap((one) => differing(place, "tokenAlias", one, undefined)),
    ...has.filter((one) => !had.includes(one)).flatMap((one) => differing(place, "tokenAlias", undefined, one)),
  ];
}
