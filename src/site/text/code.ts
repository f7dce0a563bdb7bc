// Code blocks and maths. They are rendered last, since the sanitizer would not let their markup through.
import { createRequire } from "node:module";
import type { Element, ElementContent } from "hast";
import type { TextCache } from "../cache/texts.ts";
import { tokenize } from "./highlight.ts";
import { type Author, element, text, textOf } from "./tidy.ts";
import type { Token } from "./tokens.ts";

interface Options {
  author: Author;
  texts?: TextCache;
}

/** What stands for a `pre`, or for a `code` that holds maths. */
export function renderCode(node: Element, { author, texts }: Options): ElementContent | undefined {
  const code = node.tagName === "pre" ? node.children.find((child) => child.type === "element") : node;
  const language = /language-([\w+#.-]+)/.exec(String(code?.properties.className))?.[1]?.toLowerCase() ?? "";
  if (code?.tagName === "code" && language === "math") return renderMaths(textOf(node), node !== code, author);
  if (node.tagName !== "pre") return undefined;
  // A block that scrolls must be reachable by keyboard.
  if (author === "project" && code?.tagName !== "code")
    return element("pre", { ...node.properties, tabIndex: 0 }, node.children);
  const source = textOf(node).replace(/\n$/, "");
  if (language === "mermaid" && author === "project") return element("pre", { className: ["mermaid"] }, [text(source)]);
  const highlight = (): Token[] => tokenizeSession(source, language) ?? tokenize(source, language);
  const tokens = texts ? texts.get(`code ${language}`, source, highlight) : highlight();
  const { dataTitle: title, dataMarked: marked, dataFirst: first } = node.properties;
  const content =
    (marked ?? first) === undefined ? tokens.map(toSpan) : toLines(tokens, String(marked).split(","), first);
  const pre = element("pre", { tabIndex: 0 }, [element("code", {}, content)]);
  return title
    ? element("figure", { className: ["titled-code"] }, [element("figcaption", {}, [text(`${title}`)]), pre])
    : pre;
}

function toSpan({ text: value, className }: Token): ElementContent {
  return className ? element("span", { className: [className] }, [text(value)]) : text(value);
}

function toLines(tokens: Token[], marked: string[], first: unknown): Element[] {
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    for (const part of token.text.split(/(?<=\n)/)) {
      lines.at(-1)?.push({ ...token, text: part });
      if (part.endsWith("\n")) lines.push([]);
    }
  }
  return lines.map((line, index) => {
    const className = ["code-line", ...(marked.includes(`${index + 1}`) ? ["marked"] : [])];
    const dataNumber = first === undefined ? undefined : Number(first) + index;
    return element("span", { className, dataNumber }, line.map(toSpan));
  });
}

const SESSIONS = [
  {
    languages: /^(?:|py.*|ipython3?|default|text|none)$/,
    grammar: "python",
    prompt: /^>>>(?: |$)/,
    more: /^\.\.\.(?: |$)/,
  },
  { languages: /^(?:|console|.*sh|shell.*|text|none)$/, grammar: "bash", prompt: /^(?:\([\w.-]+\) )?\$ /, more: /^> / },
];

/** Tells a session's prompts (`tp`) and output (`to`) from what is typed, which is all that the copy button takes. */
function tokenizeSession(source: string, language: string): Token[] | undefined {
  const lines = source.split("\n");
  const opening =
    language === "pycon" || language === "console" ? lines : [lines.find((line) => !line.startsWith("#")) ?? ""];
  const session = SESSIONS.find(
    ({ languages, prompt }) => languages.test(language) && opening.some((line) => prompt.test(line)),
  );
  if (!session) return undefined;
  let typed: string | undefined;
  return lines.flatMap((line, index): Token[] => {
    const end = index < lines.length - 1 ? "\n" : "";
    const more =
      typed === undefined ? undefined : (session.more.exec(line)?.[0] ?? (typed.endsWith("\\") ? "" : undefined));
    const prompt = session.prompt.exec(line)?.[0] ?? more;
    typed = prompt === undefined ? undefined : line.slice(prompt.length);
    if (typed === undefined) return [{ text: line + end, className: "to" }];
    return [...(prompt ? [{ text: prompt, className: "tp" }] : []), ...tokenize(typed, session.grammar), { text: end }];
  });
}

/** Only a project's pages load KaTeX's style sheet and fonts. Other texts get MathML, which needs neither. */
function renderMaths(source: string, displayMode: boolean, author: Author): ElementContent {
  const katex: typeof import("katex").default = createRequire(import.meta.url)("katex");
  const output = author === "project" ? "htmlAndMathml" : "mathml";
  const value = katex.renderToString(source, { displayMode, output, throwOnError: false, strict: false, maxSize: 20 });
  return element(displayMode ? "div" : "span", { className: ["maths"] }, [{ type: "raw", value }]);
}
