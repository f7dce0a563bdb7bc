import type { Sentence } from "../../model/change.ts";
import type { ApiSymbol } from "../../model/symbol.ts";
import type { Type } from "../../model/type.ts";
import { familyWith, findHome, namespaceUrl, releaseUrl, type Scope, targetUrl } from "../catalog/links.ts";
import { listParameters } from "../catalog/slots.ts";
import { isData } from "../catalog/usage.ts";
import type { Link, Span } from "./parts.ts";

export function sentenceSpans(scope: Scope, sentence: Sentence): Span[] {
  return sentence.map((phrase) => {
    if (typeof phrase === "string") return { text: phrase };
    const { code, target, namespace } = phrase;
    return {
      text: code,
      code: true,
      href: target ? targetUrl(scope, target) : namespace && namespaceUrl(scope, namespace),
    };
  });
}

/** A type with its names linked. A plain one goes by the names of families: `list[Container]`. */
export function typeSpans(scope: Scope, type: Type | undefined, plain: boolean): Span[] {
  if (!type) return [];
  const { notation, pages } = scope.language;
  const nameOf = (id: string): string => {
    const home = findHome(scope, id);
    const own = plain ? familyWith(home, id)?.name : home.symbols.get(id)?.name;
    return own ?? id.replace(pages.code?.impliedPrefix ?? "", "");
  };
  return notation.typePieces(type, { notation, plain, nameOf }).map(({ text, id }) => ({
    text,
    href: id && typeUrl(scope, id),
    opens: id ? chooseFoldLabel(scope, findHome(scope, id).symbols.get(id)) : undefined,
  }));
}

/** A type's page: on this site, in a project whose inventory is stored, or in its language's own docs. */
export function typeUrl(scope: Scope, id: string): string | undefined {
  const own = targetUrl(findHome(scope, id), { symbol: id });
  return (
    own ??
    scope.resolve?.({ kind: "symbol", target: id, inventory: "*" })?.href ??
    scope.language.pages.code?.builtInUrl?.(id)
  );
}

function chooseFoldLabel(scope: Scope, symbol: ApiSymbol | undefined): Span["opens"] {
  if (symbol?.kind === "alias" && scope.language.semantics.structural) return "Definition";
  if (!symbol || !(isData(symbol) || symbol.kind === "resource")) return undefined;
  const hasOwn = symbol.members?.some((member) => member.kind !== "method" && !member.inheritedFrom);
  return hasOwn || listParameters(symbol).length > 0 ? (symbol.kind === "enum" ? "Values" : "Fields") : undefined;
}

export function releaseLink(scope: Scope, version: string): Link {
  return { text: version, href: releaseUrl(scope, version) };
}

/** A patch may start at a release that the site does not have. */
export function versionSpan(scope: Scope, version: string): Span {
  return scope.releasePaths.has(version) ? releaseLink(scope, version) : { text: version };
}

/** Names as code, joined as in a sentence: `a`, `b` and `c`. */
export function nameSpans(names: string[]): Span[] {
  return names.flatMap((text, index): Span[] => [
    ...(index ? [{ text: index === names.length - 1 ? " and " : ", " }] : []),
    { text, code: true },
  ]);
}
