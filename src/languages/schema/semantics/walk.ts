// Walks an old and a new type side by side, into their fields, items and branches, in one direction at a time.

import { type Answer, all } from "../../../compare/answer.ts";
import { type Delta, type DeltaPlace, deltaAt, side } from "../../../compare/delta.ts";
import { type Edge, relate } from "../../../compare/edge.ts";
import { stepInto } from "../../../compare/fields.ts";
import { nestedFields } from "../../../model/nested.ts";
import { isPrimitive, listOptions, type Type, union } from "../../../model/type.ts";
import { type Branch, listBranches, type ObjectType, pairItems, resolved } from "./branches.ts";
import { constraintDeltas, constraintEdits } from "./constraints.ts";
import { exclusionEdits } from "./exclusion.ts";
import { objectDeltas, type Walk } from "./fields.ts";
import { matchBranches } from "./matching.ts";

export function shapeDeltas(place: DeltaPlace, before: Type, after: Type, walk: Walk): Delta[] {
  const { edge } = walk;
  const [old, next] = [resolved(before, edge.before), resolved(after, edge.after)];
  if (isShared(before, after, walk) || walk.open.some(([a, b]) => a === old && b === next)) return [];
  const inner: Walk = { ...walk, open: [...walk.open, [old, next]] };
  const [olds, news] = [listBranches(before, edge.before), listBranches(after, edge.after)];
  const pairs = matchBranches(olds, news, edge);
  // A named union or enum in a field that may also be null is still compared under its own name.
  const [oldName, newName] = [soleName(before), soleName(after)];
  const holdsNull = (type: Type, end: "before" | "after"): boolean =>
    listBranches(type, edge[end]).some((branch) => isPrimitive(branch.type, "null"));
  if (
    oldName &&
    newName &&
    holdsNull(oldName, "before") === holdsNull(newName, "after") &&
    isShared(oldName, newName, walk)
  ) {
    const nulls = (branches: Branch[], other: Branch[]): Branch[] =>
      other.some(({ type }) => isPrimitive(type, "null"))
        ? []
        : branches.filter(({ type }) => isPrimitive(type, "null"));
    return branchDeltas(place, [before, after], [nulls(olds, news), nulls(news, olds)], edge);
  }

  const within = [...pairs].flatMap(([a, b]) => {
    // An edited branch is no loss if another one takes all of its values.
    if (news.length > 1 && place.direction === "input" && isCovered(a, b, news, edge) && pairs.delete(a)) return [];
    const isWhole = a.written === before && b.written === after;
    return !isWhole && isShared(a.written, b.written, walk) ? [] : branchPairDeltas(place, a.type, b.type, inner);
  });
  const taken = new Set(pairs.values());
  const leftOver: [Branch[], Branch[]] = [olds.filter((one) => !pairs.has(one)), news.filter((one) => !taken.has(one))];
  const areValues = leftOver.every((list) => list.length > 0 && list.every(({ type }) => type.kind === "literal"));
  const parts: [Branch[], Branch[]][] = areValues
    ? [
        [leftOver[0], []],
        [[], leftOver[1]],
      ]
    : [leftOver];
  const flat = (branches: Branch[], whole: Type): Type =>
    branches.length > 1 && !whole.constraints?.untyped ? union(branches.map(({ written }) => written)) : whole;
  const types: [Type, Type] = [flat(olds, old), flat(news, next)];
  return [
    ...parts.flatMap((part) => branchDeltas(place, types, part, edge)),
    ...within,
    ...(old.kind === "union" && next.kind === "union"
      ? constraintDeltas(
          place,
          constraintEdits(
            { discriminator: old.constraints?.discriminator },
            { discriminator: next.constraints?.discriminator },
          ),
        )
      : []),
    ...constraintDeltas(place, exclusionEdits(before, after, edge)),
  ];
}

function isShared(before: Type, after: Type, walk: Walk): boolean {
  return before.kind === "reference" && after.kind === "reference" && walk.shares(before.id, after.id);
}

