import type { ApiSymbol, Member } from "../../model/symbol.ts";
import type { Scope } from "../catalog/links.ts";
import { anchorOf, type Slot, targetOf } from "../catalog/slots.ts";
import { listMergedParameters } from "./callables.ts";
import { type FieldGroup, type FieldView, fieldView, groupIf } from "./fields.ts";
import { marksIf } from "./parts.ts";

/** The parameters and fields of a symbol that has no siblings. */
export function ordinaryGroups(scope: Scope, symbol: ApiSymbol, slots: Slot[]): FieldGroup[] {
  const { code } = scope.language.pages;
  const parameters = listMergedParameters(symbol);
  const fields = slots.filter(({ side, member }) => side === "member" && member.kind === "field");
  // A dataclass says each thing as a parameter and again as a field; once is enough.
  const fieldOf = (parameter: Member): Slot | undefined =>
    fields.find(
      ({ member }) =>
        member.name === parameter.name && (!member.docs || !parameter.docs || member.docs === parameter.docs),
    );
  const mirrored = parameters.length > 0 && parameters.every(fieldOf);
  const parameterRows = parameters.map((parameter): FieldView => {
    const field = mirrored ? fieldOf(parameter) : undefined;
    const anchors = [...(field ? [field.anchor] : []), anchorOf("parameter", parameter.name)];
    return fieldView(
      scope,
      { ...field?.member, ...parameter, docs: parameter.docs ?? field?.member.docs },
      {
        anchors,
        targets: [{ symbol: symbol.id, parameter: parameter.name }, ...(field ? [targetOf(field)] : [])],
        input: true,
      },
    );
  });
  const shown = new Set(parameterRows.flatMap((row) => row.anchors));
  const input = symbol.kind === "object" && symbol.direction !== undefined && symbol.direction !== "output";
  const fieldRows = fields
    .filter(({ anchor, member }) => !shown.has(anchor) && !member.inheritedFrom)
    .map((slot) => {
      const row = fieldView(scope, slot.member, { anchors: [slot.anchor], targets: [targetOf(slot)], input });
      const mayLack = !input && code?.mayBeMissing?.(slot.member);
      return { ...row, marks: [...marksIf(mayLack, "optional"), ...row.marks] };
    });
  const title = code?.titles?.fields ?? "Attributes";
  const noun = title.toLowerCase();
  return [
    ...groupIf("parameters", mirrored ? `Parameters and ${noun}` : "Parameters", parameterRows, {
      side: mirrored ? "input output" : "input",
    }),
    ...groupIf("fields", symbol.kind === "object" ? "Fields" : mirrored ? `Other ${noun}` : title, fieldRows, {
      side: "output",
    }),
  ];
}
