// Which families name which, in the release that a catalog shows.
import { byText } from "../../model/order.ts";
import { isStructural, type LanguageId } from "../../model/snapshot.ts";
import { type ApiSymbol, isRecord, listTypes } from "../../model/symbol.ts";
import { referencesIn, type Type } from "../../model/type.ts";
import type { Catalog, Family } from "./catalog.ts";
import { directReferences, listRowSlots, stepName } from "./fields.ts";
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

const mentions = new WeakMap<Family, [id: string, usage: Usage][]>();
const indexes = new WeakMap<Catalog["families"], Map<string, Usage[]>>();

/** Whether users only fill it in or read it, and so meet it through something else. */
export function isData(symbol: ApiSymbol): boolean {
  const holdsFields = symbol.kind === "class" && symbol.members !== undefined && isRecord(symbol);
  return holdsFields || symbol.kind === "object" || symbol.kind === "enum" || symbol.kind === "alias";
}

export function listUsages(catalog: Catalog, family: Family): Usage[] {
  let index = indexes.get(catalog.families);
  if (!index) {
    index = new Map();
    const { language } = catalog.stored;
    for (const user of catalog.families.values()) {
      if (user.presence.state !== "current") continue;
      for (const [id, usage] of isStructural(language) ? fieldMentionsIn(user, language) : mentionsIn(user)) {
        const used = familyWith(catalog, id);
        if (!used || used === user) continue;
        const all = index.get(used.id) ?? [];
        const own = all.slice(all.findLastIndex((one) => one.user !== user) + 1);
        if (!own.some((one) => one.member?.name === usage.member?.name)) all.push(usage);
        index.set(used.id, all);
      }
    }
    indexes.set(catalog.families, index);
  }
  return index.get(family.id) ?? [];
}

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

function mentionsIn(user: Family): [id: string, usage: Usage][] {
  const known = mentions.get(user);
  if (known) return known;
  const named = (types: Type[], usage: Usage): [string, Usage][] =>
    [...new Set(types.flatMap(referencesIn))].map((id) => [id, usage]);
  const { type, bases = [], signatures = [] } = user.lead;
  const all = [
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
  mentions.set(user, all);
  return all;
}

/** A schema's mentions, each at the very field that makes it. */
function fieldMentionsIn(user: Family, language: LanguageId): [id: string, usage: Usage][] {
  const named = (type: Type | undefined, member?: Usage["member"]): [string, Usage][] =>
    directReferences(type).map((id) => [id, { user, member }]);
  const all = mentions.get(user) ?? [
    ...named(user.lead.type),
    ...listRowSlots(user.symbols, language).flatMap(({ anchor, member }) =>
      named(member.type, { name: stepName(member), anchor }),
    ),
  ];
  mentions.set(user, all);
  return all;
}
