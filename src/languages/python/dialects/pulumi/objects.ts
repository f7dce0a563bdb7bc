import { nonEmpty } from "../../../../model/facts.ts";
import type { ApiSymbol, Member } from "../../../../model/symbol.ts";
import type { ClassDefinition } from "../../reader/names/scope.ts";
import type { Context } from "../../reader/symbols/context.ts";
import { readDefaults, readWireNames } from "./bodies.ts";
import { plainMember, plainOutput } from "./types.ts";

/** An input class. Its properties only mirror its parameters, so what they say moves to those. */
export function refineArgsClass(context: Context, symbol: ApiSymbol, definition: ClassDefinition): ApiSymbol {
  const [wireNames, defaults] = [readWireNames(context, definition), readDefaults(context, definition)];
  const properties = byName(symbol.members);
  const written = symbol.signatures?.[0]?.parameters ?? [];
  const parameters = written.map((parameter) => {
    const property = properties.get(parameter.name);
    return plainMember(parameter, {
      ...defaults.get(parameter.name),
      docs: parameter.docs ?? property?.docs,
      deprecated: property?.deprecated ?? parameter.deprecated,
      stability: property?.stability,
      wireName: wireNames.get(parameter.name),
    });
  });
  const taken = byName(parameters);
  const members = nonEmpty(symbol.members?.filter(({ name }) => !taken.has(name)));
  return { ...symbol, kind: "object", direction: "input", signatures: symbol.signatures && [{ parameters }], members };
}

/** An input class as a dictionary, which says less than the class does. */
export function refineArgsDict(symbol: ApiSymbol, args: ApiSymbol | undefined): ApiSymbol {
  const inputs = byName(args?.signatures?.[0]?.parameters);
  const members = symbol.members?.map((key) => {
    const { wireName, deprecated } = inputs.get(key.name) ?? {};
    return plainMember(key, { wireName, deprecated: deprecated ?? key.deprecated });
  });
  return { ...symbol, direction: "input", members };
}

/** An output type. That it is a dictionary, and has a constructor, is the runtime's business. */
export function refineOutputType(context: Context, symbol: ApiSymbol, definitions: ClassDefinition[]): ApiSymbol {
  const wireNames = new Map(definitions.flatMap((definition) => [...readWireNames(context, definition)]));
  const parameters = byName(symbol.signatures?.[0]?.parameters);
  const members = symbol.members
    ?.filter((member) => member.kind === "field")
    .map((field) =>
      plainOutput(field, { docs: field.docs ?? parameters.get(field.name)?.docs, wireName: wireNames.get(field.name) }),
    );
  return {
    ...symbol,
    kind: "object",
    direction: "output",
    signatures: undefined,
    members: nonEmpty(members),
    bases: nonEmpty(symbol.bases?.filter((base) => base.kind !== "map")),
    unknown: nonEmpty(symbol.unknown?.filter((part) => part !== "signatures")),
  };
}

export function byName(members: Member[] | undefined): Map<string, Member> {
  return new Map(members?.map((member) => [member.name, member]));
}
