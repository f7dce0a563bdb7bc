import { code, formatList, say } from "../../model/sentence.ts";
import type { RecordFault } from "../../model/snapshot.ts";
import type { FlagRule } from "./flag.ts";

const WORDS: Record<RecordFault, string> = {
  altered: "Another hash",
  unlisted: "Not listed",
  missing: "Listed but missing",
};

export const recordMismatch: FlagRule = {
  id: "record-mismatch",
  label: "RECORD mismatch",
  raise(_, { after }) {
    const faults = Object.entries(after.packaging.recordFaults ?? {});
    const clauses = Object.entries(WORDS).flatMap(([kind, words]) => {
      const paths = faults.filter(([, fault]) => fault === kind).map(([path]) => code(path));
      return paths.length > 0 ? [say` ${words}: ${formatList(paths)}.`] : [];
    });
    return clauses.length > 0 ? say`The wheel's files disagree with its RECORD.${clauses.flat()}` : undefined;
  },
};
