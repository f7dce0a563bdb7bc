// The edits that are certain. Where there is any doubt, a use is left for its author.
import type { Change } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import type { Edit } from "../hit.ts";
import type { Meeting } from "../search.ts";
import { fixDocument } from "./documents.ts";
import type { Fixer } from "./fixer.ts";
import { type Move, moveImports } from "./imports.ts";
import { fixInput, fixMember } from "./members.ts";
import { fixSymbol } from "./symbols.ts";

/** The offsets are in each file's code. */
export function planEdits(meetings: Meeting[], fixer: Fixer): { edits: Edit[]; fixed: Set<Meeting> } {
  const edits: Edit[] = [];
  const fixed = new Set<Meeting>();
  const moves: Move[] = [];
  const byChange = groupBy(meetings, ({ change }): Change => change);
  const bySpelling = groupBy(meetings, ({ site: { written } }) => written?.kind === "name" && written.expression);
  for (const all of byChange.values()) {
    // Were the calls renamed, they would pass the user's own version by.
    if (all.some(({ use }) => use.kind === "override")) continue;
    for (const meeting of all) {
      const { site, use, certain } = meeting;
      const { written, file } = site;
      if (!certain || !written || fixer.project.moduleAt(file).fault) continue;
      if (written.kind === "name" && use.kind === "name") {
        if (bySpelling.get(written.expression)?.some((other) => other !== meeting && isRival(other, meeting))) continue;
        const fix = fixSymbol(fixer, meeting, written.expression, all);
        if (fix?.move) moves.push(fix.move);
        else if (fix) settle(fix.edits, fix.covers);
        continue;
      }
      const own =
        written.kind === "document"
          ? fixDocument(fixer, meeting, written)
          : written.kind === "name"
            ? fixMember(fixer, meeting, written.expression)
            : fixInput(fixer, meeting, written);
      if (own) settle(own, [meeting]);
    }
  }
  for (const together of groupBy(moves, ({ module }) => module).values()) {
    const own = moveImports(fixer, together);
    if (own)
      settle(
        own,
        together.flatMap(({ covers }) => covers),
      );
  }
  return { edits, fixed };

  function settle(own: Edit[], covered: Meeting[]): void {
    edits.push(...own);
    for (const meeting of covered) fixed.add(meeting);
  }
}

/** Two changes give one name different successors. */
function isRival({ change: one }: Meeting, { change: other }: Meeting): boolean {
  return one.successor !== undefined && one.successor !== other.successor;
}
