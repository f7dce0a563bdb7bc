// What highlighting at build time and in the browser have in common.
import { createCssVariablesTheme, type HighlighterCore, type ThemeRegistration } from "shiki/core";

/** A run of code, with the class that the style sheet colours it by. */
export interface Token {
  text: string;
  className?: string;
}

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

const CLASS_OF_COLOUR = new Map(Object.values(CLASSES).map((name, index) => [`#00000${index + 1}`, name]));

/**
 * Shiki's theme of variables tells each token's role, and leaves light and dark to CSS. It is slow to use as it is, so
 * here a colour stands for each variable.
 */
export const ROLES: ThemeRegistration = {
  name: "roles",
  fg: "#000000",
  bg: "#000000",
  tokenColors: createCssVariablesTheme({ variablePrefix: "--" }).tokenColors?.map(({ scope, settings }) => ({
    scope,
    settings: {
      ...settings,
      foreground: settings.foreground && `#00000${Object.keys(CLASSES).indexOf(settings.foreground) + 1}`,
    },
  })),
};

export function tokenLines(highlighter: HighlighterCore, code: string, lang: string): Token[][] {
  // A limit on time would make the output depend on the machine's load, so the limit is on length.
  const options = { lang, theme: "roles", tokenizeTimeLimit: 0, tokenizeMaxLineLength: 1000 };
  return highlighter
    .codeToTokensBase(code, options)
    .map((line) => line.map(({ content, color }) => ({ text: content, className: CLASS_OF_COLOUR.get(color ?? "") })));
}
