// Links the types in a declaration that has been highlighted.
import { lastPart } from "../../model/id.ts";
import type { ApiSymbol, Member } from "../../model/symbol.ts";
import { referencesIn } from "../../model/type.ts";
import type { Scope } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { typeUrl } from "./spans.ts";

/** Past tags, strings, comments and entities, a name. */
const WORD = /<span class="t[sm]">[^<]*<\/span>|<[^>]*>|&\w+;|(?<![\w$])[A-Za-z_$][\w$]*(?![\w$])/g;

export function linkSignature(scope: Scope, html: Html, owner: ApiSymbol | Member): Html {
  const calls = owner.signatures ?? [];
  const types = [
    ...("bases" in owner ? (owner.bases ?? []) : []),
    owner.type,
    ...calls.flatMap(({ parameters, returns }) => [returns, ...parameters.map(({ type }) => type)]),
  ];
  const ids = new Map(types.flatMap(referencesIn).map((id) => [scope.symbols.get(id)?.name ?? lastPart(id), id]));
  const names = new Set([owner.name, ...calls.flatMap(({ parameters }) => parameters.map(({ name }) => name))]);
  const { builtInUrl } = scope.language.pages.code ?? {};
  return html.replace(WORD, (word) => {
    const id = ids.get(word);
    const href = names.has(word) ? undefined : id === undefined ? builtInUrl?.(word) : typeUrl(scope, id);
    return href ? `<a href="${href}">${word}</a>` : word;
  }) as Html;
}
