import { type Delta, type DeltaPlace, differing } from "../../../compare/delta.ts";
import { fieldAdded, fieldRemoved, walkFields } from "../../../compare/fields.ts";
import type { ConstraintEdit } from "../../../model/constraints.ts";
import type { ApiSymbol, Member } from "../../../model/symbol.ts";
import { constraintDeltas } from "./constraints.ts";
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
    find: (was) => after.find(({ key }) => key === was.key) ?? after.find((one) => standsFor(one, was, before)),
    changed: (place, was, member) => {
      const [style, newStyle] = [was.http?.style, member.http?.style];
      return [
        ...fieldDeltas(place, was, member, walk),
        ...(was.http?.allowsEmpty === member.http?.allowsEmpty ? [] : constraintDeltas(place, [emptyEdit(member)])),
        ...(style && newStyle ? differing(place, "address", ["style", style], ["style", newStyle]) : []),
      ];
    },
    removed: (place, was) => (standsAlone(was, after) && !isNarrowed(was, after) ? fieldRemoved(place, was) : []),
    added: (_, member) => {
      // A further media type is a choice, even where a body is required.
      const shown = member.http?.in === "body" && hadBody ? { ...member, required: undefined } : member;
      return standsAlone(member, before) ? fieldAdded(at(shown), shown) : [];
    },
  });
}

function emptyEdit({ http }: Member): ConstraintEdit {
  const keyword = "empty value";
  return http?.allowsEmpty
    ? { keyword, after: "allowed", effect: "widened" }
    : { keyword, before: "allowed", effect: "narrowed" };
}

/** Whether a new member takes an old one's place, by way of a range such as `image/*` or `2XX`. */
function standsFor({ http: is, key, direction }: Member, { http: was }: Member, before: Member[]): boolean {
  if (!is || !was || is.in !== was.in || is.name?.toLowerCase() !== was.name?.toLowerCase()) return false;
  const sameStatus = is.status === was.status || isInRange(is.status, was.status) || isInRange(was.status, is.status);
  if (direction === "input") return is.status === was.status && isInRange(was.mediaType, is.mediaType);
  const isFree = !before.some((other) => other.key === key);
  return (
    isFree &&
    Boolean(is.status) &&
    sameStatus &&
    (is.mediaType === was.mediaType || isInRange(is.mediaType, was.mediaType))
  );
}

/** A range of responses that went, while one within it stays. */
function isNarrowed({ http: was, direction }: Member, after: Member[]): boolean {
  const isWithin = ({ http: is }: Member): boolean =>
    was?.in === "status"
      ? isInRange(is?.status, was.status)
      : is?.status === was?.status && isInRange(is?.mediaType, was?.mediaType);
  return direction === "output" && after.some(isWithin);
}

function isInRange(value: string | undefined, range: string | undefined): boolean {
  const start = /^(.*?)(\*(\/\*)?|XX)$/.exec(range ?? "")?.[1];
  return start !== undefined && Boolean(value?.startsWith(start));
}
