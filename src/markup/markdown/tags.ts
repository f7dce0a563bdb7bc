// Tags of HTML, JSX and Vue. An expression is never run: only one that is a literal has a value.
import type { Attributes } from "../nodes.ts";

export interface Tag {
  name: string;
  attributes: Attributes;
  /** The source of each attribute that is an expression. */
  expressions: Attributes;
  kind: "open" | "close" | "empty";
  end: number;
}

const NAME = /<(\/?)([a-zA-Z][\w.-]*)(?=[\s/>])/y;
const ATTRIBUTE =
  /\s*(?:(\/?>)|([\w:@#.-]+)(?:\s*=\s*(?:"([^"]{0,9999})"|'([^']{0,9999})'|(?=(\{))|([^\s"'<>{]+?)(?=\s|\/?>)))?|(?=(\{)))/y;
const LONGEST = 10_000;
export const VOID = /^(?:area|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;

export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  return new RegExp(pattern, pattern.flags).exec(text.slice(offset, offset + LONGEST));
}

export function scanTag(text: string, start: number): Tag | undefined {
  const [opening, slash, name] = matchAt(NAME, text, start) ?? [];
  if (!opening || !name) return undefined;
  const tag: Tag = {
    name,
    attributes: {},
    expressions: {},
    kind: slash ? "close" : "open",
    end: start + opening.length,
  };
  while (tag.end - start < LONGEST) {
    const [whole, closing, key, double, single, brace, bare, spread] = matchAt(ATTRIBUTE, text, tag.end) ?? [];
    if (whole === undefined) return undefined;
    tag.end += whole.length;
    if (closing) return !slash && (closing === "/>" || VOID.test(name)) ? { ...tag, kind: "empty" } : tag;
    if (brace ?? spread) {
      const end = findEndOfExpression(text, tag.end);
      if (!end) return undefined;
      const source = text.slice(tag.end + 1, end - 1).trim();
      const value = readLiteral(source);
      if (key && value !== undefined) tag.attributes[key] = value;
      else if (key) tag.expressions[key] = source;
      tag.end = end;
    } else if (key) tag.attributes[key] = double ?? single ?? bare ?? "";
  }
  return undefined;
}

function findEndOfExpression(text: string, start: number): number | undefined {
  let depth = 0;
  for (const { 0: mark, index } of text.slice(start, start + LONGEST).matchAll(/[{}]|"[^"\n]*"|'[^'\n]*'|`[^`]*`/g)) {
    if (mark === "{") depth++;
    else if (mark === "}" && --depth === 0) return start + index + 1;
  }
  return undefined;
}

/** The value of a string, number or boolean, or the path that Docusaurus' helpers for assets are given. */
export function readLiteral(source: string): string | undefined {
  const inner = /^(?:useBaseUrl|require)\((.*)\)(?:\.default)?$/.exec(source)?.[1] ?? source;
  const match = /^(?:"([^"]*)"|'([^']*)'|`((?:[^`$]|\$(?!\{))*)`|([\d.]+|true|false))$/.exec(inner);
  return match?.slice(1).find((value) => value !== undefined);
}

/** The tag that closes an open one, past code and tags of the same name. */
export function findClosingTag(text: string, tag: Tag, limit: number): { start: number; end: number } | undefined {
  const name = tag.name.replaceAll(".", "\\.");
  const marks = new RegExp(`^ *(\`{3,}|~{3,})[^\`\\n]*\\n[^]*?^ *\\1|\`[^\`\\n]+\`|</?${name}(?=[\\s/>])`, "gm");
  marks.lastIndex = tag.end;
  let depth = 1;
  for (let match = marks.exec(text); match && match.index < limit; match = marks.exec(text)) {
    const found = match[0].startsWith("<") ? scanTag(text, match.index) : undefined;
    if (found?.kind === "open") depth++;
    else if (found?.kind === "close" && --depth === 0) return { start: match.index, end: found.end };
  }
  return undefined;
}

/** The attributes as HTML has them, without those that only a framework understands. */
export function toHtmlAttributes({ attributes, expressions }: Tag): Attributes {
  const rename = (name: string): string =>
    name === "className" ? "class" : name === "htmlFor" ? "for" : name.toLowerCase();
  const result = Object.entries(attributes).filter(([name]) => !/^(?:[:@#]|v-|markdown$)/.test(name));
  const style = [...(expressions.style ?? "").matchAll(/(\w{1,40}): *(?:["']([^"']*)["']|(\d+))/g)].map(
    ([, name = "", value, number]) => {
      const unit =
        /width|height|size|margin|padding|top|left|right|bottom|radius|gap/i.test(name) && name !== "lineHeight"
          ? "px"
          : "";
      return `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}: ${value ?? number + unit}`;
    },
  );
  if (style.length > 0) result.push(["style", style.join("; ")]);
  return Object.fromEntries(result.map(([name, value]) => [rename(name), value]));
}
