import { dedent, endOfIndented, hanging, withoutBlankEnds } from "./lines.ts";
import { type Convert, fenced, labelled, quoted } from "./markdown.ts";
import { type Definitions, definitionKey, destination, inlineToMarkdown } from "./rst-inline.ts";

export interface Directive {
  name: string;
  /** The rest of its first line. */
  argument: string;
  /** The indented lines below it. */
  body: string[];
}

const DIRECTIVE = /^\.\. +([\w:-]{1,40}?) ?::(?: +(.*))?$/s;
const OPTION = /^:([\w-]+):(?: +(.*))?$/s;
const VERSION_NOTES = new Map([
  ["versionadded", "Added in"],
  ["versionchanged", "Changed in"],
  ["versionremoved", "Removed in"],
  ["deprecated", "Deprecated since"],
]);
const CODE = new Set([
  "code",
  "code-block",
  "sourcecode",
  "doctest",
  "testcode",
  "ipython",
  "testoutput",
  "math",
  "parsed-literal",
  "csv-table",
]);
/** They steer Sphinx, or pull in what is not in the text. */
const SILENT = new Set([
  "contents",
  "toctree",
  "include",
  "index",
  "highlight",
  "currentmodule",
  "module",
  "meta",
  "raw",
  "testsetup",
  "testcleanup",
  "sectnum",
  "default-role",
  "role",
]);

export function directiveAt(lines: readonly string[], start: number): Directive | undefined {
  const [, name, argument = ""] = DIRECTIVE.exec(lines[start] ?? "") ?? [];
  if (!name) return undefined;
  return {
    name: name
      .toLowerCase()
      .replace(/^version-/, "version")
      .replace("versiondeprecated", "deprecated"),
    argument,
    body: lines.slice(start + 1, endOfIndented(lines, start + 1)),
  };
}

export function directiveToMarkdown(directive: Directive, convert: Convert): string {
  const { name, argument, body } = directive;
  const note = VERSION_NOTES.get(name);
  if (note) {
    const { version, lines } = readVersionNote(directive);
    const label = version ? `${note} ${version}` : note.replace(/ \w+$/, "");
    return lines.length > 0 ? labelled(`*${label}:*`, convert(lines)) : `*${label}.*`;
  }
  if (SILENT.has(name)) return "";
  const { options, content } = withoutOptions(body);
  if (CODE.has(name)) {
    const isNamed = /code|ipython/.test(name) && /^[\w+#-]+$/.test(argument);
    const language = isNamed
      ? argument.replace(/^(?:pycon|python|py)3?$/, "python")
      : /doctest|code|ipython/.test(name)
        ? "python"
        : "text";
    return fenced([...(isNamed || !argument ? [] : [argument]), ...content].join("\n"), language);
  }
  if (name === "image" || name === "figure") return `${imageOf(argument, options)}\n\n${convert(content)}`.trim();
  if (name === "rubric") return `**${convert([argument])}**`;
  if (name === "admonition" || name === "topic") return admonition(convert([argument]), convert(content));
  return admonition(name === "seealso" ? "See also" : name, convert(hanging(argument, body)));
}

export function admonition(title: string, text: string): string {
  return quoted(labelled(`**${title.charAt(0).toUpperCase()}${title.slice(1)}:**`, text));
}

export function readVersionNote({ argument, body }: Directive): { version: string; lines: string[] } {
  const version = /^v?\d\S*/.exec(argument)?.[0] ?? "";
  return { version: version.replace(/[:.,]$/, ""), lines: hanging(argument.slice(version.length).trim(), body) };
}

export function definitionsIn(lines: readonly string[]): Definitions {
  const definitions = new Map<string, string>();
  lines.forEach((line, index) => {
    if (!line.includes(".. ")) return;
    const target = /^ *\.\. _(?:`([^`]+)`|([^:]+)):(.*)/.exec(line);
    const substitution = /^\.\. (\|[^|]+\|) +(image|replace):: *(.*)/.exec(line);
    if (target) {
      const below = /^ +(\S+:\/\/\S+)$/.exec(lines[index + 1] ?? "")?.[1];
      definitions.set(definitionKey(`${target[1] ?? target[2]}_`), target[3]?.trim() || below || "");
    } else if (substitution) {
      const [, name = "", kind, argument = ""] = substitution;
      const { options, content } = withoutOptions(lines.slice(index + 1, endOfIndented(lines, index + 1)));
      const text =
        kind === "image" ? imageOf(argument, options) : inlineToMarkdown([argument, ...content].join(" "), new Map());
      definitions.set(definitionKey(name), text);
    }
  });
  return definitions;
}

function withoutOptions(body: readonly string[]): { options: Map<string, string>; content: string[] } {
  const lines = dedent(body);
  const options = new Map<string, string>();
  let index = 0;
  for (let option = OPTION.exec(lines[0] ?? ""); option; option = OPTION.exec(lines[++index] ?? "")) {
    options.set(option[1] ?? "", option[2] ?? "");
  }
  return { options, content: withoutBlankEnds(dedent(lines.slice(index))) };
}

function imageOf(url: string, options: Map<string, string>): string {
  const image = `![${options.get("alt") ?? ""}](${destination(url)})`;
  const target = options.get("target");
  return target ? `[${image}](${destination(target)})` : image;
}
