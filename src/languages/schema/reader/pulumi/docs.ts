import type { Described } from "../../../../model/symbol.ts";
import { compact, type Json, textAt } from "../json.ts";

export function describedIn({ description, deprecationMessage }: Json): Described {
  const docs = withoutMarkup(description);
  return compact<Described>({
    docs,
    deprecated: withoutMarkup(deprecationMessage),
    stability: /\bBETA FEATURE\b/.test(docs ?? "")
      ? "beta"
      : /\bALPHA FEATURE\b/.test(docs ?? "")
        ? "alpha"
        : undefined,
  });
}

/** Plain Markdown. An example stays a run of fenced blocks, one for each language. */
export function withoutMarkup(text: unknown): string | undefined {
  return textAt(
    textAt(text)
      ?.replace(/\{\{[%<]\s*ref\s+\S*?([^\s/:]+)\s*[%>]\}\}/g, "`$1`")
      .replace(/\{\{[%<][^{}]*[%>]\}\}|<!--\s*(Start|End) PulumiCodeChooser\s*-->/g, "")
      .replace(/<span pulumi-lang-(?:[^>"]|"[^"]*")*>([\s\S]*?)<\/span>/g, "$1")
      .replace(/<\/?pulumi-(?:chooser|choosable|examples)\b[^>]*>/g, "")
      .replace(/(<break>)+/g, "\n")
      .replace(/\n{3,}/g, "\n\n"),
  );
}
