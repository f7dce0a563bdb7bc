import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { fieldAdded, fieldRemoved, walkFields } from "../../../compare/fields.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { fieldDeltas, type Walk } from "./fields.ts";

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
  // A response's body and headers come and go with it.
  const standsAlone = ({ http }: Member, others: Member[]): boolean =>
    !http?.status || http.in === "status" || others.some((other) => other.http?.status === http.status);
  const hadBody = before.some(({ http }) => http?.in === "body");
  return walkFields(before, after, {
    at,
    find: (was) => after.find(({ key }) => key === was.key) ?? after.find((one) => covers(one, was)),
    changed: (place, was, member) => {
      const [style, newStyle] = [was.http?.style, member.http?.style];
      return [
        ...fieldDeltas(place, was, member, walk),
        ...(style && newStyle ? differing(place, "address", ["style", style], ["style", newStyle]) : []),
      ];
    },
    removed: (place, was) => (standsAlone(was, after) ? fieldRemoved(place, was) : []),
    added: (_, member) => {
      // A further media type is a choice, even where a body is required.
      const shown = member.http?.in === "body" && hadBody ? { ...member, required: undefined } : member;
      return standsAlone(member, before) ? fieldAdded(at(shown), shown) : [];
    },
  });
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
