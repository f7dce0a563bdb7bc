import { createHighlighterCoreSync } from "shiki/core";
import { createJavaScriptRegexEngine } from "shiki/engine/javascript";
import csharp from "shiki/langs/csharp.mjs";
import diff from "shiki/langs/diff.mjs";
import go from "shiki/langs/go.mjs";
import ini from "shiki/langs/ini.mjs";
import java from "shiki/langs/java.mjs";
import json from "shiki/langs/json.mjs";
import python from "shiki/langs/python.mjs";
import shellsession from "shiki/langs/shellsession.mjs";
import toml from "shiki/langs/toml.mjs";
import typescript from "shiki/langs/typescript.mjs";
import yaml from "shiki/langs/yaml.mjs";
import type { TextCache } from "../cache/texts.ts";
import { escapeText, type Html } from "./html.ts";
import { ROLES, type Token, tokenLines } from "./tokens.ts";

const SPELLINGS = new Map(Object.entries({ pycon: "py", python3: "py", js: "ts", javascript: "ts" }));

const highlighter = createHighlighterCoreSync({
  themes: [ROLES],
  langs: [python, shellsession, json, yaml, toml, ini, diff, typescript, go, csharp, java],
  engine: createJavaScriptRegexEngine({ forgiving: true }),
});

/** Code in a language that we do not know is one plain token. */
export function tokenize(code: string, language: string): Token[] {
  const lang = SPELLINGS.get(language) ?? language;
  if (!highlighter.getLoadedLanguages().includes(lang)) return [{ text: code }];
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
    return name + texts.get(grammar, line.slice(name.length), (rest) => codeHtml(rest, grammar));
  };
  return code.split("\n").map(lineHtml).join("\n") as Html;
}
