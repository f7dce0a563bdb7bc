import { createRequire } from "node:module";
import { createHighlighterCoreSync, type LanguageRegistration } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import { bundledLanguagesInfo } from "shiki/langs";
import type { TextCache } from "../cache/texts.ts";
import { escapeText, type Html } from "./html.ts";
import { ROLES, type Token, tokenLines } from "./tokens.ts";

/** Shiki's names for its grammars, and those of Pygments' that differ. */
const GRAMMARS = new Map([
  ...bundledLanguagesInfo.flatMap(({ id, aliases = [] }) => [id, ...aliases].map((name) => [name, id] as const)),
  ...Object.entries({
    python: "pycon python3 py3 ipython ipython3 default",
    typescript: "js javascript mjs cjs",
    tsx: "jsx",
    "jinja-html": "html+jinja html+django django jinja2",
    ini: "cfg",
    bat: "doscon",
    powershell: "ps1con pwsh-session",
    shellsession: "shell-session",
    rst: "rest restructuredtext",
  }).flatMap(([id, names]) => names.split(" ").map((name) => [name, id] as const)),
]);

const highlighter = createHighlighterCoreSync({
  themes: [ROLES],
  langs: [],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

/** Code in a language that we do not know is one plain token. A grammar is loaded when it is first needed. */
export function tokenize(code: string, language: string): Token[] {
  const lang = GRAMMARS.get(language);
  if (!lang) return [{ text: code }];
  if (!highlighter.getLoadedLanguages().includes(lang)) {
    const grammar: { default: LanguageRegistration[] } = createRequire(import.meta.url)(`shiki/langs/${lang}.mjs`);
    highlighter.loadLanguageSync(grammar.default);
  }
  const tokens: Token[] = [];
  for (const [index, line] of tokenLines(highlighter, code, lang).entries()) {
    if (index) tokens.push({ text: "\n" });
    for (const { text, className } of line) {
      const last = tokens.at(-1);
      if (last && last.className === className) last.text += text;
      else tokens.push({ text, className });
    }
  }
  return tokens;
}

export function codeHtml(code: string, language: string): Html {
  return tokenize(code, language)
    .map(({ text, className }) =>
      className ? `<span class="${className}">${escapeText(text)}</span>` : escapeText(text),
    )
    .join("") as Html;
}

/** A large API has megabytes of examples, and only the short ones show without being asked for. */
const LONGEST_COLOURED = 2000;

/** An example, which is coloured if it is JSON. */
export function jsonHtml(texts: TextCache, text: string): Html {
  return texts.get("json", text, () =>
    codeHtml(text, /^[[{]/.test(text) && text.length <= LONGEST_COLOURED ? "json" : ""),
  );
}

/** Highlights a declaration. It goes line by line, and past a parameter's name, because those parts repeat so often. */
export function declarationHtml(texts: TextCache, code: string, grammar = ""): Html {
  const lineHtml = (line: string): string => {
    const name = /^ +(readonly )?\w+\??: /.exec(line)?.[0] ?? "";
    return name + texts.get(`line ${grammar}`, line.slice(name.length), (rest) => codeHtml(rest, grammar));
  };
  return code.split("\n").map(lineHtml).join("\n") as Html;
}
