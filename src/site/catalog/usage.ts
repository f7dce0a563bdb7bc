// Which families name which, in the release that a catalog shows.
import { perObject } from "../../model/memoized.ts";
import { byText } from "../../model/order.ts";
import { type ApiSymbol, isRecord, listTypes } from "../../model/symbol.ts";
import { referencesIn, type Type } from "../../model/type.ts";
import type { Catalog, Family } from "./catalog.ts";
import { directReferences, listInlineSlots, stepName } from "./fields.ts";
import { familyWith } from "./links.ts";
import { listSlots } from "./slots.ts";

/** A place on a family's page that names a type. Without a member: its bases, its result, or what it stands for. */
export interface Usage {
  user: Family;
  member?: { name: string; anchor: string };
}

/** A way from something that users call down to a type. */
export interface Way {
  root: Family;
  /** The anchor of the first step. */
  anchor?: string;
  steps: string[];
}

/** Whether users only fill it in or read it, and so meet it through something else. */
export function isData(symbol: ApiSymbol): boolean {
  const holdsFields = symbol.kind === "class" && symbol.members !== undefined && isRecord(symbol);
  return holdsFields || symbol.kind === "object" || symbol.kind === "enum" || symbol.kind === "alias";
}

export function listUsages(catalog: Catalog, family: Family): Usage[] {
  return indexUsages(catalog).get(family.id) ?? [];
}

const indexUsages = perObject((catalog: Catalog): Map<string, Usage[]> => {
  const index = new Map<string, Usage[]>();
  for (const user of catalog.families.values()) {
    if (user.presence.state !== "current") continue;
    for (const [id, usage] of catalog.language.semantics.structural ? fieldMentionsIn(user) : mentionsIn(user)) {
      const used = familyWith(catalog, id);
      if (!used || used === user) continue;
      const all = index.get(used.id) ?? [];
      const own = all.slice(all.findLastIndex((one) => one.user !== user) + 1);
      if (!own.some((one) => one.member?.name === usage.member?.name)) all.push(usage);
      index.set(used.id, all);
    }
  }
  return index;
});

/** The shortest way to a type from each resource, function or class that reaches it: stable ones and short ways first. */
export function waysTo(catalog: Catalog, family: Family): Way[] {
  const seen = new Set([family]);
  const found: Way[] = [{ root: family, steps: [] }];
  for (const { root, steps } of found) {
    // A resource's fields may also be written inside another's.
    if (!isData(root.lead) && root.lead.kind !== "resource") continue;
    for (const { user, member } of listUsages(catalog, root)) {
      if (seen.has(user) || user.lead.twin?.companionOf) continue;
      seen.add(user);
      found.push({ root: user, anchor: member?.anchor, steps: member ? [member.name, ...steps] : steps });
    }
  }
  const rank = ({ root }: Way): number => Number(root.lead.stability !== undefined);
  return found
    .slice(1)
    .filter(({ root }) => !isData(root.lead) && !root.lead.unexported)
    .sort((a, b) => rank(a) - rank(b) || a.steps.length - b.steps.length || byText(a.root.id, b.root.id));
}

const mentionsIn = perObject((user: Family): [id: string, usage: Usage][] => {
  const named = (types: Type[], usage: Usage): [string, Usage][] =>
    [...new Set(types.flatMap(referencesIn))].map((id) => [id, usage]);
  const { type, bases = [], signatures = [] } = user.lead;
  return [
    ...listSlots(user.symbols)
      .filter(({ member }) => !member.inheritedFrom && !member.plumbing)
      .flatMap(({ anchor, member, uses }) =>
        named(
          uses.flatMap((use) => listTypes(use.member)),
          { user, member: { name: member.name, anchor } },
        ),
      ),
    ...named([type ?? [], bases, signatures.flatMap(({ returns }) => returns ?? [])].flat(), { user }),
  ];
});

/** A schema's mentions, each at the very field that makes it. */
const fieldMentionsIn = perObject((user: Family): [id: string, usage: Usage][] => {
  const named = (type: Type | undefined, member?: Usage["member"]): [string, Usage][] =>
    directReferences(type).map((id) => [id, { user, member }]);
  return [
    ...named(user.lead.type),
    ...[...listSlots(user.symbols), ...user.symbols.flatMap(listInlineSlots)].flatMap(({ anchor, member }) =>
      named(member.type, { name: stepName(member), anchor }),
    ),
  ];
});
