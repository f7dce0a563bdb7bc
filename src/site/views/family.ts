import { isStructural } from "../../model/snapshot.ts";
import type { ApiSymbol, SymbolKind } from "../../model/symbol.ts";
import { referencesIn } from "../../model/type.ts";
import type { Family } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import { listSlots, type Slot, targetOf } from "../catalog/slots.ts";
import { codeHtml, declarationHtml } from "../text/highlight.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";
import type { Spelling } from "../twins/reference.ts";
import {
  type InheritedView,
  inheritedViews,
  type MethodView,
  methodView,
  type ReturnsView,
  returnsView,
} from "./callables.ts";
import { declarationText, importText } from "./declarations.ts";
import { extentNotices } from "./extent.ts";
import { type Fact, type FieldGroup, type FieldView, factOf, fieldView, groupIf, ownMessage } from "./fields.ts";
import { dated, describeReplacement, familyHistory, type HistoryView, memberHistory } from "./history.ts";
import { describedMarks, type Mark, marksIf, presenceMarks, presenceNotice } from "./marks.ts";
import { ordinaryGroups } from "./ordinary.ts";
import { buildRelations, type Relations } from "./relations.ts";
import { servingMarks } from "./schema/custom-resource.ts";
import { type SchemaView, schemaView } from "./schema/page.ts";
import { asPulumiSchema } from "./schema/pulumi.ts";
import { carriedNoun, type Noun, schemaKind } from "./schema/words.ts";
import { type SiblingView, siblingGroups, siblingView } from "./siblings.ts";
import { type Link, releaseLink, type Span, typeSpans } from "./spans.ts";

export interface FamilyView {
  kind: "family";
  name: string;
  label: string;
  spellings?: Spelling[];
  marks: Mark[];
  notices: Span[][];
  deprecated?: Html;
  /** The import line, and for a symbol without twins its declaration. */
  code: Html;
  importLine: string;
  docs?: Html;
  facts: Fact[];
  groups: FieldGroup[];
  returns?: ReturnsView;
  methods: MethodView[];
  inherited: InheritedView[];
  twins: SiblingView[];
  removed: FieldGroup[];
  history: HistoryView;
  relations: Relations;
  contents: Link[];
  /** In place of `groups`, for an operation, a custom resource or a named schema. */
  schema?: SchemaView;
}

/** What each kind is called, in the order that lists show them. */
export const KINDS: Record<SymbolKind, { one: string; many: string }> = {
  operation: { one: "operation", many: "Operations" },
  resource: { one: "resource", many: "Resources" },
  class: { one: "class", many: "Classes" },
  function: { one: "function", many: "Functions" },
  interface: { one: "protocol", many: "Protocols" },
  enum: { one: "enum", many: "Enums" },
  object: { one: "type", many: "Types" },
  alias: { one: "type alias", many: "Type aliases" },
  constant: { one: "constant", many: "Constants" },
};

/** What a symbol's kind is called, and the id of its section in a list. */
export function kindOf(scope: Scope, symbol: ApiSymbol): Noun & { id: string } {
  if (scope.stored.language === "typescript" && symbol.kind === "interface")
    return { id: symbol.kind, one: "interface", many: "Interfaces" };
  return schemaKind(scope.stored.language, symbol) ?? { id: symbol.kind, ...KINDS[symbol.kind] };
}

export function familyDocs(family: Family): string | undefined {
  return family.symbols.find((symbol) => symbol.docs)?.docs;
}

