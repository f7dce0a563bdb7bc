import { groupBy } from "../../model/order.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import { referencesIn } from "../../model/type.ts";
import type { Family } from "../catalog/catalog.ts";
import { slotNoun } from "../catalog/fields.ts";
import { namespaceUrl, type Scope } from "../catalog/links.ts";
import { listSlots, type Slot, targetOf } from "../catalog/slots.ts";
import { traitsOf } from "../language.ts";
import { codeHtml, declarationHtml } from "../text/highlight.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";
import {
  type InheritedView,
  inheritedViews,
  type MethodView,
  methodView,
  type OverloadView,
  overloadView,
  type ReturnsView,
  returnsView,
  splitOverloads,
} from "./callables.ts";
import { symbolDocs } from "./docstrings.ts";
import { extentNotices } from "./extent.ts";
import { type FieldGroup, type FieldView, fieldView, groupIf, ownMessage } from "./fields.ts";
import { dated, describeReplacement, familyHistory, type HistoryView, memberHistory } from "./history.ts";
import { describedMarks, presenceMarks, presenceNotice } from "./marks.ts";
import { kindOf } from "./nouns.ts";
import { ordinaryGroups } from "./ordinary.ts";
import {
  type ContentsItem,
  type Fact,
  factOf,
  type Link,
  type Mark,
  marksIf,
  type Span,
  type Spelling,
} from "./parts.ts";
import { buildRelations, type Relations } from "./relations.ts";
import { exampleFacts } from "./schema/examples.ts";
import { type SchemaView, schemaView } from "./schema/page.ts";
import { type SiblingView, siblingGroups, siblingView } from "./siblings.ts";
import { linkSignature } from "./signature.ts";
import { sourceUrl } from "./source.ts";
import { releaseLink, typeSpans } from "./spans.ts";

export interface FamilyView {
  kind: "family";
  name: string;
  label: string;
  spellings?: Spelling[];
  marks: Mark[];
  notices: Span[][];
  deprecated?: Html;
  /** The import line, and for a symbol without siblings its declaration. */
  code: Html;
  importLine: string;
  /** The first paragraph of its docs, and the rest. */
  summary?: Html;
  docs?: Html;
  overloads: OverloadView[];
  source?: string;
  /** The pages of the docs that name it. */
  inDocs: Link[];
  /** Its own fields and methods, where they are many. */
  index: Link[];
  facts: Fact[];
  groups: FieldGroup[];
  returns?: ReturnsView;
  methods: MethodView[];
  inherited: InheritedView[];
  siblings: SiblingView[];
  removed: FieldGroup[];
  history: HistoryView;
  relations: Relations;
  contents: ContentsItem[];
  /** In place of `groups`, for an operation, a custom resource or a named schema. */
  schema?: SchemaView;
}

/** Fewer members are taken in at a glance. */
const LEAST_INDEXED = 10;

export function familyDocs(family: Family): string | undefined {
  return family.symbols.find((symbol) => symbol.docs)?.docs;
}

export function familyView(
  scope: Scope,
  family: Family,
  relations: Relations = buildRelations(scope, family),
): FamilyView {
  const { lead, symbols } = family;
  const { code, describeSymbol } = scope.language.pages;
  const traits = traitsOf(scope.language, lead);
  const description = describeSymbol?.(lead, scope.snapshot, (id) => namespaceUrl(scope, id)) ?? {};
  const schema = scope.language.semantics.structural ? schemaView(scope, family, description) : undefined;
  const slots = schema ? [] : listSlots(symbols);
  const members = slots.filter(({ side }) => side === "member");
  const own = members.filter(({ member }) => !member.inheritedFrom);
  const values = own
    .filter(({ member }) => member.kind === "enum-value")
    .map((slot) => fieldView(scope, slot.member, { anchors: [slot.anchor], targets: [targetOf(slot)], input: false }));
  const groups = lead.twin ? siblingGroups(scope, family, slots) : ordinaryGroups(scope, lead, slots);
  const listed = new Set(groups.flatMap(({ fields }) => fields.flatMap((field) => field.anchors)));
  const inherited = members.filter(({ anchor, member }) => member.inheritedFrom && !listed.has(anchor));
  const rank = ({ member }: Slot): number => Number(code?.isInternal?.(member) ?? false);
  const methods = own.filter(({ member }) => member.kind === "method").sort((a, b) => rank(a) - rank(b));
  const importLine = code && !lead.unexported ? code.importLine(lead) : "";
  const history = familyHistory(scope, family);
  const { main, apart } = splitOverloads(lead);
  const docs = symbolDocs(scope, familyDocs(family), 2, lead);
  const [, summary, rest = docs] = (code && /^(<p>[\s\S]*?<\/p>)\s*([\s\S]*)$/.exec(docs ?? "")) || [];
  const declared = [
    importLine,
    !lead.twin && code?.declareSymbol(lead.signatures ? { ...lead, signatures: main } : lead),
  ]
    .filter(Boolean)
    .join("\n\n");
  const notice = presenceNotice(
    scope,
    family.presence,
    family.presence.state === "removed"
      ? describeReplacement(
          scope,
          symbols.map(({ id }) => ({ symbol: id })),
        )
      : [],
  );
  // Without code, a type is one list of fields, whichever way it flows.
  const placed = (group: FieldGroup): FieldGroup =>
    code || lead.kind !== "object" ? group : { ...group, id: "section-fields", title: "Fields", side: "input output" };
  const partial = symbols.some((symbol) => symbol.unknown);
  const view: Omit<FamilyView, "contents"> = {
    kind: "family",
    name: family.name,
    label: traits.label ?? kindOf(scope, lead).one,
    schema,
    marks: [
      ...presenceMarks(family.presence),
      ...marksIf(lead.unexported, "not importable"),
      ...dated(describedMarks(lead), history),
      ...(family.presence.state === "current" ? (traits.marks ?? []) : []),
    ],
    notices: [
      ...(notice ? [notice] : []),
      ...extentNotices(scope),
      ...(lead.unexported ? [[{ text: "It cannot be imported. You only meet it through public names." }]] : []),
      ...(partial ? [[{ text: "Part of its definition could not be read, so it may have more than is listed." }]] : []),
    ],
    deprecated: ownMessage(scope, lead),
    code: traits.manifest
      ? codeHtml(traits.manifest, "yaml")
      : linkSignature(scope, declarationHtml(scope.texts, declared, code?.grammar), lead),
    importLine,
    history,
    relations,
    summary: summary as Html | undefined,
    docs: (rest || undefined) as Html | undefined,
    overloads: lead.twin
      ? []
      : apart.map((one) => overloadView(scope, lead, one, code?.declareSymbol({ ...lead, signatures: [one] }))),
    source: sourceUrl(scope, lead),
    inDocs: [...(scope.isEdition ? [] : (scope.docsPages?.get(family.id) ?? []))].map(([href, text]) => ({
      href,
      text,
    })),
    index:
      lead.twin || lead.kind === "enum" || own.length < LEAST_INDEXED
        ? []
        : own.map(({ anchor, member: { name, kind } }) => ({
            text: kind === "method" ? `${name}()` : name,
            href: `#${anchor}`,
          })),
    facts: [
      ...(description.facts ?? []),
      ...(schema ? exampleFacts(description.examples) : collectFacts(scope, lead)),
      ...(relations.subclasses.length > 0 ? [{ label: "Subclasses", values: relations.subclasses }] : []),
    ],
    groups: [...groupIf("values", "Values", values, { side: "input output" }), ...groups.map(placed)],
    returns: lead.kind === "function" ? returnsView(scope, lead.signatures ?? [], Boolean(lead.twin)) : undefined,
    methods: methods.map((slot) => methodView(scope, slot)),
    inherited: inheritedViews(scope, inherited),
    siblings: code && lead.twin ? symbols.map((symbol) => siblingView(scope, code, symbol)) : [],
    removed: groupIf(
      "removed",
      schema ? "Removed" : "Removed members",
      mergeRemoved(family.lost.map((lost) => removedRow(scope, lost))),
    ),
  };
  return { ...view, contents: collectContents(view) };
}

