// A thing that went or is deprecated, and the names that could stand where it stood.
import type { Target } from "../../model/change.ts";
import { firstPart, isDotted, isWithin, lastPart, parentPath, splitPath } from "../../model/id.ts";
import { perObject } from "../../model/memoized.ts";
import { groupBy } from "../../model/order.ts";
import type { Snapshot } from "../../model/snapshot.ts";
import { type ApiSymbol, familyOf, type Member } from "../../model/symbol.ts";
import type { DeltaPlace } from "../delta.ts";
import type { Edge } from "../edge.ts";
import { isRest } from "../parameters.ts";
import { listPaths, moduleNotice, symbolAt } from "../paths.ts";
import { only } from "../successors.ts";
import { buildTarget, symbolLabel } from "../wording.ts";

export type Named = ApiSymbol | Member;

/** Something in the new release. */
export interface Candidate {
  next: Named;
  label: string;
  target: Target;
  /** Its own deprecation notice, or its module's. */
  notice?: string;
  /** It is reached as the old thing was, so that only the name differs. */
  isBeside: boolean;
}

export interface Slot {
  old: Named;
  place: DeltaPlace;
  /** What it is one of, in each release. Empty for a symbol. */
  neighbours: { before: Member[]; after: Member[] };
  /** What a name means in the new release, when it is said of this place. */
  find(name: string): Candidate | undefined;
  /** Whether a name meant something here in the old release, and no longer does. */
  isGone(name: string): boolean;
  /** Whether a name in a text is that of the old thing. */
  isCalled(name: string): boolean;
}

const RECEIVERS = ["self", "cls", "this", "prototype"];

const indexNames = perObject(({ symbols }: Snapshot) =>
  groupBy(
    [...symbols.values()].filter(({ unexported }) => !unexported),
    ({ name }) => name,
  ),
);

export function buildSlot(place: DeltaPlace, edge: Edge): Slot {
  const { symbol, member, parameter, call, nested } = place;
  const old = parameter ?? member ?? symbol;
  const neighbours = parameter
    ? { before: call?.before.parameters ?? [], after: call?.after.parameters ?? [] }
    : member && !nested
      ? { before: place.old?.symbol.members ?? [], after: symbol.members ?? [] }
      : (nested?.siblings ?? { before: [], after: [] });
  const owners = [...RECEIVERS, symbol.name, member?.name, member?.inheritedFrom && lastPart(member.inheritedFrom)];
  /** `Client.close` and `client.close` are the `close` here. `Pool.close` is not, where there is a `Pool`. */
  const isLocal = (name: string): boolean => {
    const qualifier = lastPart(parentPath(name)).toLowerCase();
    return !qualifier || owners.some((owner) => owner?.toLowerCase() === qualifier);
  };
  const neighbour = (name: string, among: Member[]): Member | undefined =>
    isLocal(name) ? among.find((one) => one.name === lastPart(name) && one !== old) : undefined;

  function find(name: string): Candidate | undefined {
    const next = neighbour(name, neighbours.after);
    if (next) {
      const at = parameter
        ? { parameter: next }
        : { member: next, nested: nested && { ...nested, path: [...nested.path.slice(0, -1), next.name] } };
      const target = buildTarget({ ...place, ...at });
      return { next, label: next.name, target, notice: next.deprecated, isBeside: !isRest(next) };
    }
    // No function or class can be passed in an argument's stead.
    if (parameter || nested) return undefined;
    const whole = findSymbol(name, symbol, edge.after);
    if (whole && familyOf(whole) !== familyOf(symbol)) {
      const notice = whole.deprecated ?? moduleNotice(edge.after, whole.id);
      return { next: whole, label: symbolLabel(whole, edge), target: { symbol: whole.id }, notice, isBeside: !member };
    }
    const [ownerName, ownName] = splitPath(name);
    const owner = ownerName ? findSymbol(ownerName, symbol, edge.after) : undefined;
    const inner = owner?.members?.find((one) => one.name === ownName && one !== old);
    if (!owner || !inner) return undefined;
    return {
      next: inner,
      label: `${symbolLabel(owner, edge)}.${ownName}`,
      target: { symbol: owner.id, member: ownName },
      notice: inner.deprecated ?? owner.deprecated,
      isBeside: false,
    };
  }

  const isCalled = (name: string): boolean =>
    old === symbol
      ? listPaths(symbol).some((path) => `.${path}`.endsWith(`.${name}`))
      : lastPart(name) === old.name && isLocal(name);
  const wasThere = (name: string): boolean =>
    Boolean(neighbour(name, neighbours.before) ?? (!parameter && !nested && findSymbol(name, symbol, edge.before)));
  const isOwner = (name: string): boolean => old !== symbol && lastPart(name) === symbol.name;
  return {
    old,
    place,
    neighbours,
    find,
    isCalled,
    isGone: (name) => isCalled(name) || (wasThere(name) && !isOwner(name) && !find(name)),
  };
}

/** Texts shorten paths: a name may be seen from its module, from the package, or be the only one of its kind. */
function findSymbol(name: string, near: ApiSymbol, snapshot: Snapshot): ApiSymbol | undefined {
  const root = firstPart(near.namespace);
  const found = [name, `${near.namespace}.${name}`, `${root}.${name}`].map((path) => symbolAt(snapshot, path));
  const namesakes = (indexNames(snapshot).get(lastPart(name)) ?? []).filter(
    (one) => !isDotted(name) || (isWithin(one.id, root) && listPaths(one).some((path) => path.endsWith(`.${name}`))),
  );
  return found.find((one) => one && !one.unexported) ?? only(namesakes);
}
