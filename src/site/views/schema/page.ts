// The page of an operation, a custom resource or a named schema, between its title and its history.
import { shapeOf } from "../../../model/nested.ts";
import type { Family } from "../../catalog/catalog.ts";
import type { Scope } from "../../catalog/links.ts";
import type { Fact } from "../fields.ts";
import { type Span, typeSpans } from "../spans.ts";
import { resourceFacts, type ServedVersion, servedVersions } from "./custom-resource.ts";
import { type ExampleView, exampleFacts, exampleViews } from "./examples.ts";
import { type AccessView, accessViews, operationFacts, operationSections } from "./operation.ts";
import { buildDetail, type Detail, headline, type RowPlace, topOf } from "./rows.ts";
import { type Section, sectionIf } from "./sections.ts";

export interface SchemaView {
  /** An operation's, which is part of its name. */
  method?: string;
  summary?: string;
  versions: ServedVersion[];
  /** How a custom resource's manifest starts. */
  manifest?: string;
  facts: Fact[];
  access: AccessView[];
  /** What a schema that is no plain object stands for. */
  definition?: { type: Span[]; detail: Detail };
  sections: Section[];
  examples: ExampleView[];
}

export function schemaView(scope: Scope, family: Family): SchemaView {
  const { operation, customResource, examples } = family.lead;
  const top = topOf(scope, family.lead);
  const plain = { versions: [], access: [], facts: exampleFacts(examples), examples: exampleViews(examples, true) };
  if (operation) {
    const { method } = operation;
    const summary = operation.summary === family.lead.docs ? undefined : operation.summary;
    const [facts, access] = [operationFacts(scope, operation), accessViews(operation)];
    return { ...plain, method, summary, facts, access, sections: operationSections(top, operation) };
  }
  if (!customResource) return { ...plain, ...shapeParts(top) };
  const { group, version, kind } = customResource;
  return {
    ...plain,
    ...shapeParts(top),
    versions: servedVersions(scope, family),
    manifest: `apiVersion: ${group}/${version}\nkind: ${kind}`,
    facts: resourceFacts(customResource),
  };
}

function shapeParts(top: RowPlace): Pick<SchemaView, "definition" | "sections"> {
  const { scope, owner } = top;
  const shape = shapeOf(owner);
  if (!shape) return { sections: [] };
  const detail = buildDetail(top, shape, true);
  if (!owner.members?.length) {
    return { definition: { type: typeSpans(scope, headline(shape), false), detail }, sections: [] };
  }
  const rows = detail.folds.flatMap((fold) => fold.rows);
  const notes = [...detail.notes, ...detail.folds.flatMap(({ openness }) => (openness ? `${openness}.` : []))];
  const status = rows.filter(({ field }) => owner.customResource && field.name === "status");
  const fields = rows.filter((row) => !status.includes(row));
  return {
    sections: [
      ...sectionIf("fields", "Fields", fields, { side: "input output", detail: { ...detail, notes, folds: [] } }),
      ...sectionIf("status", "Status", status, { intro: "Output: a controller writes it, and you read it." }),
    ],
  };
}