function soleName(type: Type): Type | undefined {
  const [first, other] = listOptions(type).filter((option) => !isPrimitive(option, "null"));
  return first?.kind === "reference" && !other ? first : undefined;
}

function isCovered(old: Branch, next: Branch, news: Branch[], edge: Edge): boolean {
  const others = news.filter((one) => one !== next && one.type.kind === next.type.kind && one.type.kind !== "literal");
  if (others.length === 0 || old.written.kind === "reference") return false;
  const fitsIn = (branches: Branch[]): boolean =>
    relate(old.type, union(branches.map(({ type }) => type)), edge).oldFitsNew === "yes";
  return !fitsIn([next]) && fitsIn(others);
}

/** The branches that only one side has, judged against the whole of the other. */
function branchDeltas(
  place: DeltaPlace,
  [before, after]: [Type, Type],
  [lost, gained]: [Branch[], Branch[]],
  edge: Edge,
): Delta[] {
  const unfit = (branches: Branch[], ask: (type: Type) => Answer): { written: Type; answer: Answer }[] =>
    branches.map(({ type, written }) => ({ written, answer: ask(type) })).filter(({ answer }) => answer !== "yes");
  const gone = unfit(lost, (type) =>
    place.direction === "input" && gained.length === 0 && losesFields(type, listBranches(after, edge.after))
      ? "no"
      : relate(type, after, edge).oldFitsNew,
  );
  const come = unfit(gained, (type) => relate(before, type, edge).newFitsOld);
  if (gone.length + come.length === 0) return [];
  const extra = (own: typeof gone, isAllThatDiffers: boolean): Type | undefined =>
    isAllThatDiffers && own.length > 0 ? union(own.map(({ written }) => written)) : undefined;
  const branches = {
    oldFitsNew: all(gone.map(({ answer }) => answer)),
    newFitsOld: all(come.map(({ answer }) => answer)),
    before: extra(gone, gained.length === 0),
    after: extra(come, lost.length === 0),
  };
  return [deltaAt({ ...place, branches }, "type", side(before), side(after))];
}

/** A branch that is gone may still pass as an open one, but nothing then reads the fields that were its own. */
function losesFields(lost: Type, news: Branch[]): boolean {
  const objects = news.flatMap(({ type }) => (type.kind === "object" ? [type] : []));
  if (lost.kind !== "object" || objects.length === 0) return false;
  const isOther = ({ members }: ObjectType): boolean =>
    members.some(({ name }) => !lost.members.some((own) => own.name === name));
  const declared = new Set(objects.flatMap(({ members }) => members.map(({ name }) => name)));
  return objects.every(isOther) && lost.members.some(({ name }) => !declared.has(name));
}

function branchPairDeltas(place: DeltaPlace, before: Type, after: Type, walk: Walk): Delta[] {
  const edits = constraintEdits(before.constraints, after.constraints).map((edit) =>
    edit.keyword === "rule" && edit.effect === "narrowed" && namesNewField(edit.after ?? "", before, after)
      ? { ...edit, mild: true as const }
      : edit,
  );
  const own = constraintDeltas(place, edits);
  if (before.kind === "list" && after.kind === "list")
    return [
      ...own,
      ...pairItems(before, after).flatMap(([old, next]) => shapeDeltas(stepInto(place, "[]"), old, next, walk)),
    ];
  if (before.kind === "map" && after.kind === "map")
    return [...own, ...shapeDeltas(stepInto(place, "{}"), before.value, after.value, walk)];
  return before.kind === "object" && after.kind === "object"
    ? [...own, ...objectDeltas(place, before, after, walk)]
    : own;
}

/** No existing object has a new field, so a rule about one most likely lets them all through. */
function namesNewField(rule: string, before: Type, after: Type): boolean {
  const had = new Set(nestedFields(before).map(({ path }) => path.join(".")));
  const mentioned = new Set(rule.match(/(?<=\.\??)\w+/g));
  return nestedFields(after).some(
    ({ path }) =>
      !had.has(path.join(".")) && path.every((step) => step === "[]" || step === "{}" || mentioned.has(step)),
  );
}
