import { createCssVariablesTheme, createHighlighterCoreSync } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import diff from "shiki/langs/diff.mjs";
import ini from "shiki/langs/ini.mjs";
import json from "shiki/langs/json.mjs";
import python from "shiki/langs/python.mjs";
import shellsession from "shiki/langs/shellsession.mjs";
import toml from "shiki/langs/toml.mjs";
import typescript from "shiki/langs/typescript.mjs";
import yaml from "shiki/langs/yaml.mjs";
import { escapeText, type Html } from "./html.ts";
import { memoized } from "./memoized.ts";

/** A run of code, with the class that the style sheet colours it by. */
export interface Token {
  text: string;
  className?: string;
}

// This theme's colours are the names of variables, which tell us each token's role and leave light and dark to CSS.
const theme = createCssVariablesTheme({ name: "roles", variablePrefix: "--" });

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

const SPELLINGS = new Map(Object.entries({ pycon: "python", python3: "python", js: "ts", javascript: "ts" }));

const highlighter = createHighlighterCoreSync({
  themes: [theme],
  langs: [python, shellsession, json, yaml, toml, ini, diff, typescript],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

/** Code in a language that we do not know is one plain token. */
export function tokensOf(code: string, language: string): Token[] {
  const lang = SPELLINGS.get(language) ?? language;
  if (!highlighter.getLoadedLanguages().includes(lang)) return [{ text: code }];
  // A limit on time would make the output depend on the machine's load, so the limit is on length.
  const options = { lang, theme: "roles", tokenizeTimeLimit: 0, tokenizeMaxLineLength: 1000 };
  const tokens: Token[] = [];
  for (const [index, line] of highlighter.codeToTokensBase(code, options).entries()) {
    if (index) tokens.push({ text: "\n" });
    for (const { content, color } of line) {
      const [last, className] = [tokens.at(-1), CLASSES[color ?? ""]];
      if (last && last.className === className) last.text += content;
      else tokens.push({ text: content, className });
    }
  }
  return tokens;
}

const fragmentHtml = memoized((fragment) =>
  tokensOf(fragment, "python")
    .map(({ text, className }) =>
      className ? `<span class="${className}">${escapeText(text)}</span>` : escapeText(text),
    )
    .join(""),
);

/** Highlights a declaration. It goes line by line, and past a parameter's name, because those parts repeat so often. */
export function declarationHtml(code: string): Html {
  const lineHtml = (line: string): string => {
    const name = /^ +\w+: /.exec(line)?.[0] ?? "";
    return name + fragmentHtml(line.slice(name.length));
  };
  return code.split("\n").map(lineHtml).join("\n") as Html;
}
