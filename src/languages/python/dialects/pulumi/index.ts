import { withoutUndefined } from "../../../../model/facts.ts";
import { lastPart, parentPath } from "../../../../model/id.ts";
import type { ApiSymbol } from "../../../../model/symbol.ts";
import { referencesIn } from "../../../../model/type.ts";
import { withoutBoilerplate } from "../../../pulumi/docs.ts";
import { groupSiblings, type Part } from "../../../pulumi/siblings.ts";
import type { Draft, PythonDialect } from "../../reader/dialect.ts";
import { collectLineage } from "../../reader/names/lineage.ts";
import type { Program } from "../../reader/names/resolve.ts";
import type { ClassDefinition } from "../../reader/names/scope.ts";
import { reused } from "../../reader/symbols/reuse.ts";
import { decoratorNamed } from "./bodies.ts";
import { refineArgsClass, refineArgsDict, refineOutputType } from "./objects.ts";
import { findArgsId, refineResource, withPlumbing } from "./resources.ts";
import { plainSignature } from "./types.ts";

const RESOURCE = /^pulumi\.(resource\.)?(Custom|Component|Provider)?Resource$/;

/** The SDKs that Pulumi generates for its providers, and components that are written by hand. */
export const pulumi: PythonDialect = {
  recognises: ({ modules }) =>
    !modules.has("pulumi") &&
    [...modules.values()].some(({ statements }) =>
      statements.some(({ statement }) => statement.kind === "import" && /^pulumi(\.|$)/.test(statement.module)),
    ),
  markupOf: (program) => (isGenerated(program) ? "markdown" : undefined),
  refine,
};

function isGenerated({ modules }: Program): boolean {
  return [...modules.values()].some(({ name, scope }) => lastPart(name) === "_utilities" && scope.has("get_env"));
}

function refine(draft: Draft): void {
  const { symbols, classes, context } = draft;
  draft.known.add("pulumi");
  const parts = new Map<string, Part>();
  const put = (symbol: ApiSymbol, role: Part["role"], stem: string): void => {
    symbols.set(symbol.id, symbol);
    parts.set(symbol.id, { role, stem });
  };
  const refined = (definition: ClassDefinition, from: (ApiSymbol | undefined)[], make: () => ApiSymbol): ApiSymbol =>
    reused(context, definition, `pulumi ${from[0]?.id}`, from, () => tidied(make()));

  for (const [id, definition] of classes) {
    const symbol = symbols.get(id);
    const ancestors = collectLineage(context.program, definition).classes;
    if (symbol && decoratorNamed(context, definition, "input_type")) {
      const args = refined(definition, [symbol], () => refineArgsClass(context, symbol, definition));
      put(args, "args", symbol.name.replace(/(?<=.)Args$/, ""));
    } else if (symbol && ancestors.some((ancestor) => decoratorNamed(context, ancestor, "output_type"))) {
      const namespace = symbol.namespace.replace(/\.outputs$/, "");
      const output = refined(definition, [symbol], () => ({
        ...refineOutputType(context, symbol, ancestors),
        namespace,
      }));
      put(output, "output", symbol.name);
    }
  }
  for (const [id, definition] of classes) {
    const symbol = symbols.get(id);
    if (symbol?.kind === "object" && !parts.has(id) && id.endsWith("Dict")) {
      const args = symbols.get(id.slice(0, -"Dict".length));
      const stem = args && parts.get(args.id)?.stem;
      if (!stem) continue;
      const dict = refined(definition, [symbol, args], () => refineArgsDict(symbol, args));
      put(dict, "dict", stem);
    } else if (symbol && collectLineage(context.program, definition).outside.some((name) => RESOURCE.test(name))) {
      const argsId = findArgsId(symbol) ?? "";
      const resource = refined(definition, [symbol, symbols.get(argsId)], () =>
        refineResource(draft, symbol, definition),
      );
      put(resource, "main", symbol.name);
      const args = parts.get(argsId);
      if (args?.stem === `${symbol.name}Init`) args.stem = symbol.name;
    }
  }
  for (const symbol of symbols.values()) {
    if (!isInvoke(symbol)) continue;
    const sibling = symbols.get(symbol.id.replace(/_output$/, ""));
    const stem = sibling && isInvoke(sibling) ? sibling.name : symbol.name;
    const signatures = symbol.signatures?.map(plainSignature).map(withPlumbing);
    put(tidied({ ...symbol, signatures }), "main", stem);
    const returned = symbols.get(referencesIn(signatures?.[0]?.returns)[0] ?? "");
    if (returned?.file !== symbol.file) continue;
    for (const id of [returned?.id ?? "", ...(returned?.bases ?? []).flatMap(referencesIn)]) {
      if (parts.get(id)?.role === "output") parts.set(id, { role: "output", stem });
    }
  }

  const family = new Map(
    [...symbols.values()].flatMap((symbol) =>
      [parts.get(symbol.id)].flatMap((part) => (part ? [[symbol, part] as const] : [])),
    ),
  );
  for (const [symbol, sibling] of groupSiblings(family)) symbols.set(symbol.id, { ...symbol, twin: sibling });
  if (isGenerated(context.program)) dropEmptyModules(draft);
}

function tidied(symbol: ApiSymbol): ApiSymbol {
  return withoutUndefined({ ...symbol, docs: withoutBoilerplate(symbol.docs), inherits: undefined });
}

function isInvoke({ kind, signatures }: ApiSymbol): boolean {
  const options = signatures?.[0]?.parameters.find(({ name }) => name === "opts");
  return kind === "function" && referencesIn(options?.type).some((id) => /^pulumi\.Invoke(Output)?Options$/.test(id));
}

/** The generator gives each resource a module, but users reach everything through the packages. */
function dropEmptyModules({ symbols, namespaces, context }: Draft): void {
  const listing = new Set([...symbols.values()].map((symbol) => symbol.namespace));
  for (const id of namespaces.keys()) {
    if (!listing.has(id) && parentPath(id) && !context.program.modules.get(id)?.isPackage) namespaces.delete(id);
  }
}
