// The small parts that all views are made of.
import type { Gravity } from "../../model/change.ts";

/** A piece of a line: words or code, perhaps a link. */
export interface Span {
  text: string;
  code?: true;
  href?: string;
  /** A type whose page has rows that can open in place, and what those are called. */
  opens?: "Fields" | "Values" | "Definition";
}

export interface Link {
  text: string;
  href: string;
}

/** A line of a page's table of contents. */
export interface ContentsItem extends Link {
  nested?: boolean;
}

/** A short label. Its words carry the meaning; the tone only helps the eye. */
export interface Mark {
  label: string;
  tone: "danger" | "warning" | "strong" | "plain";
  href?: string;
}

export function marksIf(condition: unknown, label: string, tone: Mark["tone"] = "plain"): Mark[] {
  return condition ? [{ label, tone }] : [];
}

/** A label with its values as code: "Environment", "Wire name". */
export interface Fact {
  label: string;
  values: Span[];
}

export function factOf(label: string, values: (string | undefined)[] | undefined): Fact[] {
  const known = (values ?? []).filter((value) => value !== undefined);
  return known.length ? [{ label, values: known.map((text) => ({ text })) }] : [];
}

/** A name as one language spells it. */
export interface Spelling {
  label: string;
  /** Missing where that language has no match. */
  name?: string;
  /** Missing for the page's own. */
  href?: string;
  /** The release that the other reference shows, where that is not this one's. */
  version?: string;
}

export function severityMarks({ severity, breaks }: Gravity): Mark[] {
  if (breaks === "types") return [{ label: "breaks types", tone: "warning" }];
  return marksIf(severity !== "compatible", severity, severity === "breaking" ? "danger" : "warning");
}
