import { directionsByUse } from "../../../../model/direction.ts";
import { isMapping } from "../../../../model/mapping.ts";
import { byText, distinct } from "../../../../model/order.ts";
import { stabilityOfPath } from "../../../../model/stability.ts";
import type { ApiSymbol, Member, Signature } from "../../../../model/symbol.ts";
import type { PulumiSymbol } from "../../../pulumi/model.ts";
import type { Library } from "../documents.ts";
import { type Frontend, malformed } from "../frontend.ts";
import { compact, type Json, jsonText, listAt, objectAt, objectsIn, textAt, textsAt } from "../json.ts";
import { locateText } from "../resolver.ts";
import { describedIn, withoutMarkup } from "./docs.ts";
import { type Package, parseToken, readProperties, typeIn } from "./types.ts";

export function readPulumi(library: Library): Frontend {
  const symbols = library.documents.flatMap(({ root, file }) => {
    for (const section of ["resources", "functions", "types"]) {
      const token = Object.keys(objectAt(root[section])).find((key) => key.split(":").length !== 3);
      if (token !== undefined)
        throw malformed(library, file, token, `"${token}" is no token of the form package:module:Name`);
    }
    const dangling = new Set<string>();
    const found = collectSymbols({ name: String(root.name), root, dangling: (ref) => dangling.add(ref) });
    for (const ref of dangling)
      library.warnings.push(`${locateText(library, file, ref)}: ${ref} leads nowhere, so what it names is unknown.`);
    return found.map((symbol) => ({ ...symbol, file }));
  });
  const directions = directionsByUse(new Map(symbols.map((symbol) => [symbol.id, symbol])));
  const { description, license, homepage, repository } = library.documents[0]?.root ?? {};
  const links = compact({ Homepage: textAt(homepage), Repository: textAt(repository) }) as Record<string, string>;
  return {
    symbols: symbols.map((symbol) => compact({ ...symbol, direction: symbol.direction ?? directions.get(symbol.id) })),
    packaging: compact({ summary: withoutMarkup(description)?.split("\n")[0], license: textAt(license), links }),
  };
}

function collectSymbols(pkg: Package): ApiSymbol[] {
  const { root, name } = pkg;
  const methods = new Set(
    [...objectsIn(root.resources).map(([, spec]) => spec), objectAt(root.provider)].flatMap((spec) =>
      Object.values(objectAt(spec.methods)),
    ),
  );
  const headOf = (token: string, section: string, spec: Json): Omit<ApiSymbol, "kind"> => {
    const path = parseToken(token, section, root);
    const sibling = { family: `${path.namespace}.${path.name}`, role: section === "types" ? "args" : "main" } as const;
    return { ...path, twin: sibling, stability: stabilityOfPath(path.namespace), ...describedIn(spec) };
  };
  const config = objectAt(root.config);
  const variables = readProperties(config.variables, config.defaults ?? config.required, "field", pkg);
  const provider = objectAt(root.provider);
  return [
    // Every package has both, whether or not its schema lists anything for them.
    { id: `${name}.config`, name: "config", namespace: name, kind: "object", direction: "input", members: variables },
    {
      ...headOf(`${name}:index:Provider`, "resources", provider),
      ...buildResource(`pulumi:providers:${name}`, provider, pkg),
    },
    ...objectsIn(root.resources).map(([token, spec]) => ({
      ...headOf(token, "resources", spec),
      ...buildResource(token, spec, pkg),
    })),
    ...objectsIn(root.functions)
      .filter(([token]) => !methods.has(token))
      .map(([token, spec]): ApiSymbol => {
        const outputs = objectAt(spec.outputs ?? spec.returnType);
        return {
          ...headOf(token, "functions", spec),
          kind: "function",
          signatures: [readSignature(spec, pkg)],
          members: readProperties(outputs.properties, outputs.required, "field", pkg),
        };
      }),
    ...objectsIn(root.types).map(([token, spec]) => ({ ...headOf(token, "types", spec), ...typeShape(spec, pkg) })),
  ];
}

/** Inputs are the parameters of its constructor, and outputs its fields. */
function buildResource(token: string, spec: Json, pkg: Package): Pick<PulumiSymbol, "kind"> & Partial<PulumiSymbol> {
  const methods = Object.entries(objectAt(spec.methods)).map(([name, target]): Member => {
    const method = objectAt(objectAt(pkg.root.functions)[String(target)]);
    const outputs = objectAt(method.outputs ?? method.returnType);
    const members = readProperties(outputs.properties, outputs.required, "field", pkg);
    const returns = members.length > 0 ? { returns: { kind: "object", members } as const } : {};
    return {
      name,
      kind: "method",
      signatures: [{ ...readSignature(method, pkg), ...returns }],
      ...describedIn(method),
    };
  });
  const aliases = listAt(spec.aliases).flatMap((alias) => textAt(isMapping(alias) ? alias.type : alias) ?? []);
  return {
    kind: "resource",
    token,
    tokenAliases: distinct(aliases).sort(byText),
    signatures: [{ parameters: readProperties(spec.inputProperties, spec.requiredInputs, "parameter", pkg) }],
    members: [...readProperties(spec.properties, spec.required, "field", pkg), ...methods],
  };
}

function readSignature(spec: Json, pkg: Package): Signature {
  const inputs = objectAt(spec.inputs);
  const named = readProperties(inputs.properties, inputs.required, "parameter", pkg).filter(
    ({ name }) => name !== "__self__",
  );
  const order = textsAt(spec.multiArgumentInputs);
  const positional = order
    .flatMap((name) => named.filter((one) => one.name === name))
    .map(({ passing: _, ...one }) => one);
  const result = objectAt(spec.outputs ?? spec.returnType);
  const isPlain =
    !result.properties &&
    (result.$ref ?? result.oneOf ?? result.additionalProperties ?? (result.type !== "object" && result.type));
  return {
    parameters: [...positional, ...named.filter(({ name }) => !order.includes(name))],
    ...(isPlain ? { returns: typeIn(result, pkg) } : {}),
  };
}

function typeShape(spec: Json, pkg: Package): Pick<ApiSymbol, "kind" | "members" | "bases"> {
  if (!Array.isArray(spec.enum))
    return { kind: "object", members: readProperties(spec.properties, spec.required, "field", pkg) };
  const values = spec.enum.map((one): Member => {
    const said: Json = isMapping(one) ? one : { value: one };
    const name = textAt(said.name) ?? String(said.value);
    return { name, kind: "enum-value", value: { text: jsonText(said.value ?? null) }, ...describedIn(said) };
  });
  const members = [...new Map(values.map((value) => [value.name, value])).values()];
  return { kind: "enum", bases: [typeIn({ type: spec.type }, pkg)], members };
}