export function familyView(
  scope: Scope,
  family: Family,
  relations: Relations = buildRelations(scope, family),
): FamilyView {
  const { lead, symbols } = family;
  const schema = isStructural(scope.stored.language) ? schemaView(scope, family) : undefined;
  const slots = schema ? [] : listSlots(symbols);
  const members = slots.filter(({ side }) => side === "member");
  const own = members.filter(({ member }) => !member.inheritedFrom);
  const values = own
    .filter(({ member }) => member.kind === "enum-value")
    .map((slot) => fieldView(scope, slot.member, { anchors: [slot.anchor], targets: [targetOf(slot)], input: false }));
  const groups = lead.twin ? siblingGroups(scope, family, slots) : ordinaryGroups(scope, lead, slots);
  const listed = new Set(groups.flatMap(({ fields }) => fields.flatMap((field) => field.anchors)));
  const inherited = members.filter(({ anchor, member }) => member.inheritedFrom && !listed.has(anchor));
  // What an underscore marks as the package's own comes last.
  const rank = ({ member }: Slot): number => Number(scope.stored.language === "typescript" && member.name[0] === "_");
  const methods = own.filter(({ member }) => member.kind === "method").sort((a, b) => rank(a) - rank(b));
  const importLine = importText(scope, lead);
  const history = familyHistory(scope, family);
  const code = [importLine, lead.twin ? "" : declarationText(scope, lead)].filter(Boolean).join("\n\n");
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
  const partial = symbols.some((symbol) => symbol.unknown);
  const view: Omit<FamilyView, "contents"> = {
    kind: "family",
    name: family.name,
    label: kindOf(scope, lead).one,
    schema,
    marks: [
      ...presenceMarks(family.presence),
      ...marksIf(lead.unexported, "not importable"),
      ...dated(describedMarks(lead), history),
      ...(family.presence.state === "current" ? servingMarks(lead) : []),
    ],
    notices: [
      ...(notice ? [notice] : []),
      ...extentNotices(scope),
      ...(lead.unexported ? [[{ text: "It cannot be imported. You only meet it through public names." }]] : []),
      ...(partial ? [[{ text: "Part of its definition could not be read, so it may have more than is listed." }]] : []),
    ],
    deprecated: ownMessage(lead),
    code: schema?.manifest
      ? codeHtml(schema.manifest, "yaml")
      : declarationHtml(schema ? "" : code, scope.stored.language),
    importLine,
    history,
    relations,
    docs: docsHtml(familyDocs(family), 2),
    facts: schema?.facts ?? collectFacts(scope, lead),
    groups: [...groupIf("values", "Values", values, { side: "input output" }), ...groups],
    returns: lead.kind === "function" ? returnsView(scope, lead.signatures ?? [], Boolean(lead.twin)) : undefined,
    methods: methods.map((slot) => methodView(scope, slot)),
    inherited: inheritedViews(scope, inherited),
    twins: lead.twin ? symbols.map((symbol) => siblingView(scope, symbol)) : [],
    removed: groupIf(
      "removed",
      schema ? "Removed" : "Removed members",
      family.lost.map((lost) => removedRow(scope, lost)),
    ),
  };
  const shown = scope.stored.language === "pulumi" ? asPulumiSchema(scope, lead, view) : view;
  return { ...shown, contents: collectContents(shown) };
}

function collectContents({
  schema,
  groups,
  methods,
  inherited,
  twins,
  removed,
  relations,
  history,
}: Omit<FamilyView, "contents">): Link[] {
  const link = ({ id, title }: { id: string; title: string }): Link => ({ text: title, href: `#${id}` });
  const linkIf = (rows: unknown[], id: string, title: string): Link[] => (rows.length ? [link({ id, title })] : []);
  return [
    ...linkIf(schema?.access ?? [], "section-security", "Security"),
    ...(schema?.sections ?? []).map(link),
    ...groups.map(link),
    ...linkIf(methods, "section-methods", "Methods"),
    ...linkIf(inherited, "section-inherited", "Inherited"),
    ...linkIf(twins, "section-signatures", "Exact signatures"),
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
    ...factOf("Type token", [lead.token]),
    ...factOf("Token aliases", lead.tokenAliases),
    ...(lead.twin ? [] : types(scope.stored.language === "typescript" ? "Extends" : "Bases", bases)),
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

function removedRow(scope: Scope, { slot, goneIn }: Family["lost"][number]): FieldView {
  const { anchor, member, owner, side } = slot;
  const targets = slot.uses.map(targetOf);
  const what = member.http ? carriedNoun(member.http) : side === "member" ? member.kind.replace("-", " ") : side;
  return {
    anchors: [anchor],
    name: member.name,
    type: typeSpans(scope, member.type, Boolean(owner.twin)),
    marks: [{ label: "removed", tone: "danger" }],
    facts: [],
    deprecated: docsHtml(member.deprecated, 3),
    notes: [
      [
        { text: `This ${what} was removed in ` },
        releaseLink(scope, goneIn),
        { text: "." },
        ...describeReplacement(scope, targets),
      ],
    ],
    history: memberHistory(scope, targets),
  };
}