function collectContents({
  schema,
  groups,
  methods,
  inherited,
  siblings,
  removed,
  relations,
  history,
}: Omit<FamilyView, "contents">): ContentsItem[] {
  const link = ({ id, title }: { id: string; title: string }): Link => ({ text: title, href: `#${id}` });
  const linkIf = (rows: unknown[], id: string, title: string): Link[] => (rows.length ? [link({ id, title })] : []);
  return [
    ...linkIf(schema?.access ?? [], "section-security", "Security"),
    ...(schema?.sections ?? []).map(link),
    ...groups.map(link),
    ...linkIf(methods, "section-methods", "Methods"),
    ...methods.map(({ name, anchor }) => ({ text: name, href: `#${anchor}`, nested: true })),
    ...linkIf(inherited, "section-inherited", "Inherited"),
    ...linkIf(siblings, "section-signatures", "Exact signatures"),
    ...removed.map(link),
    ...(relations.usedBy ? [link({ id: "section-used-by", title: "Used by" })] : []),
    ...linkIf(history.timeline, "section-history", "History"),
  ];
}

function collectFacts(scope: Scope, lead: ApiSymbol): Fact[] {
  const types = (label: string, values: Span[]): Fact[] => (values.length ? [{ label, values }] : []);
  const named = (ids: string[]): Span[] => ids.flatMap((id) => typeSpans(scope, { kind: "reference", id }, false));
  const bases = (lead.bases ?? []).flatMap((base) => {
    const spans = typeSpans(scope, base, false);
    return { text: spans.map((span) => span.text).join(""), href: spans[0]?.href };
  });
  return [
    ...(lead.twin ? [] : types(scope.language.pages.code?.titles?.bases ?? "Bases", bases)),
    ...factOf("Type parameters", lead.typeParameters),
    ...types("Refers to", named([...new Set(referencesIn(lead.type))].filter((id) => scope.symbols.has(id)))),
    ...(lead.twin
      ? []
      : factOf(
          "Also at",
          lead.aliases?.map((path) => path.replaceAll("~", ".")),
        )),
  ];
}

/** A parameter and the attribute of its name that went together are one row. */
function mergeRemoved(rows: FieldView[]): FieldView[] {
  const alike = groupBy(rows, ({ name, notes }) => `${name} ${notes[0]?.[1]?.text}`);
  return [...alike.values()].flatMap((same) =>
    same.length === 2 ? { ...same[0], anchors: same.flatMap(({ anchors }) => anchors) } : same,
  );
}

function removedRow(scope: Scope, { slot, goneIn }: Family["lost"][number]): FieldView {
  const { anchor, member, owner } = slot;
  const targets = slot.uses.map(targetOf);
  return {
    anchors: [anchor],
    name: member.name,
    type: typeSpans(scope, member.type, Boolean(owner.twin)),
    marks: [{ label: "removed", tone: "danger" }],
    facts: [],
    deprecated: docsHtml(scope.texts, member.deprecated, 3),
    notes: [
      [
        { text: `This ${slotNoun(slot)} was removed in ` },
        releaseLink(scope, goneIn),
        { text: "." },
        ...describeReplacement(scope, targets),
      ],
    ],
    history: memberHistory(scope, targets),
  };
}
