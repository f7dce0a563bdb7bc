// Finds what a dotted name stands for, as Sphinx and mkdocstrings do.
import type { NameScope } from "../../markup/nodes.ts";
import { firstPart, lastPart, parentPath, splitPath } from "../../model/id.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { namespaceUrl, type Scope, targetUrl } from "../catalog/links.ts";

/** A namespace, a symbol or a symbol's member. */
export interface Named {
  scope: Scope;
  /** The same for all its paths. */
  id: string;
  href: string;
  symbol?: ApiSymbol;
  member?: Member;
}

/** The full names that a name may stand for where it is written, the likeliest first. */
export function listCandidates(target: string, { module, class: owner }: NameScope = {}): string[] {
  const name = target.replace(/^\.+/, "");
  const within = [module && owner && `${module}.${owner}`, owner, module].flatMap((outer) =>
    outer ? `${outer}.${name}` : [],
  );
  return target.startsWith(".") ? [...within, name] : [name, ...within];
}

export function findNamed(scope: Scope, path: string): Named | undefined {
  const symbol = findSymbol(scope, path);
  const href = symbol ? targetUrl(scope, { symbol: symbol.id }) : namespaceUrl(scope, path);
  if (href) return { scope, id: symbol?.id ?? path, href, symbol };
  const [parent, name] = splitPath(path);
  const owner = findSymbol(scope, parent);
  const page = owner && targetUrl(scope, { symbol: owner.id, member: name });
  const member = owner?.members?.find((each) => each.name === name);
  // Only a member that is there, or once was, has an anchor.
  if (!owner || !page || !(member || page.includes("#"))) return undefined;
  return { scope, id: `${owner.id}.${name}`, href: page, symbol: owner, member };
}

/** By a public path, or by the private module that defines it. */
function findSymbol({ symbols, language }: Scope, path: string): ApiSymbol | undefined {
  const exported = symbols.get(`${firstPart(path)}.${lastPart(path)}`);
  const home = exported?.file && language.pages.code?.moduleOfFile?.(exported.file);
  return symbols.get(path) ?? (`.${home}`.endsWith(`.${parentPath(path)}`) ? exported : undefined);
}
