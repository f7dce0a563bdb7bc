// What has the shape of something removed. A wrong pointer is worse than none, so each test wants one clear answer.

import { perObject } from "../model/memoized.ts";
import { groupBy } from "../model/order.ts";
import { compareApiVersions, withoutApiVersion } from "../model/stability.ts";
import type { ApiSymbol, Member, Signature } from "../model/symbol.ts";
import { mapType, type Type, typeKey } from "../model/type.ts";
import type { Edge } from "./edge.ts";
import { pairParameters, positionOf } from "./parameters.ts";
import type { Successor } from "./verdict.ts";

type Named = ApiSymbol | Member;

interface Candidates {
  byVersionlessId: Map<string, ApiSymbol[]>;
  arrivalsByName: Map<string, ApiSymbol[]>;
  arrivalsByNamespace: Map<string, ApiSymbol[]>;
  goneByNamespace: Map<string, ApiSymbol[]>;
}

const candidatesOf = perObject(indexCandidates);

export function symbolSuccessor(old: ApiSymbol, edge: Edge): Successor<ApiSymbol> | undefined {
  const index = candidatesOf(edge);
  const newest = (index.byVersionlessId.get(withoutApiVersion(old.id)) ?? [])
    .toSorted((a, b) => compareApiVersions(a.id, b.id))
    .at(-1);
  if (newest && compareApiVersions(newest.id, old.id) > 0) return { next: newest, renamed: false };

  const moved = only(
    (index.arrivalsByName.get(old.name) ?? []).filter(
      (next) => next.kind === old.kind && withoutApiVersion(next.id) !== withoutApiVersion(old.id),
    ),
  );
  const renamed =
    moved ??
    renameAmong(
      old,
      index.goneByNamespace.get(old.namespace) ?? [],
      index.arrivalsByNamespace.get(old.namespace) ?? [],
    );
  return renamed && { next: renamed, renamed: true };
}

const onlyIn = perObject((own: Member[]) =>
  perObject((other: Member[]) => {
    const names = new Set(other.map(({ name }) => name));
    return own.filter(({ name }) => !names.has(name));
  }),
);

export function memberSuccessor(old: Member, before: Member[], after: Member[]): Successor<Member> | undefined {
  const renamed = renameAmong(old, onlyIn(before)(after), onlyIn(after)(before));
  return renamed && { next: renamed, renamed: true };
}

export function parameterSuccessor(old: Member, before: Signature, after: Signature): Successor<Member> | undefined {
  const position = positionOf(old, before);
  const paired = new Set(pairParameters(before, after).values());
  const inItsPlace = after.parameters.find(
    (next) => position !== undefined && !paired.has(next) && positionOf(next, after) === position,
  );
  const onlyEdit = paired.size === before.parameters.length - 1 && paired.size === after.parameters.length - 1;
  const sameShape = inItsPlace && fingerprintShape(inItsPlace) === fingerprintShape(old);
  const plainlySame =
    inItsPlace &&
    (old.required && inItsPlace.required ? sameShape || onlyEdit : sameShape && areAlike(old, inItsPlace));
  return plainlySame ? { next: inItsPlace, renamed: true } : memberSuccessor(old, before.parameters, after.parameters);
}

function indexCandidates(edge: Edge): Candidates {
  const gone = [...edge.before.symbols.values()].filter(({ id }) => !edge.matches.has(id));
  return {
    byVersionlessId: groupBy(edge.after.symbols.values(), ({ id }) => withoutApiVersion(id)),
    arrivalsByName: groupBy(edge.arrivals, ({ name }) => name),
    arrivalsByNamespace: groupBy(edge.arrivals, ({ namespace }) => namespace),
    goneByNamespace: groupBy(gone, ({ namespace }) => namespace),
  };
}

/** The one new thing that matches the old one, provided that it matches nothing else that went. */
function renameAmong<T extends Named>(old: T, gone: T[], arrived: T[]): T | undefined {
  const [olds = [], news = []] = [gone, arrived].map((all) => byShape(all).get(shapeKey(old)) as T[] | undefined);
  if (olds.length > MOST_OF_A_SHAPE || news.length > MOST_OF_A_SHAPE) return undefined;
  const matches = (a: T, b: T): boolean => areAlike(a, b) || measureShape(a) >= 2;
  const next = only(news.filter((candidate) => matches(old, candidate)));
  return next && only(olds.filter((other) => matches(other, next))) ? next : undefined;
}

/** Among more than this many of one shape, a likeness is as likely chance. */
const MOST_OF_A_SHAPE = 200;

const shapeKey = (one: Named): string => `${one.kind} ${fingerprintShape(one)}`;
const byShape = perObject((all: Named[]) => groupBy(all, shapeKey));

function areAlike(a: Named, b: Named): boolean {
  if (a.docs && b.docs && a.docs.replaceAll(a.name, "") === b.docs.replaceAll(b.name, "")) return true;
  if (a.kind === "enum-value" || a.kind === "constant")
    return (
      a.value !== undefined &&
      a.value.text.length > 2 &&
      !a.value.computed &&
      !/^(none|null|undefined|true|false)$/i.test(a.value.text)
    );
  const [short = "", long = ""] = [a, b]
    .map(({ name }) => name.toLowerCase().replaceAll("_", ""))
    .sort((x, y) => x.length - y.length);
  return short.length >= 3 && long.includes(short);
}

/** How much a shape says: two classes with the same several members of their own are hardly alike by chance. */
function measureShape(one: Named): number {
  const own = "members" in one ? (one.members ?? []).filter((member) => !member.inheritedFrom).length : 0;
  return (
    own ||
    (one.kind === "function" || one.kind === "method"
      ? (one.signatures?.[0]?.parameters.filter(({ type }) => type).length ?? 0)
      : 0)
  );
}

/** Everything but the name and the docs. Referenced types may be renamed too, so their names are left out. */
const fingerprintShape = perObject((one: Named): string => {
  const typeShape = (type?: Type): string =>
    type ? typeKey(mapType(type, (part) => (part.kind === "reference" ? { ...part, id: "" } : part))) : "";
  const inner = (members: Member[] = []): string[] =>
    members.map((member) => `${member.name}:${fingerprintShape(member)}`).sort();
  return JSON.stringify([
    typeShape(one.type),
    one.value?.text,
    "members" in one ? inner(one.members) : [],
    one.signatures?.map((signature) => [inner(signature.parameters), typeShape(signature.returns)]),
  ]);
});

export function only<T>(list: T[]): T | undefined {
  return list.length === 1 ? list[0] : undefined;
}
