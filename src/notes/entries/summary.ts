import { type Comparison, listCountedBreaks } from "../../model/change.ts";
import { counted } from "../../model/sentence.ts";
import { buildSections, type Section } from "./sections.ts";

const NOUNS: Record<Section["id"], string> = {
  breaking: "breaking change",
  types: "type-only break",
  deprecated: "deprecation",
  added: "addition",
  changed: "other change",
  docs: "docs edit",
  packaging: "packaging change",
  internal: "internal change",
};

/** A comparison in one line. It claims that nothing breaks only where both whole APIs were read. */
export function formatSummary(comparison: Comparison): string {
  const { entries, coverage, first } = comparison;
  const unread = coverage.complete ? "" : coverageText(coverage);
  if (first) return `First release. ${unread}`.trim();
  const sections = buildSections(entries);
  const counts = sections.map(({ id, entries: own }) => counted(own.length, NOUNS[id])).join(", ");
  const touchesApi = entries.some(
    ({ kind, severity }) => severity === "breaking" || (kind !== "docs" && kind !== "packaging"),
  );
  const absent = sections[0]?.id === "types" ? "run-time breaks" : touchesApi ? "breaking changes" : "API changes";
  const none = listCountedBreaks(comparison).length > 0 ? "" : `No ${absent}${coverage.complete ? "" : " seen"}.`;
  return [none, counts && `${counts}.`, unread].filter(Boolean).join(" ");
}

function coverageText({ filesSeen, filesChanged }: Comparison["coverage"]): string {
  const count = `${filesSeen} of ${counted(filesChanged, "file")} seen`;
  return filesSeen < filesChanged ? `Part of the API could not be read: ${count}.` : `${count}, but not the whole API.`;
}
