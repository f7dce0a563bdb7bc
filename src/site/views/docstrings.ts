// A docstring on a page, with the names in it as links.
import type { ApiSymbol } from "../../model/symbol.ts";
import { type Scope, targetUrl } from "../catalog/links.ts";
import type { Html } from "../text/html.ts";
import { docsHtml } from "../text/markdown.ts";

/** Past what is a link or a block already, a name in code that may be followed by `()`. */
const NAME = /<(a|pre|summary|h\d)\b[\s\S]*?<\/\1>|<code>([\w$.]+)(\(\))?<\/code>/g;

/** `owner` is the symbol whose docs, or whose member's, they are. */
export function symbolDocs(
  scope: Scope,
  markdown: string | undefined,
  level: 2 | 3 | 4 | 5,
  owner?: ApiSymbol,
): Html | undefined {
  const html = docsHtml(scope.texts, markdown, level);
  return html?.replace(NAME, (whole, _tag, name?: string, call?: string) => {
    const href = name && findNamed(scope, name, call !== undefined, owner);
    return href ? `<a href="${href}">${whole}</a>` : whole;
  }) as Html | undefined;
}

/** A bare word in lower case is more likely a parameter or a value than the symbol of that name. */
function findNamed(scope: Scope, name: string, isCalled: boolean, owner: ApiSymbol | undefined): string | undefined {
  const member = owner?.members?.find((one) => one.name === name);
  if (owner && member && (isCalled || member.kind === "method"))
    return targetUrl(scope, { symbol: owner.id, member: name });
  if (name === owner?.name || !(isCalled || /[A-Z.]/.test(name))) return undefined;
  return scope.resolve?.({ kind: "symbol", target: name, scope: owner && { module: owner.namespace } })?.href;
}
