import { type Delta, type DeltaPlace, deltaAt, differing, side } from "../../../compare/delta.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { fieldDeltas } from "./fields.ts";
import type { Walk } from "./walk.ts";

/** The deltas among the parameters, bodies and responses that travel in the place's direction. */
export function operationDeltas(outer: DeltaPlace, old: ApiSymbol, next: ApiSymbol, walk: Walk): Delta[] {
  const going = ({ members = [] }: ApiSymbol): Member[] =>
    members.filter(({ direction }) => direction === outer.direction);
  const [before, after] = [going(old), going(next)];
  const at = (member: Member, was?: Member): DeltaPlace => ({
    ...outer,
    member,
    old: { symbol: old, member: was },
    nested: { holder: { member }, path: [] },
  });
  const pairs = new Map(
    before.map((was) => [was, after.find(({ key }) => key === was.key) ?? after.find((one) => covers(one, was))]),
  );
  const kept = new Set(pairs.values());
  // A response's body and headers come and go with it.
  const standsAlone = ({ http }: Member, others: Member[]): boolean =>
    !http?.status || http.in === "status" || others.some((other) => other.http?.status === http.status);
  const hadBody = before.some(({ http }) => http?.in === "body");
  const absent = side<Member>(undefined);
  return [
    ...[...pairs].flatMap(([was, member]) => {
      if (!member) return standsAlone(was, after) ? [deltaAt(at(was, was), "member", side(was), absent)] : [];
      const [style, newStyle] = [was.http?.style, member.http?.style];
      return [
        ...fieldDeltas(at(member, was), was, member, walk),
        ...(style && newStyle ? differing(at(member, was), "address", ["style", style], ["style", newStyle]) : []),
      ];
    }),
    ...after
      .filter((member) => !kept.has(member) && standsAlone(member, before))
      // A further media type is a choice, even where a body is required.
      .map((member) => (member.http?.in === "body" && hadBody ? { ...member, required: undefined } : member))
      .map((member) => deltaAt(at(member), "member", absent, side(member))),
  ];
}

/** Whether a request's body is taken under a range of media types, such as `image/*`. */
function covers({ http, direction }: Member, was: Member): boolean {
  const range = /^(.*?)\*(\/\*)?$/.exec(http?.mediaType ?? "")?.[1];
  return (
    range !== undefined &&
    direction === "input" &&
    http?.status === was.http?.status &&
    Boolean(was.http?.mediaType?.startsWith(range))
  );
}
