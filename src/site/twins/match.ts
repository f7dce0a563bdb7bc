// Finds the same thing in a twin package. Where two things fit equally well, neither is a match.

import { LANGUAGES } from "../../languages/index.ts";
import type { Target } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { type ApiSymbol, familyName, familyOf, type Member } from "../../model/symbol.ts";
import { withoutNull } from "../../model/type.ts";
import { anchorOf, listParameters, listSlots, type SlotRole, siblingOrder } from "../catalog/slots.ts";
import { traitsOf } from "../language.ts";

/** A family, with what it is known by in any language. */
export interface Kin {
  /** In `siblingOrder`. */
  symbols: [ApiSymbol, ...ApiSymbol[]];
  name: string;
  /** Its namespace within the package, folded. Missing in a schema whose namespaces are only tags. */
  place?: string;
}

/** A field, method, parameter or enum value, as the leading one of its family's symbols declares it. */
export interface Part {
  side: SlotRole;
  anchor: string;
  member: Member;
  wireName: string;
  target: Target;
}

/** One release's API, ready to be searched. */
export interface Outline {
  snapshot: Snapshot;
  /** By family id. */
  families: ReadonlyMap<string, Kin>;
  /** Its own family that stands for one of any package. */
  find(kin: Kin): Kin | undefined;
}

export function buildOutline(snapshot: Snapshot): Outline {
  const placeOf = places(snapshot);
  const families = new Map(
    [...groupBy(snapshot.symbols.values(), familyOf)].map(([id, symbols]): [string, Kin] => {
      const [lead] = symbols.sort(siblingOrder);
      return [id, { symbols, name: familyName(lead), place: placeOf(lead.namespace) }];
    }),
  );
  const tokenOf = ({ symbols }: Kin): string | undefined => traitsOf(LANGUAGES[snapshot.language], symbols[0]).token;
  // A class `Option` and a function `option` often stand side by side.
  const nameOf = ({ name, symbols }: Kin): string => `${symbols[0].kind === "function"} ${folded(name)}`;
  const [byToken, byName] = [groupBy(families.values(), tokenOf), groupBy(families.values(), nameOf)];
  const find = (kin: Kin): Kin | undefined => {
    const sameToken = tokenOf(kin) === undefined ? undefined : sole(byToken.get(tokenOf(kin)) ?? []);
    const alike = (byName.get(nameOf(kin)) ?? []).filter(
      ({ place }) => place === kin.place || place === undefined || kin.place === undefined,
    );
    return sameToken ?? sole(alike) ?? sole(alike.filter(({ name }) => name === kin.name));
  };
  return { snapshot, families, find };
}

export function listParts({ symbols }: Kin): Part[] {
  return listSlots(symbols).map(({ side, anchor, owner, member, uses }) => ({
    side,
    anchor,
    member,
    wireName: uses.find((use) => use.member.wireName)?.member.wireName ?? member.name,
    target: { symbol: owner.id, [owner.members?.includes(member) ? "member" : "parameter"]: member.name },
  }));
}

export function parameterPartsOf({ member: method, target }: Part): Part[] {
  return [...groupBy(listParameters(method), ({ name }) => name).values()].map(([member]) => ({
    side: "parameter",
    anchor: anchorOf("member", method.name, member.name),
    member,
    wireName: member.wireName ?? member.name,
    target: { ...target, parameter: member.name },
  }));
}

/** The one among the parts of a family or method of `outline` that stands for `part`. */
export function findPart(outline: Outline, among: Part[], part: Part): Part | undefined {
  const beside = among.filter(({ side }) => side === part.side);
  // A dataclass's parameters are an interface's fields, and a schema's one type is an SDK's input and output.
  const sides = beside.length > 0 ? [beside] : [...groupBy(among, ({ side }) => side).values()];
  const options = part.side === "parameter" ? listOptions(outline, beside.at(-1)) : [];
  return [...sides, options].map((parts) => byName(parts, part)).find(Boolean);
}

function byName(parts: Part[], { wireName, member }: Part): Part | undefined {
  // A resource's name and its options are no fields, though a field may be spelt like one.
  const peers = parts.filter((other) => other.member.plumbing === member.plumbing);
  return (
    sole(peers.filter((other) => other.wireName === wireName)) ??
    sole(peers.filter((other) => folded(other.member.name) === folded(member.name)))
  );
}

/** What one language passes by keyword, another gathers in an object at the end. */
function listOptions({ snapshot, families }: Outline, last: Part | undefined): Part[] {
  const type = last?.member.type && withoutNull(last.member.type);
  if (last && type?.kind === "object")
    return type.members.map((member) => ({ ...last, member, wireName: member.name }));
  const symbol = type?.kind === "reference" ? snapshot.symbols.get(type.id) : undefined;
  const kin = symbol && (symbol.kind === "object" || symbol.kind === "interface") && families.get(familyOf(symbol));
  return kin ? listParts(kin) : [];
}

/** Each package's namespaces start with its own name, in its own spelling, so what they all share is left out. */
function places({ language, namespaces }: Snapshot): (namespace: string) => string | undefined {
  if (LANGUAGES[language].semantics.structural) return () => undefined;
  const split = (id: string): string[] => id.replace(/^@[^/]*\//, "").split(/[./]/);
  const all = [...namespaces.keys()].map(split);
  // Going by the commonest start spares the package from a stray top-level module, or a global.
  const [root = []] = [...groupBy(all, ([first]) => first).values()].sort((a, b) => b.length - a.length);
  const [model = []] = root;
  const shared = model.findIndex((step, depth) => root.some((steps) => steps[depth] !== step));
  return (namespace) => {
    const steps = split(namespace);
    const own = steps[0] === model[0] ? steps.slice(shared < 0 ? model.length : shared) : steps;
    return own.map(folded).join(".");
  };
}

function folded(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase() || name;
}

function sole<T>(items: T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}
