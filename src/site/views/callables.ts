import { groupBy } from "../../model/order.ts";
import type { ApiSymbol, Member, Signature } from "../../model/symbol.ts";
import { isPrimitive, union } from "../../model/type.ts";
import { type Scope, targetUrl } from "../catalog/links.ts";
import { anchorOf, fieldAnchor, type Slot } from "../catalog/slots.ts";
import { declarationHtml } from "../text/highlight.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";
import { symbolDocs } from "./docstrings.ts";
import { type FieldView, fieldView, manners, mergedParameters, ownMessage } from "./fields.ts";
import { dated, type HistoryView, memberHistory } from "./history.ts";
import { describedMarks } from "./marks.ts";
import { type Mark, marksIf, type Span, type Spelling } from "./parts.ts";
import { linkSignature } from "./signature.ts";
import { sourceUrl } from "./source.ts";
import { typeSpans } from "./spans.ts";

const LONGEST_OPEN = 400;

export interface ReturnsView {
  type: Span[];
  docs?: Html;
}

export interface MethodView {
  anchor: string;
  name: string;
  marks: Mark[];
  signature: Html;
  /** The signature would bury the docs, and the list of parameters says the same. */
  folded: boolean;
  deprecated?: Html;
  docs?: Html;
  parameters: FieldView[];
  spellings?: Spelling[];
  returns?: ReturnsView;
  /** Those that are deprecated, or that say something of their own. */
  overloads: OverloadView[];
  source?: string;
  history: HistoryView;
}

export interface OverloadView {
  signature: Html;
  deprecated?: Html;
  marks: Mark[];
  docs?: Html;
  parameters: { name: string; docs: Html }[];
}

/** The members that come from one base, by name only. */
export interface InheritedView {
  from: Span;
  members: (Span & { anchor: string })[];
}

export function returnsView(scope: Scope, signatures: Signature[], plain: boolean): ReturnsView | undefined {
  const types = signatures.flatMap((signature) => signature.returns ?? []);
  const type = types.length ? union(types) : undefined;
  const docs = docsHtml(scope.texts, signatures.find((signature) => signature.returnsDocs)?.returnsDocs, 3);
  const text = type && scope.language.pages.code?.spellResult?.(signatures);
  if (text) return { type: [{ text }], docs };
  return docs || (type && !isPrimitive(type, "null")) ? { type: typeSpans(scope, type, plain), docs } : undefined;
}

/** The overloads that share their function's docs, and the others. */
export function splitOverloads({ signatures = [], docs }: ApiSymbol | Member): {
  main: Signature[];
  apart: Signature[];
} {
  const apart = signatures.filter((one) => one.deprecated !== undefined || (one.docs ?? docs) !== docs);
  return apart.length === signatures.length
    ? { main: signatures, apart: [] }
    : { main: signatures.filter((one) => !apart.includes(one)), apart };
}

/** As the main overloads have them. One that only another has is listed too, since links lead to it. */
export function listMergedParameters(callable: ApiSymbol | Member): Member[] {
  const { main, apart } = splitOverloads(callable);
  const own = mergedParameters(main);
  const others = mergedParameters(apart).filter(({ name }) => !own.some((one) => one.name === name));
  const isDeprecated = (name: string): boolean =>
    apart.every(
      ({ parameters, deprecated }) => deprecated !== undefined || !parameters.some((one) => one.name === name),
    );
  return [
    ...own,
    ...others.map((one) => ({
      ...one,
      required: undefined,
      deprecated: isDeprecated(one.name) ? (one.deprecated ?? "") : one.deprecated,
    })),
  ];
}

export function overloadView(scope: Scope, owner: ApiSymbol | Member, signature: Signature, text = ""): OverloadView {
  return {
    signature: linkSignature(scope, declarationHtml(scope.texts, text, scope.language.pages.code?.grammar), owner),
    deprecated: docsHtml(scope.texts, signature.deprecated, 4),
    marks: describedMarks({ deprecated: signature.deprecated }),
    docs: symbolDocs(scope, signature.docs === owner.docs ? undefined : signature.docs, 4),
    parameters: signature.parameters.flatMap(({ name, docs }) => {
      const html = symbolDocs(scope, docs, 4);
      return html ? { name, docs: html } : [];
    }),
  };
}

export function methodView(
  scope: Scope,
  { anchor, member, owner }: Pick<Slot, "anchor" | "member" | "owner">,
): MethodView {
  const target = { symbol: owner.id, member: member.name };
  const history = memberHistory(scope, [target]);
  const { main: signatures, apart } = splitOverloads(member);
  const isAsync = signatures.some((signature) => signature.async);
  const { code } = scope.language.pages;
  const text = code?.declareMethod({ ...member, signatures }) ?? "";
  const inputs = listMergedParameters(member).map((parameter) =>
    fieldView(scope, parameter, {
      anchors: [anchorOf("member", member.name, parameter.name)],
      targets: [{ ...target, parameter: parameter.name }],
      input: true,
    }),
  );
  // With no signature to show them, the fields of the result are rows too.
  const result = code ? undefined : signatures[0]?.returns;
  const outputs = (result?.kind === "object" ? result.members : []).map((field): FieldView => {
    const anchors = [`output-${fieldAnchor([member.name, field.name])}`];
    const row = fieldView(scope, field, { anchors, targets: [], input: false });
    return { ...row, marks: [...marksIf(true, "output"), ...row.marks] };
  });
  return {
    anchor,
    name: member.name,
    marks: dated([...marksIf(isAsync, "async"), ...manners(scope, member), ...describedMarks(member)], history),
    history,
    signature: linkSignature(scope, declarationHtml(scope.texts, text, code?.grammar), member),
    folded: text.length > LONGEST_OPEN,
    deprecated: ownMessage(scope, member),
    docs: symbolDocs(scope, member.docs, 4, owner),
    overloads: apart.map((one) =>
      overloadView(scope, member, one, code?.declareMethod({ ...member, signatures: [one] })),
    ),
    source: sourceUrl(scope, owner, member.name),
    parameters: [...inputs, ...outputs],
    returns: outputs.length > 0 ? undefined : returnsView(scope, signatures, false),
  };
}

export function inheritedViews(scope: Scope, slots: Slot[]): InheritedView[] {
  return [...groupBy(slots, (slot) => slot.member.inheritedFrom ?? "")].map(([symbol, members]) => ({
    from: { text: scope.symbols.get(symbol)?.name ?? symbol, code: true, href: targetUrl(scope, { symbol }) },
    members: members.map(({ anchor, member: { name, kind } }) => ({
      anchor,
      text: kind === "method" ? `${name}()` : name,
      href: targetUrl(scope, { symbol, member: name }),
    })),
  }));
}
