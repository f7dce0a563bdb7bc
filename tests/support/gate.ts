import { compareReleases } from "../../src/notes/entries/comparison.ts";
import { judgeComparison } from "../../src/notes/gate/verdict.ts";
import { withWaivers } from "../../src/notes/gate/waivers.ts";
import { withWritings } from "../../src/notes/written/attach.ts";
import { editionOf } from "./python.ts";

/** The gate's answer for two releases, each given as in `editionOf`. `note` is what is written of the new one. */
export async function checked(before, after, { from = "1.0.0", to = "1.1.0", policy = {}, note = undefined } = {}) {
  const [old, next] = [await editionOf(before, from), await editionOf(after, to)];
  const ends = () => ({ before: old.snapshot, after: next.snapshot });
  const writings = note === undefined ? undefined : [{ kind: "note", version: to, file: "note.md", markdown: note }];
  const warnings = [];
  const announced = withWritings(compareReleases("shop", old, next), writings, ends, (one) => warnings.push(one));
  const verdict = judgeComparison(withWaivers(announced, ends, policy), policy);
  return { ...verdict, warnings, isTree: false, locate: () => undefined };
}

export function itemsOf({ comparison }) {
  return comparison.entries.flatMap(({ items }) => items);
}
