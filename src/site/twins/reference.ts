// What a page of the reference says of its counterparts.

import type { Family } from "../catalog/catalog.ts";
import { packageUrl, type Scope, type Twin, targetUrl } from "../catalog/links.ts";
import type { FamilyView } from "../views/family.ts";
import type { FieldView } from "../views/fields.ts";
import type { Spelling } from "../views/parts.ts";
import { findPart, type Kin, listParts, type Part, parameterPartsOf } from "./match.ts";

export function packageSpellings(scope: Scope): Spelling[] {
  return (scope.twins ?? []).map(({ scope: other, label }) => ({
    label,
    name: other.stored.name,
    href: other.stored === scope.stored ? undefined : packageUrl(other),
  }));
}

/** The view with a switch of languages, and with each row's spellings in the others. */
export function withSpellings(scope: Scope, family: Family, view: FamilyView): FamilyView {
  const group = scope.twins ?? [];
  const own = group.find((one) => one.scope.stored === scope.stored);
  const kin = family.presence.state === "current" ? own?.outline.families.get(family.id) : undefined;
  if (!kin) return view;

  const rows = new Map<string, Spelling[]>();
  const spellings = group.map((other): Spelling => {
    const { label, outline, scope: there } = other;
    if (other === own) return { label, name: kin.name };
    const found = outline.find(kin);
    for (const [{ anchor }, { member, target }] of found ? pairsOf(other, kin, found) : []) {
      rows.set(anchor, [...(rows.get(anchor) ?? []), { label, name: member.name, href: targetUrl(there, target) }]);
    }
    return {
      label,
      name: found?.name,
      href: found && targetUrl(there, { symbol: found.symbols[0].id }),
      version: there.shown.version === scope.shown.version ? undefined : there.shown.version,
    };
  });
  const spelt = (field: FieldView): FieldView => ({
    ...field,
    spellings: field.anchors.map((anchor) => rows.get(anchor)).find(Boolean),
  });
  return {
    ...view,
    spellings,
    groups: view.groups.map((one) => ({ ...one, fields: one.fields.map(spelt) })),
    methods: view.methods.map((one) => ({
      ...one,
      spellings: rows.get(one.anchor),
      parameters: one.parameters.map(spelt),
    })),
  };
}

function pairsOf({ outline }: Twin, own: Kin, other: Kin): [Part, Part][] {
  const paired = (parts: Part[], among: Part[]): [Part, Part][] =>
    parts.flatMap((part) => {
      const found = findPart(outline, among, part);
      return found ? [[part, found]] : [];
    });
  const pairs = paired(listParts(own), listParts(other));
  return [...pairs, ...pairs.flatMap(([part, found]) => paired(parameterPartsOf(part), parameterPartsOf(found)))];
}
