import { type Entry, SEVERITIES } from "../../model/change.ts";

export interface Section {
  id: "breaking" | "deprecated" | "added" | "changed" | "docs" | "packaging";
  title: string;
  entries: Entry[];
}

const TITLES: Record<Section["id"], string> = {
  breaking: "Breaking",
  deprecated: "Deprecated",
  added: "Added",
  changed: "Changed",
  docs: "Docs",
  packaging: "Packaging",
};

/** The sections that have entries, in reading order. Within one, cautions come first, and among breaks, removals. */
export function buildSections(entries: Entry[]): Section[] {
  const rank = ({ severity, kind }: Entry): number => SEVERITIES.indexOf(severity) * 2 + Number(kind !== "removed");
  const ordered = entries.toSorted((a, b) => rank(a) - rank(b));
  return (Object.keys(TITLES) as Section["id"][])
    .map((id) => ({ id, title: TITLES[id], entries: ordered.filter((entry) => buildSection(entry) === id) }))
    .filter((section) => section.entries.length > 0);
}

function buildSection({ severity, kind }: Entry): Section["id"] {
  return severity === "breaking" ? "breaking" : kind === "removed" ? "changed" : kind;
}
