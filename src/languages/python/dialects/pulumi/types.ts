import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { lastPart } from "../../../../model/id.ts";
import { perObject } from "../../../../model/memoized.ts";
import { typeText } from "../../../../model/notation.ts";
import type { Member, Signature } from "../../../../model/symbol.ts";
import { isPrimitive, listOptions, mapType, primitive, type Type, withoutNull } from "../../../../model/type.ts";
import { PYTHON_NOTATION } from "../../semantics/notation.ts";

const WRAPPER = /^pulumi\.(?:output\.)?(Input|Output|InputType)$/;

interface PlainReading {
  type: Type;
  annotation?: string;
  isNullable: boolean;
}

/** The type of the value itself, whether it is known now or only during a deployment. */
function plainType(type: Type): Type {
  return mapType(type, (part) =>
    part.kind === "reference" && WRAPPER.test(part.id) ? (part.arguments?.[0] ?? primitive("any")) : part,
  );
}

/** The exact type in one spelling, where the plain one leaves something out. */
function formatAnnotation(exact: Type, plain: Type): string | undefined {
  const text = exactText(exact);
  return text === exactText(plain) ? undefined : text;
}

function exactText(type: Type): string {
  return typeText(type, {
    notation: PYTHON_NOTATION,
    nameOf: (id) => `${id.startsWith("pulumi.") ? "pulumi." : ""}${lastPart(id)}`,
  });
}

/** The reader shares one type among the members that are annotated alike. */
const readPlainType = perObject((exact: Type): PlainReading => {
  const plain = plainType(exact);
  const type = withoutNull(plain);
  const isNullable = listOptions(plain).some((option) => isPrimitive(option, "null"));
  return { type, annotation: formatAnnotation(exact, type), isNullable };
});

/** An input or output with its plain type and further facts. Whether it may be left out is for `required` to say. */
export function plainMember(member: Member, facts?: Partial<Member>): Member {
  const { type, annotation } = member.type ? readPlainType(member.type) : ({} as Partial<PlainReading>);
  const value = member.value?.text === "None" ? undefined : member.value;
  return withoutUndefined(Object.assign({}, member, { type, annotation, value }, facts));
}

/** An output is always there unless its type allows `None`. */
export function plainOutput(member: Member, facts: Partial<Member>): Member {
  return plainMember(member, { required: flag(!member.type || !readPlainType(member.type).isNullable), ...facts });
}

export function plainSignature(signature: Signature): Signature {
  const returns = signature.returns && plainType(signature.returns);
  return withoutUndefined({
    ...signature,
    parameters: signature.parameters
      .filter(({ name }) => name !== "__props__")
      .map((parameter) => plainMember(parameter)),
    returns,
    returnsAnnotation: signature.returns && returns && formatAnnotation(signature.returns, returns),
  });
}
