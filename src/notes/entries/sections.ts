import { type Entry, SEVERITIES } from "../../model/change.ts";

export interface Section {
  id: "breaking" | "types" | "deprecated" | "added" | "changed" | "docs" | "packaging" | "internal";
  title: string;
  entries: Entry[];
}

const TITLES: Record<Section["id"], string> = {
  breaking: "Breaking",
  types: "Breaking for type checkers",
  deprecated: "Deprecated",
  added: "Added",
  changed: "Changed",
  docs: "Docs",
  packaging: "Packaging",
  internal: "Internal",
};

/** The sections that have entries, in reading order. Within one, cautions come first, and then what users will most likely meet. */
export function buildSections(entries: Entry[]): Section[] {
  const rank = ({ severity }: Entry): number => SEVERITIES.indexOf(severity);
  const ordered = entries.toSorted((a, b) => rank(a) - rank(b) || (b.prominence ?? 0) - (a.prominence ?? 0));
  return (Object.keys(TITLES) as Section["id"][])
    .map((id) => ({ id, title: TITLES[id], entries: ordered.filter((entry) => sectionIdOf(entry) === id) }))
    .filter((section) => section.entries.length > 0);
}

function sectionIdOf({ severity, breaks, internal, kind }: Entry): Section["id"] {
  if (severity === "breaking") return breaks === "types" ? "types" : "breaking";
  return internal ? "internal" : kind === "removed" ? "changed" : kind;
}
