import { firstPart, relativePath } from "../../model/id.ts";
import { distinct, groupBy } from "../../model/order.ts";
import { type ApiSymbol, familyName, type Member, type Sibling } from "../../model/symbol.ts";
import { withoutNull } from "../../model/type.ts";
import type { Family } from "../catalog/catalog.ts";
import type { Scope } from "../catalog/links.ts";
import { type Slot, targetOf, type Use } from "../catalog/slots.ts";
import { type CodePages, traitsOf } from "../language.ts";
import { declarationHtml } from "../text/highlight.ts";
import type { Html } from "../text/html.ts";
import { type FieldGroup, type FieldView, fieldView, groupIf } from "./fields.ts";
import { describedMarks } from "./marks.ts";
import { type Fact, factOf, type Mark, type Span } from "./parts.ts";
import { nameSpans, typeSpans } from "./spans.ts";

/** One of the names under which a family is used in code. */
export interface SiblingView {
  name: string;
  role: string;
  marks: Mark[];
  /** Its import line and its exact declaration. */
  code: Html;
  importLine: string;
  facts: Fact[];
}

const ROLES: Record<Exclude<Sibling["role"], "main">, string> = {
  args: "input class",
  dict: "input as a dict",
  output: "output type",
};

export function siblingView(scope: Scope, code: CodePages, symbol: ApiSymbol): SiblingView {
  const { role = "main", variant } = symbol.twin ?? {};
  const importLine = symbol.unexported ? "" : code.importLine(symbol);
  const fields = (symbol.members ?? []).filter(({ kind }) => kind === "field");
  const parts = [importLine, code.declareSymbol(symbol), fields.length > 0 && code.declareFields?.(symbol, fields)];
  const token = variant && traitsOf(scope.language, symbol).token;
  return {
    name: relativePath(symbol.id, symbol.namespace),
    role: [
      role === "main" ? symbol.kind : role === "args" && !symbol.signatures ? "input type" : ROLES[role],
      ...(variant ? [`${variant} variant`] : []),
    ].join(", "),
    marks: describedMarks({ deprecated: symbol.deprecated }),
    code: declarationHtml(scope.texts, parts.filter(Boolean).join("\n\n"), code.grammar),
    importLine,
    facts: [...factOf("Type token", [token]), ...factOf("Also at", symbol.aliases)],
  };
}

/** A family's fields as inputs and outputs, or once where a nested type's are the same both ways. */
export function siblingGroups(scope: Scope, family: Family, slots: Slot[]): FieldGroup[] {
  const inputs = slots.filter(({ side, member }) => side === "input" && !member.plumbing);
  const outputs = slots.filter(({ side }) => side === "output");
  const plumbing = slots.filter(({ side, member }) => side === "input" && member.plumbing);
  const rows = (side: Slot[]): FieldView[] => side.map((slot) => row(scope, slot, side[0]?.owner));
  const outputOf = ({ member }: Slot): Slot | undefined =>
    outputs.find(
      (output) => output.member.name === member.name && typeName(scope, output) === typeName(scope, { member }),
    );
  if (family.lead.twin?.role !== "main" && inputs.length === outputs.length && inputs.every(outputOf)) {
    const fields = inputs.map((slot) => sharedRow(scope, slot, outputOf(slot) ?? slot, inputs[0]?.owner));
    const intro = [{ text: "The same as an input and as an output." }];
    return groupIf("fields", "Fields", fields, { side: "input output", intro, notes: variantNotes(scope, inputs) });
  }
  return [
    ...groupIf("inputs", "Inputs", rows(inputs), { side: "input", notes: variantNotes(scope, inputs) }),
    ...groupIf("outputs", "Outputs", rows(outputs), { side: "output" }),
    ...groupIf("options", "Other arguments", rows(plumbing)),
  ];
}

/** The leading sibling's word, filled in from the others: only one of them may know a field's wire name or its docs. */
function combined(uses: Use[], first: Member): Member {
  const find = <K extends keyof Member>(key: K): Member[K] | undefined =>
    uses.find(({ member }) => member[key] !== undefined)?.member[key];
  const [docs, wireName, environment, secret] = [find("docs"), find("wireName"), find("environment"), find("secret")];
  return { ...first, docs, wireName, environment, secret, deprecated: find("deprecated") };
}

function row(scope: Scope, slot: Slot, leader: ApiSymbol | undefined): FieldView {
  const input = slot.side === "input";
  const member = combined(slot.uses, slot.member);
  // An input that need not be given is told by the lack of a mark, not by `| None`.
  const type = input && member.type ? withoutNull(member.type) : member.type;
  const view = fieldView(
    scope,
    { ...member, type },
    { anchors: [slot.anchor], targets: slot.uses.map(targetOf), input, plain: true },
  );
  if (slot.owner === leader || member.plumbing) return view;
  // Where a sibling has the page's own name, only its path tells it apart.
  const nameOf = ({ owner }: Use): string =>
    owner.name === familyName(owner) ? relativePath(owner.id, firstPart(owner.id)) : owner.name;
  const owners = nameSpans(distinct(slot.uses.map(nameOf)));
  return { ...view, notes: [[{ text: "Only in " }, ...owners, { text: "." }]] };
}

function sharedRow(scope: Scope, input: Slot, output: Slot, leader: ApiSymbol | undefined): FieldView {
  const view = row(scope, { ...input, uses: [...input.uses, ...output.uses] }, leader);
  const differs = input.member.required !== output.member.required;
  const note = output.member.required ? "Always set in an output." : "May be missing from an output.";
  return {
    ...view,
    anchors: [input.anchor, output.anchor],
    notes: [...view.notes, ...(differs ? [[{ text: note }]] : [])],
  };
}

function typeName(scope: Scope, { member }: { member: Member }): string {
  return typeSpans(scope, member.type && withoutNull(member.type), true)
    .map((span) => span.text)
    .join("");
}

/** How the inputs of each variant, such as `patch`, differ from those listed. */
function variantNotes(scope: Scope, inputs: Slot[]): Span[][] {
  const listed = inputs.filter(({ owner }) => !owner.twin?.variant);
  const variantUses = listed.flatMap((slot) => slot.uses.filter(({ owner }) => owner.twin?.variant));
  return [...groupBy(variantUses, ({ owner }) => owner.twin?.variant).values()].map(([{ owner }]) => {
    const theirs = (slot: Slot): Use | undefined => slot.uses.find((use) => use.owner === owner);
    const clause = (one: string, many: string, test: (slot: Slot, use: Use | undefined) => unknown): Span[][] => {
      const names = listed.filter((slot) => test(slot, theirs(slot))).map((slot) => slot.member.name);
      return names.length ? [[...nameSpans(names), { text: ` ${names.length === 1 ? one : many}` }]] : [];
    };
    const clauses = [
      ...clause("is optional", "are optional", (slot, use) => use && slot.member.required && !use.member.required),
      ...clause("is required", "are required", (slot, use) => use?.member.required && !slot.member.required),
      ...clause(
        "has another type",
        "have other types",
        (slot, use) => use && typeName(scope, use) !== typeName(scope, slot),
      ),
      ...clause("is left out", "are left out", (slot, use) => !use && slot.owner === listed[0]?.owner),
    ];
    return [
      { text: `The ${owner.twin?.variant} variant, ` },
      { text: owner.name, code: true },
      { text: ", takes the same inputs" },
      ...clauses.flatMap((spans, index) => [{ text: index ? "; " : ", but " }, ...spans]),
      { text: "." },
    ];
  });
}
