import type { Member, Signature } from "../../model/symbol.ts";
import { isPrimitive, mapType, optionsOf, primitive, type Type, withoutNull } from "../../model/type.ts";
import { typeText } from "../../model/type-text.ts";
import { flag, withoutUndefined } from "../../readers/python/symbols/facts.ts";
import { lastPart } from "../../readers/python/syntax/outline.ts";

const WRAPPER = /^pulumi\.(?:output\.)?(Input|Output|InputType)$/;

/** The type of the value itself, whether it is known now or only during a deployment. */
export function plainType(type: Type): Type {
  return mapType(type, (part) =>
    part.kind === "reference" && WRAPPER.test(part.id) ? (part.arguments?.[0] ?? primitive("any")) : part,
  );
}

/** The exact type in one spelling, where the plain one leaves something out. */
export function annotationOf(exact: Type, plain: Type): string | undefined {
  const text = exactText(exact);
  return text === exactText(plain) ? undefined : text;
}

function exactText(type: Type): string {
  return typeText(type, {
    language: "python",
    nameOf: (id) => `${id.startsWith("pulumi.") ? "pulumi." : ""}${lastPart(id)}`,
  });
}

/** An input or output with its plain type. Whether it may be left out is for `required` to say. */
export function plainMember(member: Member): Member {
  const type = member.type && withoutNull(plainType(member.type));
  return withoutUndefined({
    ...member,
    type,
    annotation: member.type && type && annotationOf(member.type, type),
    value: member.value?.text === "None" ? undefined : member.value,
  });
}

/** An output is always there unless its type allows `None`. */
export function plainOutput(member: Member): Member {
  const isOptional = member.type && optionsOf(plainType(member.type)).some((option) => isPrimitive(option, "null"));
  return withoutUndefined({ ...plainMember(member), required: flag(!isOptional) });
}

export function plainSignature(signature: Signature): Signature {
  const returns = signature.returns && plainType(signature.returns);
  return withoutUndefined({
    ...signature,
    parameters: signature.parameters.filter(({ name }) => name !== "__props__").map(plainMember),
    returns,
    returnsAnnotation: signature.returns && returns && annotationOf(signature.returns, returns),
  });
}
