import type { Target } from "../../model/change.ts";
import { groupBy } from "../../model/order.ts";
import type { Member } from "../../model/symbol.ts";
import { union } from "../../model/type.ts";
import type { Scope } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";
import { symbolDocs } from "./docstrings.ts";
import { dated, type HistoryView, memberHistory } from "./history.ts";
import { describedMarks } from "./marks.ts";
import { type Fact, factOf, type Mark, marksIf, type Span, type Spelling } from "./parts.ts";
import { typeSpans } from "./spans.ts";

/** One row: a field, parameter or enum value. */
export interface FieldView {
  /** The first is the one to link to. A row that stands for two has two. */
  anchors: string[];
  name: string;
  spellings?: Spelling[];
  type: Span[];
  /** Its default, or a constant's value. */
  value?: string;
  marks: Mark[];
  facts: Fact[];
  deprecated?: Html;
  docs?: Html;
  notes: Span[][];
  history?: HistoryView;
  /** An earlier row has its anchor. */
  repeated?: boolean;
  /** Its type opens in place without being asked to. */
  unfolds?: boolean;
}

export interface FieldGroup {
  id: string;
  title: string;
  /** Where these are the rows to show when the type opens within an input, or within an output. */
  side?: "input" | "output" | "input output";
  intro?: Span[];
  fields: FieldView[];
  /** What follows the rows. */
  notes: Span[][];
}

interface RowOptions {
  anchors: string[];
  /** All that the row stands for, the leading one first. Its history is theirs. */
  targets: Target[];
  input: boolean;
  plain?: boolean;
}

export function fieldView(
  scope: Scope,
  member: Member,
  { anchors, targets, input, plain = false }: RowOptions,
): FieldView {
  const stars = scope.language.notation.restMark(member);
  const history = memberHistory(scope, targets);
  return {
    anchors,
    name: stars + member.name,
    type: typeSpans(scope, member.type, plain),
    value: valueText(scope, member, plain),
    marks: dated(
      [
        ...marksIf(input && member.required, "required", "strong"),
        ...marksIf(member.secret, "secret", "warning"),
        ...marksIf(input && member.replaces, "replaces on change", "warning"),
        ...describedMarks(member),
        ...(plain ? [] : manners(scope, member)),
      ],
      history,
    ),
    facts: [...factOf("Environment", member.environment), ...factOf("Wire name", [member.wireName])],
    deprecated: ownMessage(scope, member),
    docs: symbolDocs(scope, member.docs, 3, scope.symbols.get(targets[0]?.symbol ?? "")),
    notes: [],
    history,
  };
}

/** Where every optional field has the same empty default, saying so on each is noise. */
export function valueText({ language }: Scope, { value }: Member, plain: boolean): string | undefined {
  return plain && value?.text === language.pages.code?.emptyDefault ? undefined : value?.text;
}

/** The message of a deprecation, unless the docs already carry it. */
export function ownMessage(
  scope: Scope,
  { deprecated, docs }: { deprecated?: string; docs?: string },
): Html | undefined {
  return deprecated && docs?.includes(deprecated) ? undefined : docsHtml(scope.texts, deprecated, 2);
}

export function manners(scope: Scope, member: Member): Mark[] {
  const passing = member.passing && scope.language.pages.code?.passingMarks?.[member.passing];
  return [
    ...marksIf(passing, passing ?? ""),
    ...marksIf(member.static, "static"),
    ...marksIf(member.readonly, "read-only"),
    ...marksIf(member.protected, "protected"),
    ...marksIf(member.abstract, "abstract"),
  ];
}

/** The parameters of several overloads as one list: each takes any of its types, and is required if all require it. */
export function mergedParameters(overloads: { parameters: Member[] }[]): Member[] {
  const all = overloads.flatMap((overload) => overload.parameters);
  return [...groupBy(all, (parameter) => parameter.name).values()].map((same) => {
    const types = same.flatMap((parameter) => parameter.type ?? []);
    return {
      ...same[0],
      type: types.length ? union(types) : undefined,
      docs: same.find((parameter) => parameter.docs)?.docs,
      value: same.find((parameter) => parameter.value && parameter.value.text !== "...")?.value,
      required: same.filter((parameter) => parameter.required).length === overloads.length || undefined,
    };
  });
}

export function groupIf(id: string, title: string, fields: FieldView[], more?: Partial<FieldGroup>): FieldGroup[] {
  return fields.length ? [{ id: `section-${id}`, title, fields, notes: [], ...more }] : [];
}
