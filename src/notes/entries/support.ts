import { known } from "../../compare/delta.ts";
import type { Finding } from "../../compare/findings.ts";
import { listTypes } from "../../model/symbol.ts";
import { referencesIn, type Type } from "../../model/type.ts";
import type { ChangeGroup } from "./change-group.ts";

/**
 * A generated SDK has a type for every nested object, which nobody asks for by itself. For each such type that came
 * or went, this finds the resource or field that it came or went with.
 */
export function supportedBy(changeGroups: ChangeGroup[]): Map<ChangeGroup, ChangeGroup> {
  const supported = new Map<ChangeGroup, ChangeGroup>();
  const supporting = new Set(changeGroups.filter(isSupporting));
  const bySymbol = new Map<string, ChangeGroup>();
  for (const changeGroup of supporting) {
    for (const { delta } of changeGroup.findings)
      bySymbol.set(`${delta.before.state === "known" ? "before" : "after"} ${delta.subject}`, changeGroup);
  }
  const causes = changeGroups.filter((changeGroup) => !supporting.has(changeGroup) && !changeGroup.lead.sweep);
  // Whole resources claim their types before single fields do.
  const isWhole = ({ lead }: ChangeGroup): number => Number(lead.delta.facet === "symbol");
  for (const cause of causes.sort((a, b) => isWhole(b) - isWhole(a))) {
    const reached = new Set([cause]);
    for (const { findings } of reached) {
      for (const end of ["before", "after"] as const) {
        for (const id of findings.flatMap((finding) => typesAt(finding, end)).flatMap(referencesIn)) {
          const type = bySymbol.get(`${end} ${id}`);
          if (!type || supported.has(type)) continue;
          supported.set(type, cause);
          reached.add(type);
        }
      }
    }
  }
  return supported;
}

function isSupporting({ findings }: ChangeGroup): boolean {
  return findings.every(({ delta, sweep }) => {
    const role = delta.facet === "symbol" ? delta.place.symbol.twin?.role : undefined;
    return role !== undefined && role !== "main" && !(sweep && role === "dict");
  });
}

function typesAt({ delta }: Finding, end: "before" | "after"): Type[] {
  if (delta.facet === "type") return [known(delta[end]) ?? []].flat();
  const whole =
    delta.facet === "symbol"
      ? known(delta[end])
      : delta.facet === "member" || delta.facet === "parameter"
        ? known(delta[end])
        : undefined;
  return whole ? listTypes(whole) : [];
}
