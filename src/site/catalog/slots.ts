import type { Target } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { escapeName } from "../urls.ts";

/** The part of a family's page that lists a member. Siblings have inputs and outputs; other symbols have parameters. */
export type SlotRole = "input" | "output" | "parameter" | "member";

/** One symbol's declaration of a member. */
export interface Use {
  side: SlotRole;
  owner: ApiSymbol;
  member: Member;
  /** Where it is, for a field that is written inline in another's type. */
  inline?: Target;
}

/** One row of a family's page: a member as all the siblings and overloads declare it, the leading one first. */
export interface Slot extends Use {
  anchor: string;
  uses: Use[];
}

/** A dash in a name is escaped, so that ids with a dash are free for the page's own use. */
export function anchorOf(side: SlotRole, ...names: string[]): string {
  const path = names
    .map((name) => (/\W/.test(name) ? escapeName(name, /[^\w /]/gu).replaceAll(" ", ":") : name))
    .join(".");
  return side === "member" ? path : `${side}-${path}`;
}

/** An inline field's anchor, from the steps that lead to it: `spec.rules.matches`, `services.*.image`. */
export function fieldAnchor(steps: readonly string[]): string {
  return steps.flatMap((step) => (step === "[]" ? [] : step === "{}" ? "*" : anchorOf("member", step))).join(".");
}

/** The rows of a page whose symbols are in `siblingOrder`. */
export function listSlots(symbols: readonly ApiSymbol[]): Slot[] {
  const groups = groupBy(symbols.flatMap(listUses), (use) => anchorOf(use.side, use.member.name));
  return [...groups].map(([anchor, uses]) => ({ anchor, uses, ...uses[0] }));
}

/** Every anchor that a page with these rows has. An inherited method is only named, without its parameters. */
export function listAnchors(slots: readonly Slot[]): string[] {
  return slots.flatMap(({ anchor, member }) => [
    anchor,
    ...(member.inheritedFrom ? [] : listParameters(member).map(({ name }) => anchorOf("member", member.name, name))),
  ]);
}

/** Where a target may be on its page, the most exact first. */
export function anchorsFor(symbol: ApiSymbol, { member, parameter, field }: Target): string[] {
  if (field?.length) {
    const outer = anchorsFor(symbol, { symbol: symbol.id, member, parameter, field: field.slice(0, -1) });
    return [fieldAnchor([member ?? [], parameter ?? [], field].flat()), ...outer];
  }
  if (member === undefined) return parameter === undefined ? [] : [anchorOf(parameterSide(symbol), parameter)];
  const own = [anchorOf(fieldSide(symbol), member), anchorOf("member", member)];
  const exact = parameter === undefined ? [] : [anchorOf("member", member, parameter)];
  return [...exact, ...own, anchorOf(parameterSide(symbol), member)];
}

export function targetOf({ owner, member: { name, kind }, inline }: Use): Target {
  if (inline) return inline;
  const isMember =
    kind !== "parameter" || owner.members?.some((member) => member.name === name && member.kind === kind);
  return isMember ? { symbol: owner.id, member: name } : { symbol: owner.id, parameter: name };
}

/** The parameters of all overloads, repeats included. */
export function listParameters(owner: ApiSymbol | Member): Member[] {
  return (owner.signatures ?? []).flatMap((signature) => signature.parameters);
}

const ROLES = ["main", "args", "dict", "output"];

/** Variants last; before them the resource, its inputs and its outputs. */
export function siblingOrder(a: ApiSymbol, b: ApiSymbol): number {
  const rank = ({ twin }: ApiSymbol): number =>
    (twin?.variant ? ROLES.length : 0) + ROLES.indexOf(twin?.role ?? "main");
  return rank(a) - rank(b) || a.id.length - b.id.length || (a.id < b.id ? -1 : 1);
}

function listUses(owner: ApiSymbol): Use[] {
  // A resource's further overloads only take the same inputs as one object.
  const parameters = owner.twin ? (owner.signatures?.[0]?.parameters ?? []) : listParameters(owner);
  return [
    ...parameters.map((member) => ({ side: parameterSide(owner), owner, member })),
    ...(owner.members ?? []).map((member): Use => {
      return { side: member.kind === "field" ? fieldSide(owner) : "member", owner, member };
    }),
  ];
}

function parameterSide(symbol: ApiSymbol): SlotRole {
  return symbol.twin ? "input" : "parameter";
}

function fieldSide({ twin }: ApiSymbol): SlotRole {
  if (!twin) return "member";
  return twin.role === "args" || twin.role === "dict" ? "input" : "output";
}
