import { perObject } from "../../model/memoized.ts";
import { groupBy } from "../../model/order.ts";
import { type ApiSymbol, familyName, familyOf } from "../../model/symbol.ts";
import { findNamed, listCandidates } from "../references/symbols.ts";
import type { Destination, Reference } from "../text/render.ts";
import { type Area, type Family, releasesWithApi } from "./catalog.ts";
import { listRowSlots } from "./fields.ts";
import type { Scope } from "./links.ts";
import { listAnchors, siblingOrder } from "./slots.ts";

/**
 * The reference as it would be if each release with an API were the one shown, by version, oldest first. An edition has
 * only what its release has, at the same paths. A family that did not change is the same object from one to the next.
 */
export const editionsOf = perObject((scope: Scope): ReadonlyMap<string, Scope> => {
  const editions = new Map<string, Scope>();
  let previous: ReadonlyMap<string, Family> = new Map();
  for (const shown of releasesWithApi(scope.stored.releases)) {
    const snapshot = scope.stored.snapshot(shown.version);
    const siblings = groupBy(snapshot.symbols.values(), familyOf);
    const families = new Map<string, Family>();
    for (const { id, path } of scope.families.values()) {
      const symbols = siblings.get(id);
      if (symbols) families.set(id, unchanged(previous.get(id), symbols) ?? familyFrom(scope, id, path, symbols));
    }
    const listed = groupBy(families.values(), (family) => family.lead.namespace);
    const areas = new Map<string, Area>();
    for (const [id, { path }] of scope.areas) {
      const namespace = snapshot.namespaces.get(id);
      if (namespace) areas.set(id, { namespace, path, presence: { state: "current" }, families: listed.get(id) ?? [] });
    }
    const { symbols } = snapshot;
    const edition: Scope = {
      ...scope,
      resolve: (reference) => resolveAsOf(edition, scope, reference),
      isEdition: true,
      shown,
      asOf: shown.version,
      snapshot,
      symbols,
      families,
      areas,
    };
    editions.set(shown.version, edition);
    previous = families;
  }
  return editions;
});

/** An old page is kept from build to build, so it links only to what its own release has, and to other projects. */
function resolveAsOf(edition: Scope, { resolve }: Scope, reference: Reference): Destination | undefined {
  const paths = reference.inventory ? [] : listCandidates(reference.target, reference.scope);
  return paths.map((path) => findNamed(edition, path)).find(Boolean) ?? resolve?.({ inventory: "*", ...reference });
}

function unchanged(old: Family | undefined, symbols: ApiSymbol[]): Family | undefined {
  return old?.symbols.length === symbols.length && symbols.every((one) => old.symbols.includes(one)) ? old : undefined;
}

function familyFrom(scope: Scope, id: string, path: string, symbols: [ApiSymbol, ...ApiSymbol[]]): Family {
  const [lead] = symbols.sort(siblingOrder);
  const anchors = new Set(listAnchors(listRowSlots(symbols, scope.language)));
  return { id, name: familyName(lead), path, lead, symbols, presence: { state: "current" }, lost: [], anchors };
}
