import { diffWords } from "diff";
import type { Item } from "../../model/change.ts";

export interface Run {
  text: string;
  edit?: "removed" | "added";
}

/** How much unchanged text stays on each side of an edit. */
const CONTEXT = 90;

/** Beyond this many edited words a text was rewritten, and a diff would be slow and no help. */
const MOST_EDITS = 400;

export function describeEdit({ before, after, prose }: Item): { before?: string; after?: string; edit?: Run[] } {
  return prose ? { edit: wordDiff(before ?? "", after ?? "") } : { before, after };
}

/** The edit of a text, word by word, with long unchanged stretches cut short. */
export function wordDiff(before: string, after: string): Run[] {
  const parts = diffWords(before, after, { maxEditLength: MOST_EDITS });
  const kept = (parts ?? []).reduce((sum, part) => sum + (part.added || part.removed ? 0 : part.value.length), 0);
  // What two unrelated texts have in common is stray small words, which only break both up.
  if (!parts || kept < Math.min(before.length, after.length) / 3) {
    const runs: Run[] = [
      { text: before, edit: "removed" },
      { text: after, edit: "added" },
    ];
    return runs.filter((run) => run.text);
  }
  return parts.map(({ value, added, removed }, index) => {
    if (added || removed) return { text: value, edit: added ? "added" : "removed" };
    return { text: shortened(value, index > 0, index < parts.length - 1) };
  });
}

function shortened(text: string, followsEdit: boolean, precedesEdit: boolean): string {
  if (text.length < CONTEXT * 3) return text;
  const head = followsEdit ? text.slice(0, CONTEXT).replace(/\S*$/, "") : "";
  const tail = precedesEdit ? text.slice(-CONTEXT).replace(/^\S*/, "") : "";
  return `${head}…${tail}`;
}
