// The SDKs that Pulumi generates for Node.js, given the shape that those for Python have.

import { flag, withoutUndefined } from "../../../../model/facts.ts";
import { parentPath } from "../../../../model/id.ts";
import type { ApiSymbol, Member } from "../../../../model/symbol.ts";
import { referencesIn } from "../../../../model/type.ts";
import { withoutBoilerplate } from "../../../pulumi/docs.ts";
import type { PulumiSymbol } from "../../../pulumi/model.ts";
import { groupSiblings, type Part } from "../../../pulumi/siblings.ts";
import type { Draft } from "../../reader/dialect.ts";
import { readResourceFacts } from "./bodies.ts";
import { plainMember, plainSignature, RUNTIME } from "./types.ts";

const RESOURCE = /^@pulumi\/pulumi\.(Custom|Component|Provider)?Resource$/;
const INVOKE_OPTIONS = /^@pulumi\/pulumi\.Invoke(Output)?Options$/;

export function pulumiOnNpm(draft: Draft): void {
  const { root, symbols, namespaces, packaging } = draft;
  if (!packaging.dependencies?.some(({ name }) => name === RUNTIME)) return;
  const parts = new Map<string, Part>();
  const update = (id: string, facts: Partial<PulumiSymbol>, part?: Part): void => {
    const symbol = symbols.get(id);
    if (!symbol) return;
    symbols.set(id, withoutUndefined({ ...symbol, ...facts }));
    if (part) parts.set(id, part);
  };

  for (const { id, name, kind, namespace, docs, members, signatures } of symbols.values()) {
    const [, folder, module = ""] = /^\.types\.(input|output|enums)(\..+)?$/.exec(namespace.slice(root.length)) ?? [];
    update(id, {
      docs: withoutBoilerplate(docs),
      members: members?.map(plainMember),
      signatures: signatures?.map(plainSignature),
      namespace: folder ? root + module : namespace,
    });
    if (kind !== "object") {
      // The generator's helpers for defaults are importable, but only it calls them.
      if (folder && kind === "function" && name.endsWith("ProvideDefaults")) symbols.delete(id);
    } else if (folder === "input")
      update(id, { direction: "input" }, { role: "args", stem: name.replace(/(?<=.)Args$/, "") });
    else if (folder === "output") update(id, { direction: "output" }, { role: "output", stem: name });
  }

  for (const symbol of [...symbols.values()]) {
    const { id, name, signatures, members } = symbol;
    const parameters = signatures?.[0]?.parameters ?? [];
    const companion = (types: (Member["type"] | undefined)[], role: "args" | "output", stem: string): void => {
      for (const other of types.flatMap(referencesIn).map((one) => symbols.get(one))) {
        if (other?.kind !== "object" || other.file !== symbol.file) continue;
        update(other.id, { direction: role === "args" ? "input" : "output" }, { role, stem });
      }
    };
    const args = parameters.find((one) => one.name === "args")?.type;
    const base = runtimeBase(symbol, symbols);
    if (base) {
      const { inputs, secretOutputs, ...tokens } = readResourceFacts(symbol, base.includes("Provider"), draft.files);
      const outputs = members?.map((one) =>
        withoutUndefined({ ...one, secret: flag(secretOutputs.includes(one.name)) }),
      );
      const plumbing = signatures?.map((one) => ({
        parameters: one.parameters.map((each): Member => ({ ...each, plumbing: true })),
      }));
      update(id, { kind: "resource", ...tokens, members: outputs, signatures: plumbing }, { role: "main", stem: name });
      companion([args], "args", name);
      const argsId = referencesIn(args)[0] ?? "";
      update(argsId, { members: symbols.get(argsId)?.members?.map((one) => ({ ...one, ...inputs.get(one.name) })) });
    } else if (
      symbol.kind === "function" &&
      referencesIn(parameters.at(-1)?.type).some((one) => INVOKE_OPTIONS.test(one))
    ) {
      const stem = symbols.has(id.replace(/Output$/, "")) ? name.replace(/Output$/, "") : name;
      parts.set(id, { role: "main", stem });
      companion([args], "args", stem);
      companion([signatures?.[0]?.returns], "output", stem);
    }
  }

  const members = [...symbols.values()].flatMap((symbol) => {
    const part = parts.get(symbol.id);
    return part ? [[symbol, part] as const] : [];
  });
  for (const [{ id }, sibling] of groupSiblings(new Map(members))) update(id, { twin: sibling });
  for (const id of namespaces.keys())
    if (/^\.types($|\.(input|output|enums)\b)/.test(id.slice(root.length))) namespaces.delete(id);
  for (const { namespace } of symbols.values()) {
    for (let id = namespace; id && !namespaces.has(id); id = parentPath(id)) namespaces.set(id, { id });
  }
}

/** The class of the runtime that a resource descends from. */
function runtimeBase(symbol: ApiSymbol, symbols: Draft["symbols"]): string | undefined {
  const lineage = new Set([symbol.id]);
  for (const id of lineage)
    for (const base of symbols.get(id)?.bases ?? []) if (base.kind === "reference") lineage.add(base.id);
  return symbol.kind === "class" ? [...lineage].find((id) => RESOURCE.test(id)) : undefined;
}
