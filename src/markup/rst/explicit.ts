// What begins with two dots: directives, targets, footnotes, substitutions and comments.
import { flow, text } from "../build.ts";
import { type BlockRule, type Context, parseBlocks, parseInline, warn } from "../context.ts";
import { dedent, endOfIndented, hanging, joinLines, type Line, withText } from "../lines.ts";
import type { Block, Inline } from "../nodes.ts";
import { contentOf, type Directive, splitDirective } from "../sphinx/directive.ts";
import { label, readDirective } from "../sphinx/directives.ts";
import { readImage } from "../sphinx/figures.ts";
import { normalizeName } from "../sphinx/roles.ts";
import { nameFootnote } from "./inline.ts";

const DIRECTIVE = /^\.\. +(?:\|([^|]+)\| +)?(\w[\w:+.-]{0,60}?) ?::(?: +(.*))?$/;
const TARGET = /^(?:\.\. +_(?:`([^`]+)`|((?:[^:\\]|\\.|:(?=\S))+?)):|__)(?:\s+(.*))?$/s;
const LONE_TARGET = /^\.\. +_([^:]+):$/;

export const explicit: BlockRule = (source, start, context) => {
  const opening = source.text(start) ?? "";
  if (!/^(?:\.\.(?: |$)|__ \S)/.test(opening)) return undefined;
  // An empty comment takes nothing with it.
  const end = opening === ".." && !source.text(start + 1) ? start + 1 : endOfIndented(source, start + 1);
  const read = (first: Line): Block[] => {
    const lines = source.slice(start, end);
    const [, substitution, name, argument = ""] = DIRECTIVE.exec(opening) ?? [];
    if (name) {
      const directive = splitDirective(name, withText(first, argument), dedent(lines.slice(1)), context);
      if (!substitution) return readDirective(directive, context);
      const make = (inner: Context): Inline[] =>
        replace(directive, { ...inner, syntax: "rst", parser: context.parser });
      context.document.substitutions.set(substitution, make).set(substitution.toLowerCase(), make);
      return [];
    }
    const [marker, note] = /^\.\. +\[([\w#*.-]+)\](?: +|$)/.exec(opening) ?? [];
    if (marker && note) {
      const children = flow(parseBlocks(hanging(lines, marker.length), context));
      return [
        { type: "footnoteDefinition", identifier: nameFootnote(note, "definition", context), label: note, children },
      ];
    }
    const target = TARGET.exec(lines[1]?.text ? joinLines(lines) : opening);
    if (target)
      return [
        ...defineTarget(target, source.text(end), context),
        ...(lines[1]?.text ? [] : parseBlocks(dedent(lines.slice(1)), context)),
      ];
    const [slip, kind] = /^\.\. (note|warning|seealso): +/i.exec(opening) ?? [];
    if (!slip || !kind) return [];
    warn(context, first, `With one colon this is a comment to Sphinx. Write ".. ${kind}::".`);
    return readDirective(
      splitDirective(kind, withText(first, opening.slice(slip.length)), dedent(lines.slice(1)), context),
      context,
    );
  };
  return { end, read };
};

function defineTarget(
  [, quoted, plain, address = ""]: RegExpExecArray,
  next: string | undefined,
  { document }: Context,
): Block[] {
  const name = (quoted ?? plain ?? "_").replace(/\\(.)/g, "$1");
  const url = /`_$/.test(address) ? address : address.replace(/\s/g, "");
  // A target without an address shares that of the target right below it.
  const below = url || LONE_TARGET.test(next ?? "") ? undefined : TARGET.exec(next ?? "")?.[3];
  if (name === "_") document.anonymousTargets.push(url);
  else document.targets.set(normalizeName(name), url || below || `#${label(name).id}`);
  return url || below || name === "_" ? [] : [label(name)];
}

function replace(directive: Directive, context: Context): Inline[] {
  const { name, argument, at, body } = directive;
  if (name === "image") return [readImage(directive)];
  if (name === "replace") return parseInline(contentOf(directive), context);
  if (name === "raw") return argument === "html" ? [{ type: "html", value: joinLines(body) }] : [];
  if (name === "unicode") return [text((argument.split(" .. ")[0] ?? "").split(" ").map(decodeCharacter).join(""))];
  warn(context, at, `A substitution cannot be made with "${name}", so nothing is shown for it.`);
  return [];
}

function decodeCharacter(word: string): string {
  const [, hexadecimal, decimal] = /^(?:(?:0x|\\?[xu]|U\+|&#x)([\da-f]+);?|(\d+))$/i.exec(word) ?? [];
  const point = hexadecimal ? Number.parseInt(hexadecimal, 16) : Number(decimal);
  return point <= 0x10ffff ? String.fromCodePoint(point) : word;
}
