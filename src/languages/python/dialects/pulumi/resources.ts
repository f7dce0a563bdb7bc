import { flag, withoutUndefined } from "../../../../model/facts.ts";
import type { ApiSymbol, Member, Signature } from "../../../../model/symbol.ts";
import { referencesIn } from "../../../../model/type.ts";
import type { PulumiSymbol } from "../../../pulumi/model.ts";
import type { Draft } from "../../reader/dialect.ts";
import type { ClassDefinition } from "../../reader/names/scope.ts";
import { readDefaults, readResourceFacts, readWireNames } from "./bodies.ts";
import { byName } from "./objects.ts";
import { plainOutput, plainSignature } from "./types.ts";

/** The id of the class that a generated resource takes as `args`. */
export function findArgsId(resource: ApiSymbol): string | undefined {
  if (resource.signatures?.length !== 2) return undefined;
  const args = resource.signatures.map(findArgsParameter).find(Boolean);
  return referencesIn(args?.type)[0];
}

function findArgsParameter({ parameters }: Signature): Member | undefined {
  return parameters.map(({ name }) => name).join() === "resource_name,args,opts" ? parameters[1] : undefined;
}

/** Expects input classes to be refined already. */
export function refineResource({ context, symbols }: Draft, symbol: ApiSymbol, definition: ClassDefinition): ApiSymbol {
  const { secretInputs, secretOutputs, ...tokens } = readResourceFacts(context, definition);
  const resource: PulumiSymbol = { ...symbol, kind: "resource", ...tokens };
  const args = symbols.get(findArgsId(symbol) ?? "");
  const byKeyword = symbol.signatures?.find((signature) => !findArgsParameter(signature));
  const byArgs = symbol.signatures?.find(findArgsParameter);
  if (!byKeyword || !byArgs) return { ...resource, signatures: symbol.signatures?.map(withPlumbing) };

  const [wireNames, defaults] = [readWireNames(context, definition), readDefaults(context, definition)];
  const declared = byName(args?.signatures?.[0]?.parameters);
  const parameters = withPlumbing(plainSignature(byKeyword)).parameters.map((parameter) => {
    if (parameter.plumbing) return parameter;
    const input = declared.get(parameter.name);
    return withoutUndefined({
      ...parameter,
      ...defaults.get(parameter.name),
      // The keyword overload gives every input a default, even one that must be given.
      required: input?.required,
      deprecated: input?.deprecated ?? parameter.deprecated,
      stability: input?.stability,
      wireName: input?.wireName,
      secret: flag(secretInputs.has(parameter.name)),
    });
  });
  const members = symbol.members?.map((member) => {
    if (member.kind !== "field")
      return withoutUndefined({ ...member, signatures: member.signatures?.map(plainSignature).map(withPlumbing) });
    const wireName = wireNames.get(member.name);
    return plainOutput(member, {
      wireName,
      secret: flag(secretOutputs.has(wireName ?? member.name)),
    });
  });
  const plumbing = plainSignature(byArgs).parameters.map((parameter): Member => ({ ...parameter, plumbing: true }));
  return { ...resource, signatures: [{ parameters }, { parameters: plumbing }], members };
}

/** Marks the name and the options, which every resource and function takes. */
export function withPlumbing(signature: Signature): Signature {
  const isPlumbing = ({ name }: Member, index: number): boolean =>
    name === "opts" || (name === "resource_name" && !index);
  const parameters = signature.parameters.map(
    (each, index): Member => (isPlumbing(each, index) ? { ...each, plumbing: true } : each),
  );
  return { ...signature, parameters };
}
