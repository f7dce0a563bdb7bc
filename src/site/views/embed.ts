// A symbol within a page of the docs. Its anchors are dotted paths, as Sphinx and mkdocstrings make them.
import type { Member } from "../../model/symbol.ts";
import { familyWith, type Scope, targetUrl } from "../catalog/links.ts";
import { anchorOf } from "../catalog/slots.ts";
import type { Embedded } from "../docs/embeds.ts";
import { declarationHtml } from "../text/highlight.ts";
import type { Html } from "../text/html.ts";
import { summaryOf } from "../text/markdown.ts";
import { type MethodView, methodView, type ReturnsView, returnsView } from "./callables.ts";
import { symbolDocs } from "./docstrings.ts";
import { type FieldView, fieldView, mergedParameters, ownMessage } from "./fields.ts";
import { dated, familyHistory, type HistoryView } from "./history.ts";
import { describedMarks, presenceMarks } from "./marks.ts";
import { kindOf } from "./nouns.ts";
import type { Mark } from "./parts.ts";
import { linkSignature } from "./signature.ts";

export interface EmbedView {
  id: string;
  /** Its page of the reference. */
  href: string;
  /** Present where it is one line. */
  summary?: string;
  /** Missing for a module and a member. */
  head?: { label: string; marks: Mark[]; history: HistoryView; code: Html };
  deprecated?: Html;
  docs?: Html;
  parameters: FieldView[];
  returns?: ReturnsView;
  fields: FieldView[];
  methods: MethodView[];
  children: EmbedView[];
}

export function embedView({ named, id, members, isSummary, signature, children }: Embedded): EmbedView {
  const { scope, symbol, member, href } = named;
  const bare = { id, href, parameters: [], fields: [], methods: [], children: children.map(embedView) };
  const docs = (member ?? symbol ?? scope.areas.get(named.id)?.namespace)?.docs;
  if (isSummary) return { ...bare, summary: summaryOf(scope.texts, docs) };
  const family = symbol && familyWith(scope, symbol.id);
  if (!symbol || !family) return { ...bare, docs: symbolDocs(scope, docs, 4) };
  const listMembers = (own: Member[], anchor: (name: string) => string): Pick<EmbedView, "fields" | "methods"> => ({
    fields: own
      .filter(({ kind }) => kind !== "method")
      .map((one) =>
        fieldView(scope, one, {
          anchors: [anchor(one.name)],
          targets: [{ symbol: symbol.id, member: one.name }],
          input: false,
        }),
      ),
    methods: own
      .filter(({ kind }) => kind === "method")
      .map((one) =>
        withAnchor(
          methodView(scope, { anchor: anchorOf("member", one.name), member: one, owner: symbol }),
          anchor(one.name),
        ),
      ),
  });
  if (named.id !== symbol.id) return { ...bare, ...listMembers(member ? [member] : [], () => id) };

  const { code } = scope.language.pages;
  const history = familyHistory(scope, family);
  const parameters = mergedParameters(symbol.signatures ?? []).filter((one) => one.docs);
  return {
    ...bare,
    href: targetUrl(scope, { symbol: symbol.id }) ?? href,
    head: {
      label: kindOf(scope, symbol).one,
      marks: [...presenceMarks(family.presence), ...dated(describedMarks(symbol), history)],
      history,
      code: linkSignature(
        scope,
        declarationHtml(scope.texts, signature ?? code?.declareSymbol(symbol) ?? "", code?.grammar),
        symbol,
      ),
    },
    deprecated: ownMessage(scope, symbol),
    docs: symbolDocs(scope, docs, 4, symbol),
    parameters: parameters.map((one) =>
      fieldView(scope, one, {
        anchors: [`${id}(${one.name})`],
        targets: [{ symbol: symbol.id, parameter: one.name }],
        input: true,
      }),
    ),
    returns: describedResult(scope, symbol.kind === "function" ? symbol.signatures : []),
    ...listMembers(members, (name) => `${id}.${name}`),
  };
}

/** The signature says the rest. */
function describedResult(scope: Scope, signatures: Member["signatures"] = []): ReturnsView | undefined {
  const returns = returnsView(scope, signatures, false);
  return returns?.docs ? returns : undefined;
}

function withAnchor(method: MethodView, anchor: string): MethodView {
  const parameters = method.parameters
    .filter(({ docs }) => docs)
    .map((one) => ({ ...one, anchors: [`${anchor}(${one.name})`] }));
  return { ...method, anchor, parameters, folded: false, returns: method.returns?.docs ? method.returns : undefined };
}
