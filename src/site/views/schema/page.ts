// The page of a symbol in a structural language, between its title and its history.

import { shapeOf } from "../../../model/nested.ts";
import type { Family } from "../../catalog/catalog.ts";
import type { Scope } from "../../catalog/links.ts";
import { type Description, type Heading, type PlannedRow, traitsOf } from "../../language.ts";
import { declarationHtml } from "../../text/highlight.ts";
import type { Html } from "../../text/html.ts";
import { pageUrl } from "../../urls.ts";
import { describedMarks, presenceMarks } from "../marks.ts";
import type { Mark, Span } from "../parts.ts";
import { listVersions } from "../relations.ts";
import { typeSpans } from "../spans.ts";
import { type ExampleView, exampleViews } from "./examples.ts";
import { buildDetail, type Detail, headline, type RowPlace, type SchemaRow, schemaRow, topOf } from "./rows.ts";

export interface SchemaView {
  /** An operation's, which is part of its name. */
  method?: string;
  summary?: string;
  /** Every version that it has had, the newest first. The page's own has no link. */
  versions: { text: string; href?: string; marks: Mark[] }[];
  access: NonNullable<Description["access"]>;
  /** What a schema that is no plain object stands for. */
  definition?: { type: Span[]; detail: Detail };
  sections: Section[];
  examples: ExampleView[];
  sample?: { title: string; tabs: { label: string; code: Html }[] }[];
}

interface Section extends Heading {
  /** Set where these are the rows to show when the schema opens within another page. */
  side?: "input output";
  detail?: Detail;
  rows: SchemaRow[];
}

export function schemaView(scope: Scope, family: Family, description: Description): SchemaView {
  const { method, summary, version } = traitsOf(scope.language, family.lead);
  const top = topOf(scope, family.lead);
  const planned = description.sections?.map((one) => ({ ...one, rows: one.rows.map((row) => plannedRow(top, row)) }));
  const { sections, definition } = planned ? { sections: planned } : shapeParts(top, description.apart);
  return {
    method,
    summary: summary === family.lead.docs ? undefined : summary,
    versions: version ? listVersions(scope, family).map((one) => versionView(scope, one, family)) : [],
    access: description.access ?? [],
    definition,
    sections: sections.filter(({ rows }) => rows.length > 0).map((one) => ({ ...one, id: `section-${one.id}` })),
    examples: exampleViews(scope, description.examples, true),
    sample: description.sample?.map(({ title, tabs }) => ({
      title,
      tabs: tabs.map(({ label, grammar, text }) => ({ label, code: declarationHtml(scope.texts, text, grammar) })),
    })),
  };
}

function versionView(scope: Scope, { id, path, lead, presence }: Family, own: Family): SchemaView["versions"][number] {
  const { name = id, marks = [] } = traitsOf(scope.language, lead).version ?? {};
  const isCurrent = presence.state === "current";
  return {
    text: name,
    href: id === own.id ? undefined : pageUrl(scope.base, path),
    marks: isCurrent ? [...marks, ...describedMarks({ deprecated: lead.deprecated })] : presenceMarks(presence),
  };
}

function plannedRow(place: RowPlace, { member, name, marks = [], unfolds, parts = [] }: PlannedRow): SchemaRow {
  const { field, ...row } = schemaRow(place, member, unfolds);
  const inside = { ...place, since: field.history?.since?.text };
  return {
    ...row,
    field: { ...field, name: name ?? field.name, marks: [...marks, ...field.marks], unfolds },
    parts: parts.map((part) => plannedRow(inside, part)),
  };
}

function shapeParts(top: RowPlace, apart: Heading | undefined): Pick<SchemaView, "definition" | "sections"> {
  const { scope, owner } = top;
  const shape = shapeOf(owner);
  if (!shape) return { sections: [] };
  const detail = buildDetail(top, shape, true);
  if (!owner.members?.length) {
    return { definition: { type: typeSpans(scope, headline(shape), false), detail }, sections: [] };
  }
  const rows = detail.folds.flatMap((fold) => fold.rows);
  const notes = [...detail.notes, ...detail.folds.flatMap(({ openness }) => (openness ? `${openness}.` : []))];
  const isApart = ({ field }: SchemaRow): boolean => field.name === apart?.id;
  const fields = rows.filter((row) => !isApart(row));
  return {
    sections: [
      { id: "fields", title: "Fields", rows: fields, side: "input output", detail: { ...detail, notes, folds: [] } },
      ...(apart ? [{ ...apart, rows: rows.filter(isApart) }] : []),
    ],
  };
}
