// Where a value must match exactly one branch, an edit may make it match two.
import { type Edge, relate } from "../../../compare/edge.ts";
import type { ConstraintEdit } from "../../../model/constraints.ts";
import type { Type } from "../../../model/type.ts";
import { type Branch, isExclusive, listBranches, type ObjectType } from "./branches.ts";
import { matchBranches } from "./matching.ts";

const KEYWORD = "choice of branches";

/** Past this many branches, no pair is searched for. */
const MOST_BRANCHES = 30;

export function exclusionEdits(before: Type, after: Type, edge: Edge): ConstraintEdit[] {
  if (!edge.language.semantics.structural || !isExclusive(after, edge.after)) return [];
  const [olds, news] = [listBranches(before, edge.before), listBranches(after, edge.after)];
  // Servers seldom enforce `oneOf`, and authors of APIs seldom mean it, so there only what is proven counts.
  const isStrict = edge.after.language === "jsonschema";
  if (!isExclusive(before, edge.before)) {
    const effect = listObjects(olds).some((old) => matchesTwo(old, listObjects(news), edge)) ? "narrowed" : "unknown";
    const edit = { keyword: KEYWORD, before: "any that matches", after: "exactly one", effect } as const;
    return isStrict || effect === "narrowed" ? [edit] : [];
  }
  if (!isStrict) return [];
  const pairs = [...matchBranches(olds, news, edge)];
  const grew = pairs.length < news.length || pairs.some(([a, b]) => relate(a.type, b.type, edge).newFitsOld !== "yes");
  const text = (count: number): string => `exactly one of ${count}`;
  return grew
    ? [
        {
          keyword: KEYWORD,
          before: text(olds.length),
          after: `${text(news.length)}, which may overlap more`,
          effect: "unknown",
        },
      ]
    : [];
}

function listObjects(branches: Branch[]): ObjectType[] {
  return branches.slice(0, MOST_BRANCHES).flatMap(({ type }) => (type.kind === "object" ? [type] : []));
}

/** Whether an old value that has all of its fields matches two of the new branches. */
function matchesTwo(old: ObjectType, news: ObjectType[], edge: Edge): boolean {
  const full: Type = { ...old, members: old.members.map((member) => ({ ...member, required: true })) };
  return old.members.length > 0 && news.filter((next) => relate(full, next, edge).oldFitsNew === "yes").length > 1;
}
