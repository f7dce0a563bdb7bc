import type { Detail, SchemaRow } from "./rows.ts";

/** Rows under a heading. */
export interface Section {
  id: string;
  title: string;
  /** Set where these are the rows to show when the schema opens within another page. */
  side?: "input output";
  intro?: string;
  detail?: Detail;
  rows: SchemaRow[];
}

export function sectionIf(id: string, title: string, rows: SchemaRow[], more?: Partial<Section>): Section[] {
  return rows.length > 0 ? [{ id: `section-${id}`, title, rows, ...more }] : [];
}
