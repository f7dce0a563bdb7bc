// What highlighting at build time and in the browser have in common.
import { createCssVariablesTheme, type HighlighterCore } from "shiki/core";

/** A run of code, with the class that the style sheet colours it by. */
export interface Token {
  text: string;
  className?: string;
}

// This theme's colours are the names of variables, which tell us each token's role and leave light and dark to CSS.
export const ROLES = createCssVariablesTheme({ name: "roles", variablePrefix: "--" });

const CLASSES: Record<string, string> = {
  "var(--token-keyword)": "tk",
  "var(--token-constant)": "tc",
  "var(--token-function)": "tf",
  "var(--token-string)": "ts",
  "var(--token-string-expression)": "ts",
  "var(--token-comment)": "tm",
  "var(--token-inserted)": "ts",
  "var(--token-deleted)": "tk",
};

export function tokenLines(highlighter: HighlighterCore, code: string, lang: string): Token[][] {
  // A limit on time would make the output depend on the machine's load, so the limit is on length.
  const options = { lang, theme: "roles", tokenizeTimeLimit: 0, tokenizeMaxLineLength: 1000 };
  return highlighter
    .codeToTokensBase(code, options)
    .map((line) => line.map(({ content, color }) => ({ text: content, className: CLASSES[color ?? ""] })));
}
