// Shiki in the browser. It and each grammar are fetched when the first lines that need them are on screen.
import { createHighlighterCoreSync, type LanguageInput } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import type { Syntax } from "../diff/syntax.ts";
import { ROLES, type Token, tokenLines } from "../text/tokens.ts";
import type { Line } from "./diff-rows.ts";

const GRAMMARS: Record<Syntax, LanguageInput> = {
  python: () => import("shiki/langs/python.mjs"),
  typescript: () => import("shiki/langs/typescript.mjs"),
  json: () => import("shiki/langs/json.mjs"),
  yaml: () => import("shiki/langs/yaml.mjs"),
  toml: () => import("shiki/langs/toml.mjs"),
  ini: () => import("shiki/langs/ini.mjs"),
  markdown: () => import("shiki/langs/markdown.mjs"),
};

const highlighter = createHighlighterCoreSync({
  themes: [ROLES],
  langs: [],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});
const loading = new Map<Syntax, Promise<void>>();

/** The tokens of each line, from runs of lines that follow each other in a file. */
export async function highlightLines(sides: Line[][], syntax: Syntax): Promise<Map<Line, Token[]>> {
  if (!loading.has(syntax)) loading.set(syntax, highlighter.loadLanguage(GRAMMARS[syntax]));
  await loading.get(syntax);
  const colours = new Map<Line, Token[]>();
  for (const lines of sides) {
    // A task of its own, so that scrolling and typing get a turn.
    await new Promise((resolve) => setTimeout(resolve));
    const code = [lines[0]?.open ?? "", ...lines.map(({ text }) => text)].join("\n");
    const tokens = tokenLines(highlighter, code, syntax);
    for (const [index, line] of lines.entries()) colours.set(line, tokens[index + 1] ?? []);
  }
  return colours;
}
