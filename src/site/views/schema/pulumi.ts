import type { ApiSymbol } from "../../../model/symbol.ts";
import type { Scope } from "../../catalog/links.ts";
import { fieldAnchor } from "../../catalog/slots.ts";
import { declarationHtml } from "../../text/highlight.ts";
import type { MethodView } from "../callables.ts";
import type { FamilyView } from "../family.ts";
import { type FieldView, fieldView } from "../fields.ts";
import { marksIf } from "../marks.ts";

type Body = Omit<FamilyView, "contents">;

/** A Pulumi schema's page is that of an SDK, less what only one language's code would say. */
export function asPulumiSchema(scope: Scope, lead: ApiSymbol, view: Body): Body {
  const isType = lead.kind === "object";
  return {
    ...view,
    label: isType && !lead.twin ? "configuration" : view.label,
    twins: [],
    // A type is one list of fields, whichever way it flows.
    groups: isType
      ? view.groups.map((group) => ({ ...group, id: "section-fields", title: "Fields", side: "input output" }))
      : view.groups,
    methods: view.methods.map((method) => plainMethod(scope, lead, method)),
  };
}

function plainMethod(scope: Scope, lead: ApiSymbol, method: MethodView): MethodView {
  const returns = lead.members?.find(({ name, signatures }) => signatures && name === method.name)?.signatures?.[0]
    ?.returns;
  const inputs = method.parameters.map((row) => ({
    ...row,
    marks: row.marks.filter(({ label }) => label !== "keyword only"),
  }));
  const outputs = (returns?.kind === "object" ? returns.members : []).map((member): FieldView => {
    const anchors = [`output-${fieldAnchor([method.name, member.name])}`];
    const row = fieldView(scope, member, { anchors, targets: [], input: false });
    return { ...row, marks: [...marksIf(true, "output"), ...row.marks] };
  });
  return {
    ...method,
    signature: declarationHtml(""),
    folded: false,
    parameters: [...inputs, ...outputs],
    returns: outputs.length > 0 ? undefined : method.returns,
  };
}
