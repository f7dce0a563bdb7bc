import { withoutUndefined } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import { typeText } from "../../../../model/notation.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { isPrimitive, listOptions, mapType, primitive, type Type } from "../../../../model/type.ts";
import { definedType, isBuiltIn } from "../../semantics/built-in-types.ts";
import { TYPESCRIPT_NOTATION } from "../../semantics/notation.ts";

export const RUNTIME = "@pulumi/pulumi";

/** The type of the value itself, and the exact one where that says more. */
function readPlainType(exact: Type | undefined): { type?: Type; annotation?: string } {
  if (!exact) return {};
  const type = mapType(exact, (part) => {
    if (isBuiltIn(part, `${RUNTIME}.ID`)) return primitive("string");
    const wraps = isBuiltIn(part, `${RUNTIME}.Input`) || isBuiltIn(part, `${RUNTIME}.Output`);
    return wraps && part.kind === "reference" ? (part.arguments?.[0] ?? primitive("any")) : part;
  });
  const annotation = exactText(exact);
  return { type, annotation: annotation === exactText(type) ? undefined : annotation };
}

function exactText(type: Type): string {
  const nameOf = (id: string): string => `${id.startsWith(`${RUNTIME}.`) ? "pulumi." : ""}${lastPart(id)}`;
  return typeText(type, { notation: TYPESCRIPT_NOTATION, nameOf });
}

/** An input or output with its plain type. Whether it may be left out is for `required` to say. */
export function plainMember(member: Member): Member {
  const { type, annotation } = readPlainType(member.type);
  const optional = type && !isPrimitive(type, "any") && listOptions(type).some((one) => isBuiltIn(one, "undefined"));
  return withoutUndefined({
    ...member,
    type: type && definedType(type),
    annotation,
    required: optional && member.kind === "field" ? undefined : member.required,
    signatures: member.signatures?.map(plainSignature),
  });
}

export function plainSignature(signature: Signature): Signature {
  const { type, annotation } = readPlainType(signature.returns);
  const parameters = signature.parameters
    .map(plainMember)
    .map((one): Member => (one.name === "opts" ? { ...one, plumbing: true } : one));
  return withoutUndefined({
    ...signature,
    parameters,
    returns: type,
    returnsAnnotation: annotation ?? signature.returnsAnnotation,
  });
}
