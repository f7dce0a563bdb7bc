// What `autoclass` and `::: module.Name` stand for: which symbols, and which of their members.
import type { Embed } from "../../markup/nodes.ts";
import { lastPart } from "../../model/id.ts";
import type { Member } from "../../model/symbol.ts";
import { familyWith } from "../catalog/links.ts";
import type { Resolver } from "../references/resolver.ts";
import { listCandidates, type Named } from "../references/symbols.ts";
import type { DocsProject } from "./project.ts";

export interface Embedded {
  named: Named;
  /** Its anchor on the page: the path as the page spells it. */
  id: string;
  members: Member[];
  /** One line, as in `autosummary`. */
  isSummary: boolean;
  /** In place of the declaration. */
  signature?: string;
  /** Of a module. */
  children: Embedded[];
}

export function resolveEmbed(node: Embed, resolver: Resolver, project: DocsProject): Embedded | undefined {
  const { findSymbol } = resolver;
  const target = node.target.replace(":", ".");
  const id = listCandidates(target, node.scope).find((path) => findSymbol({ target: path }));
  const named = id === undefined ? undefined : findSymbol({ target: id });
  if (!named || id === undefined) return undefined;
  const options = { ...project.embedOptions, ...node.options };
  const base = {
    named,
    id,
    isSummary: node.kind === "summary",
    signature: node.signature && lastPart(id) + node.signature,
  };
  if (named.member || base.isSummary) return { ...base, members: [], children: [] };
  const isChosen = buildChooser(options, node.kind !== undefined || "docstring" in options);
  if (named.symbol) {
    const inherits = "inherited-members" in options || Boolean(options.inherited_members);
    const members = (named.symbol.members ?? []).filter((one) =>
      isChosen(one.name, one.docs, Boolean(one.inheritedFrom) && !inherits),
    );
    return { ...base, members, children: [] };
  }
  const own = [...named.scope.symbols].filter(
    ([path, symbol]) =>
      path === `${named.id}.${lastPart(path)}` &&
      !symbol.unexported &&
      familyWith(named.scope, path)?.presence.state === "current",
  );
  const below = { ...node.options, members: node.kind === undefined ? undefined : "" };
  const children = own
    .filter(([path, symbol]) => isChosen(lastPart(path), symbol.docs, false))
    .flatMap(
      ([path]) =>
        resolveEmbed({ ...node, target: path, signature: undefined, options: below }, resolver, project) ?? [],
    );
  return { ...base, members: [], children };
}

/** autodoc shows members only when it is asked to, and mkdocstrings unless it is told not to. */
function buildChooser(
  options: Record<string, unknown>,
  mustAsk: boolean,
): (name: string, docs: string | undefined, isInherited: boolean) => boolean {
  const namesIn = (value: unknown): string[] =>
    [value].flat().flatMap((one) => (typeof one === "string" ? one.split(/[\s,]+/).filter(Boolean) : []));
  const { members } = options;
  const [listed, excluded] = [
    [...namesIn(members), ...namesIn(options["special-members"])],
    namesIn(options["exclude-members"]),
  ];
  const takesAll = members === "" || members === true || (members === undefined && !mustAsk);
  const takesBare = "undoc-members" in options || options.show_if_no_docstring === true || "docstring" in options;
  return (name, docs, isInherited) =>
    !excluded.includes(name) &&
    (listed.includes(name) || (takesAll && !isInherited && !name.startsWith("_") && Boolean(docs || takesBare)));
}

/** The anchors that it gives a page, each with the id of what it stands for. */
export function listAnchors({ named, id, members, children, isSummary }: Embedded): [anchor: string, id: string][] {
  if (isSummary) return [];
  return [
    [id, named.id],
    ...members.map(({ name }): [string, string] => [`${id}.${name}`, `${named.id}.${name}`]),
    ...children.flatMap(listAnchors),
  ];
}
