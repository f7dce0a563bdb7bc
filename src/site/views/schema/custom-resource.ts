import type { CustomResource } from "../../../model/custom-resource.ts";
import { groupBy } from "../../../model/order.ts";
import { compareApiVersions } from "../../../model/stability.ts";
import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Family } from "../../catalog/catalog.ts";
import type { Scope } from "../../catalog/links.ts";
import { pageUrl } from "../../urls.ts";
import { type Fact, factOf } from "../fields.ts";
import { describedMarks, type Mark, marksIf, presenceMarks } from "../marks.ts";

/** One version of a kind. The page's own has no link. */
export interface ServedVersion {
  text: string;
  href?: string;
  marks: Mark[];
}

const FEATURES = {
  "short name": "Short names",
  category: "Categories",
  subresource: "Subresources",
  "selectable field": "Selectable fields",
};

export function resourceFacts({ group, scope, plural, features = [] }: CustomResource): Fact[] {
  return [
    ...factOf("Group", [group]),
    ...factOf("Scope", [scope]),
    ...factOf("Plural", [plural || undefined]),
    ...Object.entries(FEATURES).flatMap(([word, label]) =>
      factOf(
        label,
        features.flatMap((feature) => (feature.startsWith(`${word} `) ? feature.slice(word.length + 1) : [])),
      ),
    ),
  ];
}

export function servingMarks({ customResource }: ApiSymbol): Mark[] {
  return [
    ...marksIf(customResource?.unserved, "not served", "warning"),
    ...marksIf(customResource?.storage, "stored", "strong"),
  ];
}

const kinds = new WeakMap<Scope["families"], Map<string, Family[]>>();

/** Every version that the kind has had, the newest first. */
export function servedVersions(scope: Scope, family: Family): ServedVersion[] {
  const kindOf = ({ lead: { customResource } }: Family): string => `${customResource?.group} ${customResource?.kind}`;
  const byKind = kinds.get(scope.families) ?? groupBy(scope.families.values(), kindOf);
  kinds.set(scope.families, byKind);
  return (byKind.get(kindOf(family)) ?? [family])
    .toSorted((a, b) => compareApiVersions(b.id, a.id))
    .map(({ id, path, lead, presence }) => ({
      text: lead.customResource?.version ?? id,
      href: id === family.id ? undefined : pageUrl(scope.base, path),
      marks:
        presence.state === "current"
          ? [
              ...marksIf(!lead.customResource?.unserved, "served"),
              ...servingMarks(lead),
              ...describedMarks({ deprecated: lead.deprecated }),
            ]
          : presenceMarks(presence),
    }));
}
