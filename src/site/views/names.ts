import { distinct } from "../../model/order.ts";
import { stabilityOfPath } from "../../model/stability.ts";
import type { Family } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import type { NameGroup } from "../client/names.ts";
import { KINDS } from "./family.ts";

/** The index that lets search put an exact name first. */
export function nameGroups(scope: Scope): NameGroup[] {
  const folder = `${scope.stored.slug}/api/`;
  return [...scope.areas.values()].map(({ namespace, families, path }) => ({
    namespace: namespace.id,
    folder,
    page: path.slice(folder.length),
    names: families.map((family) => {
      const page = family.path.slice(folder.length);
      const twins = distinct(family.symbols.map((symbol) => symbol.name)).filter((name) => name !== family.name);
      return {
        name: family.name,
        label: `${family.presence.state === "removed" ? "removed " : ""}${KINDS[family.lead.kind].one}`,
        rank: rankOf(family),
        page: page === `${namespace.id}.${family.name}` ? undefined : page,
        twins: twins.length ? twins.map((twin) => twin.replace(family.name, "*")) : undefined,
      };
    }),
  }));
}

/** Lower is likelier to be what the reader wants. */
function rankOf({ presence, lead, id }: Family): number {
  const stability = lead.stability ?? stabilityOfPath(id);
  const unsteady = stability ? (stability === "beta" ? 2 : 4) : 0;
  return (presence.state === "current" ? 0 : 8) + unsteady + (lead.deprecated === undefined ? 0 : 1);
}
